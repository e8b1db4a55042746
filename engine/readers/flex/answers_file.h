#pragma once

#include "readers/common/cursor.h"
#include "readers/common/reporter.h"
#include "text/sources.h"

#include <set>

// The file in which a user says what a lexer's host code decides. docs/flex.md describes it.
namespace pw::flex {

/// Empty where it is left out.
struct Phrase {
    std::string text;
    Span span;
};

/// One line: `in A,B on "x" give TOKEN push C`.
struct AnswerCase {
    enum class Verb : uint8_t { Give, Skip, Fail, Reject };

    /// Names between commas.
    Phrase conditions;
    Phrase pattern;
    Verb verb = Verb::Give;
    Phrase token;
    Phrase steps;
    Span span;
};

/// What is said of one action.
struct Answer {
    /// As `ruleKey` gives it.
    Phrase rule;
    /// The fingerprint of the code that was answered for.
    Phrase code;
    /// The comment lines inside it.
    std::vector<std::string> comments;
    std::vector<AnswerCase> cases;
    /// Whole lines.
    Span span;
};

inline constexpr std::string_view answersEnding = ".answers";

/// Empty if the sources, a grammar and its lexer, have no answers as their third file.
Span answersSpanOf(const Sources& sources);

/// Names a rule by what is written in it, so that no edit elsewhere changes the name.
std::string ruleKey(const std::set<std::string_view>& conditions, std::string_view pattern);

/// Takes text up to a blank that would end a Flex pattern.
Phrase takeWord(Cursor& cursor);

std::vector<Answer> readAnswers(Cursor file, Reporter& reporter);
std::string textOf(const Answer& answer);
/// The file must have that line.
uint32_t endOfVersionLine(std::string_view file);
/// What a file lacks before answers can be appended: a line end, or its version.
std::string preambleFor(std::string_view file);

/// Absent if the lexer has no answers file. Throws `FileError`.
std::optional<SourceFile> readAnswersBeside(const std::string& lexerPath);

} // namespace pw::flex
