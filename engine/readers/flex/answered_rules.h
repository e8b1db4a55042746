#pragma once

#include "readers/flex/answers_file.h"
#include "readers/flex/flex_actions.h"
#include "readers/flex/flex_patterns.h"

namespace pw::flex {

/// A rule without its outcome, and what it means if that is known.
struct MeantRule {
    LexerRule rule;
    std::optional<Meaning> meaning;
};

/// Turns each line of an answer into rules for just the conditions and texts that it speaks of.
class AnswerApplier {
public:
    AnswerApplier(Cursor answers, File& file, PatternReader& patterns, const Grammar& grammar,
                  const ReturnedValues& values, Reporter& reporter);

    /// They take the place of the action's rules.
    std::vector<MeantRule> apply(const Answer& answer, const Action& action);

private:
    struct Line;
    struct Remainder;

    Line readLine(const AnswerCase& written, const Action& action);
    std::vector<ModeId> readConditions(const Phrase& names, const Action& action);
    std::optional<Result> readToken(const Phrase& name);
    std::optional<PatternId> readPattern(const Phrase& pattern);
    void readStep(const Phrase& keyword, Cursor& rest, Line& line);
    void readMove(const Phrase& keyword, const Phrase& argument, Line& line);

    void applyTo(const LexerRule& rule, std::vector<Line>& lines, std::set<ModeId>& open);
    void take(Line& line, const LexerRule& rule, Remainder& remainder);
    void addMoved(const Line& line, LexerRule rule);

    Cursor m_answers;
    File& m_file;
    Patterns& m_patterns;
    PatternReader& m_patternReader;
    const ReturnedValues& m_values;
    Reporter& m_reporter;
    std::map<std::string_view, TokenId> m_tokens;
    std::vector<MeantRule> m_rules;
};

} // namespace pw::flex
