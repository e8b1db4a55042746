#include "lexer/contextual_lexer.h"

#include <map>

namespace pw {
namespace {

using Outcome = LexerRule::Outcome;

bool isOneToken(const Alternative& alternative) {
    const std::vector<Element>& elements = alternative.elements;
    return elements.size() == 1 && elements[0].kind == Element::Kind::Token && elements[0].separator.empty();
}

/// How each token that can begin whitespace is skipped.
std::map<TokenId, Outcome> whitespaceStarts(const Grammar& grammar, const LoweredGrammar& lowered,
                                            const SymbolSets& sets) {
    std::map<TokenId, Outcome> starts;
    if (!grammar.whitespace) {
        return starts;
    }
    const bool isRule = grammar.whitespace->kind == Element::Kind::Rule;
    sets.first[indexOf(lowered.symbolFor(*grammar.whitespace))].forEach(
        [&](uint32_t token) { starts[TokenId{token}] = Outcome::Skip; });
    if (!isRule) {
        return starts;
    }
    BitMatrix longer(1, lowered.tokenCount);
    for (const ProductionId id : lowered.symbols[lowered.symbolFor(*grammar.whitespace)].productions) {
        if (lowered.productions[id].length != 1 || !lowered.isToken(lowered.rightSide(id)[0].next)) {
            sets.addFirstOfRest(lowered, lowered.productions[id].firstItem, longer, 0);
        }
    }
    if (whitespaceNeedsParser(grammar)) {
        longer[0].forEach([&](uint32_t token) { starts[TokenId{token}] = Outcome::SkipByRule; });
    }
    return starts;
}

} // namespace

bool whitespaceNeedsParser(const Grammar& grammar) {
    return grammar.whitespace && grammar.whitespace->kind == Element::Kind::Rule &&
           !std::ranges::all_of(grammar.rules[grammar.whitespace->rule].alternatives, isOneToken);
}

LexerSpec lexerOverSets(const Grammar& grammar, const LoweredGrammar& lowered, const SymbolSets& sets,
                        const TokenSets& tokenSets) {
    LexerSpec lexer = *grammar.lexer;
    lexer.modes.clear();
    for (uint32_t set = 0; set < tokenSets.count(); ++set) {
        lexer.modes.add(
            {.mayEndAnywhere = grammar.acceptsPrefix && tokenSets[set].test(indexOf(endOfInput))});
    }
    const auto modesWhere = [&](const auto& holds) {
        std::vector<ModeId> modes;
        for (const ModeId mode : lexer.modes.ids()) {
            if (holds(tokenSets[indexOf(mode)])) {
                modes.push_back(mode);
            }
        }
        return modes;
    };
    const std::map<TokenId, Outcome> starts = whitespaceStarts(grammar, lowered, sets);
    std::vector<LexerRule> skips;
    for (LexerRule& rule : lexer.rules) {
        const uint32_t token = indexOf(rule.token);
        rule.modes = modesWhere([&](Bits set) { return rule.outcome != Outcome::Token || set.test(token); });
        if (const auto start = starts.find(rule.token);
            start != starts.end() && rule.outcome == Outcome::Token) {
            LexerRule& skip = skips.emplace_back(rule);
            skip.outcome = start->second;
            skip.modes = modesWhere([&](Bits set) { return set.test(lowered.gapBit()) && !set.test(token); });
        }
    }
    lexer.rules.insert(lexer.rules.end(), skips.begin(), skips.end());
    return lexer;
}

} // namespace pw
