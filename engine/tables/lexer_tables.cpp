#include "tables/lexer_tables.h"

#include <tuple>

namespace pw {
namespace {

using Outcome = LexerRule::Outcome;
static_assert(int(Outcome::Token) == PW_GIVES_TOKEN && int(Outcome::Skip) == PW_SKIPS &&
              int(Outcome::Error) == PW_REJECTS && int(Outcome::Unknown) == PW_RUNS_HOST_CODE &&
              int(Outcome::SkipByRule) == PW_SKIPS_BY_RULE);
static_assert(int(ModeChange::Kind::Switch) == PW_SWITCH_MODE &&
              int(ModeChange::Kind::Push) == PW_PUSH_MODE && int(ModeChange::Kind::Pop) == PW_POP_MODE);

uint32_t resultOf(const LexerRule& rule) {
    if (rule.trailing || !rule.modeChanges.empty() || !rule.emissions.empty()) {
        return PW_SEE_RULE;
    }
    if (rule.outcome == Outcome::Token) {
        return PW_PLAIN_TOKEN + indexOf(rule.token);
    }
    return rule.outcome == Outcome::Skip ? PW_PLAIN_SKIP : PW_SEE_RULE;
}

std::pair<uint32_t, uint32_t> cutOf(const Pattern& head, const Pattern& tail) {
    if (head.hasFixedBytes()) {
        return {PW_KEEP_BYTES, head.shortest};
    }
    if (tail.hasFixedBytes()) {
        return {PW_DROP_BYTES, tail.shortest};
    }
    return tail.hasFixedLength() ? std::pair<uint32_t, uint32_t>(PW_DROP_CHARACTERS, tail.mostCharacters)
                                 : std::pair<uint32_t, uint32_t>(PW_KEEP_CHARACTERS, head.mostCharacters);
}

void addRule(const LexerSpec& lexer, const LexerRule& rule, TableArrays& arrays) {
    std::array<uint32_t, PW_RULE_SIZE> row{};
    row[PW_RULE_OUTCOME] = static_cast<uint32_t>(rule.outcome);
    row[PW_RULE_TOKEN] = indexOf(rule.token);
    row[PW_RULE_MESSAGE] = rule.message.empty() ? 0 : arrays.addName(rule.message);
    if (rule.trailing) {
        std::tie(row[PW_RULE_CUT], row[PW_RULE_LENGTH]) =
            cutOf(lexer.patterns[*rule.pattern], lexer.patterns[*rule.trailing]);
    }
    if (!rule.modeChanges.empty()) {
        row[PW_RULE_CHANGES] = static_cast<uint32_t>(arrays.modeChanges.size());
        for (const ModeChange& change : rule.modeChanges) {
            arrays.modeChanges.push_back(static_cast<uint32_t>(change.kind));
            arrays.modeChanges.push_back(indexOf(change.target) * PW_MODE_SIZE);
        }
        arrays.modeChanges.push_back(PW_MODES_DONE);
    }
    arrays.lexerRules.insert(arrays.lexerRules.end(), row.begin(), row.end());
}

} // namespace

void addLexerTables(const LexerSpec& lexer, const Dfa& dfa, TableArrays& arrays) {
    const uint32_t rowSize = PW_DFA_TARGETS + dfa.classCount;
    arrays.byteClasses.assign(dfa.classOf.begin(), dfa.classOf.end());
    for (uint32_t state = 0; state < dfa.stateCount(); ++state) {
        const uint32_t winner = dfa.winner[state];
        arrays.dfa.push_back(winner == Dfa::noRule ? uint32_t{PW_NO_MATCH} : resultOf(lexer.rules[winner]));
        arrays.dfa.push_back(winner == Dfa::noRule ? 0 : winner);
        for (uint32_t byteClass = 0; byteClass < dfa.classCount; ++byteClass) {
            arrays.dfa.push_back(dfa.target(state, byteClass) * rowSize);
        }
    }
    for (size_t mode = 0; mode < lexer.modes.size(); ++mode) {
        arrays.modes.insert(arrays.modes.end(),
                            {dfa.starts[mode * 2] * rowSize, dfa.starts[(mode * 2) + 1] * rowSize, 0,
                             lexer.modes.at(mode).mayEndAnywhere ? 1U : 0U});
    }
    arrays.modeChanges = {PW_MODES_DONE};
    for (uint32_t number = 0; number < lexer.rules.size(); ++number) {
        const LexerRule& rule = lexer.rules[number];
        addRule(lexer, rule, arrays);
        for (const ModeId mode : rule.modes) {
            uint32_t& atEnd = arrays.modes[(indexOf(mode) * PW_MODE_SIZE) + PW_MODE_AT_END];
            atEnd = atEnd == 0 && !rule.pattern ? number + 1 : atEnd;
        }
    }
}

} // namespace pw
