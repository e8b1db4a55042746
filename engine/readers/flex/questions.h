#pragma once

#include "readers/flex/answers_file.h"
#include "text/replacement.h"

namespace pw::flex {

/// An action of the lexer, with all that it takes to answer for it. Spans index the sources.
struct Question {
    /// From the first rule that has the action to its end.
    Span span;
    Span action;
    /// Of the functions and macros that decide it.
    std::vector<Span> definitions;
    /// The names and literals in its rules, its action and those definitions.
    std::set<std::string> mentions;
    /// The first of them that changes the start condition or gives input back. Empty if none does.
    std::string firstMove;
    /// The start conditions in which it can run.
    std::vector<std::string> conditions;
    std::vector<std::string> allConditions;
    /// All that its rules match, if that is little.
    std::vector<std::string> texts;
    /// For the rule and its code as they are now, with the lines of the answer that it has, even a stale
    /// one. The span is that answer's, or empty.
    Answer answer;
};

/// Whether a warning is at an action that an answer would settle.
bool asksForAnswer(const Diagnostic& diagnostic);

/// One for each action of the lexer, which is file 1. The answers, if there are any, are file 2.
std::vector<Question> questionsOf(const Sources& sources);

/// The edit of the answers file that gives a question these lines, or with none takes its answer out.
/// Answers stand in the lexer's order, so that two people's additions seldom clash.
Replacement answerEdit(const Sources& sources, const std::vector<Question>& questions, size_t question,
                       std::vector<AnswerCase> cases);

struct Answered {
    /// The whole answers file.
    std::string text;
    /// Its number among the lexer's questions.
    size_t question;
};

/// The answers once a question has these lines. The files may have changed since it was asked, so it is
/// looked for again. Absent if its rule or code is no longer there.
std::optional<Answered> withAnswer(SourceFile lexer, const std::string& answers, const Question& asked,
                                   std::vector<AnswerCase> cases);

/// The Flex pattern for exactly this text.
std::string patternFor(std::string_view text);
/// Whether a line of an answer would read all of it, and no more, as its pattern.
bool isOnePattern(const std::string& text);

} // namespace pw::flex
