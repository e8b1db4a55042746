#include "lexer/lexer_checks.h"

#include "diagnostics/grammar_problems.h"
#include "text/sources.h"

namespace pw {

void reportLexerProblems(const Grammar& grammar, const LoweredGrammar& lowered, const Dfa& dfa,
                         const Sources& sources, Diagnostics& diagnostics) {
    const LexerSpec& lexer = *grammar.lexer;
    const auto nameOf = [&](const LexerRule& rule) {
        return rule.outcome == LexerRule::Outcome::Token ? grammar.tokens[rule.token].displayName()
                                                         : std::string(sources.text(rule.span));
    };
    IdVector<TokenId, bool> isGiven(grammar.tokens.size());
    bool mayGiveAny = false;
    for (uint32_t number = 0; number < lexer.rules.size(); ++number) {
        const LexerRule& rule = lexer.rules[number];
        const bool givesToken = rule.outcome == LexerRule::Outcome::Token;
        mayGiveAny |= rule.outcome == LexerRule::Outcome::Unknown;
        if (givesToken) {
            isGiven[rule.token] = true;
        }
        if (rule.isImplicit || !rule.pattern) {
            continue;
        }
        const uint32_t fate = dfa.fates[number];
        if (lexer.patterns[*rule.pattern].shortest == 0 && !rule.trailing &&
            (givesToken || fate == Dfa::noRule)) {
            diagnostics.report(problems::tokenMatchesEmpty, rule.span, {nameOf(rule)});
        } else if (fate == Dfa::noRule) {
            diagnostics.report(problems::tokenMatchesNoText, rule.span, {nameOf(rule)});
        }
        if (fate != number && fate != Dfa::noRule) {
            diagnostics.report(problems::tokenNeverWins, rule.span, {nameOf(rule)})
                .notes.push_back(
                    {&problems::winsInstead, lexer.rules[fate].span, {nameOf(lexer.rules[fate])}});
        }
    }
    for (const TokenId id : grammar.tokens.ids()) {
        const Token& token = grammar.tokens[id];
        if (!isGiven[id] && !mayGiveAny && !token.isPredefined && id != endOfInput &&
            lowered.symbols[symbolOf(id)].isUseful) {
            diagnostics.report(problems::tokenNeverLexed, token.span, {token.displayName()});
        }
    }
}

} // namespace pw
