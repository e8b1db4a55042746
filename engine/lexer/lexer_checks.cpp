#include "lexer/lexer_checks.h"

#include "diagnostics/grammar_problems.h"
#include "lexer/pattern_program.h"
#include "text/sources.h"

namespace pw {

void reportLexerProblems(const Grammar& grammar, const LexerSpec& lexer, const LoweredGrammar& lowered,
                         const Dfa& dfa, const Sources& sources, Diagnostics& diagnostics) {

    const auto nameOf = [&](const LexerRule& rule) {
        return rule.outcome == LexerRule::Outcome::Token ? grammar.tokens[rule.token].displayName()
                                                         : std::string(sources.text(rule.span));
    };
    for (const Dfa::Tie& tie : dfa.ties) {
        const LexerRule& rival = lexer.rules[tie.rival];
        diagnostics.report(problems::lexicalTie, rival.span,
                           {grammar.tokens[lexer.rules[tie.rule].token].displayName(),
                            grammar.tokens[rival.token].displayName(), tie.text});
    }
    IdVector<TokenId, bool> isGiven(grammar.tokens.size());
    bool mayGiveAny = false;
    for (uint32_t number = 0; number < lexer.rules.size(); ++number) {
        const LexerRule& rule = lexer.rules[number];
        const bool givesToken = rule.outcome == LexerRule::Outcome::Token;
        mayGiveAny |= rule.outcome == LexerRule::Outcome::Unknown;
        if (givesToken) {
            isGiven[rule.token] = true;
        }
        for (const Emission& emission : rule.emissions) {
            isGiven[emission.token] = true;
        }
        if (rule.isImplicit || !rule.pattern || rule.modes.empty()) {
            continue;
        }
        if (needsProgram(lexer, rule)) {
            // The automaton cannot tell what such a rule matches.
            if (lexer.patterns[*rule.pattern].longest == 0 && !rule.trailing) {
                diagnostics.report(problems::tokenMatchesNoText, rule.span, {nameOf(rule)});
            }
            continue;
        }
        const uint32_t fate = dfa.fates[number];
        if (!(lexer.isContextual && givesToken) && lexer.patterns[*rule.pattern].shortest == 0 &&
            lexer.patterns[*rule.pattern].fewestCharacters == 0 && !rule.trailing &&
            (givesToken || fate == Dfa::noRule)) {
            diagnostics.report(problems::tokenMatchesEmpty, rule.span, {nameOf(rule)});
        } else if (fate == Dfa::noRule) {
            diagnostics.report(problems::tokenMatchesNoText, rule.span, {nameOf(rule)});
        }
        if (fate != Dfa::noRule && fate != number &&
            (!lexer.isContextual || lexer.rules[fate].token != rule.token) && dfa.ties.empty()) {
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
