#pragma once

#include "grammar/grammar.h"

#include <span>

namespace pw::convert {

using Words = std::vector<std::string>;

/// With blanks after it, up to that many characters.
std::string padded(std::string text, size_t width);
/// `head` and the words between blanks, on as many lines as they need. Later lines start below the first
/// word.
std::string wrapped(std::string head, std::span<const std::string> words);
/// A line for the directive, or nothing if there are no words.
std::string directiveLine(std::string_view directive, const Words& words);
/// Those that are not empty, with an empty line between them.
std::string paragraphs(Words texts);

/// Between two of `quote`, with C's escapes.
std::string quotedIn(std::string_view text, char quote);

struct AlternativeText {
    Words words;
    /// Aligned with those of the other alternatives.
    std::string arrow;
};

struct RuleMarks {
    std::string_view colon;
    std::string_view bar;
    std::string_view end;
};

/// A rule with each alternative on a line of its own.
std::string alignedRule(const std::string& name, const std::vector<AlternativeText>& alternatives,
                        RuleMarks marks);

// What .pwg and Yacc write alike.

Words expectationsOf(const ExpectedConflicts& expected);
/// The tokens of each level of precedence, the loosest first.
std::vector<std::vector<TokenId>> precedenceLevels(const Grammar& grammar);

} // namespace pw::convert
