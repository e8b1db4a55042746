#include "analysis/lowering.h"
#include "convert/convert.h"
#include "convert/layout.h"
#include "convert/losses.h"
#include "convert/names.h"
#include "diagnostics/conversion_problems.h"
#include "readers/common/characters.h"

namespace pw::convert {
namespace {

/// There are no escapes.
bool canBeQuoted(std::string_view text) {
    const bool hasBothQuotes = isOneOf('\'', text) && isOneOf('"', text);
    return !hasBothQuotes && isUtf8(text) &&
           std::ranges::none_of(text, [](char each) { return isAscii(each) && each < ' '; });
}

IdVector<SymbolId, std::string> namesOf(const Grammar& grammar, const LoweredGrammar& lowered,
                                        Losses& losses) {
    IdVector<SymbolId, std::string> names(lowered.symbols.size());
    DistinctNames terminals;
    for (const TokenId id : IdRange<TokenId>{1, grammar.tokens.count()}) {
        const Token& token = grammar.tokens[id];
        const std::string wanted = token.spellings.empty()
                                       ? textOfLiteralName(token.displayName()).value_or(token.name)
                                       : token.spellings[0];
        const std::string text =
            terminals.claim(canBeQuoted(wanted) ? wanted : identifierFrom(token.name, "token"));
        if (!grammar.lexer && !token.spellings.empty() && token.spellings != Words{text}) {
            losses.report(problems::losesSpelling, token.span, token.name);
        }
        const char quote = isOneOf('\'', text) ? '"' : '\'';
        names[symbolOf(id)] = quote + text + quote;
    }
    DistinctNames rules{"empty"};
    for (const bool areHidden : {false, true}) {
        for (const SymbolId id : lowered.nonterminals()) {
            if (const Symbol& symbol = lowered.symbols[id];
                symbol.isHidden == areHidden && id != lowered.productions[acceptProduction].left) {
                names[id] =
                    '<' + rules.claim(isPlainName(symbol.name) ? symbol.name : identifierOf(symbol)) + '>';
            }
        }
    }
    return names;
}

void reportSettings(const Grammar& grammar, Losses& losses) {
    for (const Token& token : grammar.tokens) {
        if (token.precedence) {
            losses.report(problems::losesPrecedence, token.precedence->span);
        }
    }
    if (const std::optional<Expectation> expectation = firstExpectation(grammar)) {
        losses.report(problems::losesExpectations, expectation->span);
    }
    if (const Method& method = grammar.method;
        method.isTopDown() || method.lookahead > 1 || method.algorithm == Algorithm::Glr) {
        losses.report(problems::losesMethod, startSpanOf(grammar), titleOf(method));
    }
    forEachElement(grammar, [&](const Element& element) {
        if (element.kind == Element::Kind::Token && element.token == endOfInput) {
            losses.report(problems::losesEndToken, element.span);
        } else if (element.kind == Element::Kind::Token && element.token == grammar.errorToken) {
            losses.report(problems::losesErrorToken, element.span, grammar.tokens[element.token].name);
        }
    });
}

} // namespace
} // namespace pw::convert

namespace pw {

std::string writeBnf(const Grammar& grammar, Diagnostics& losses) {
    using namespace convert;
    Losses lost("BNF", losses);
    lost.reportBeyondProductions(grammar);
    for (const Rule& rule : grammar.rules) {
        for (const Alternative& alternative : rule.alternatives) {
            if (alternative.rank != 0) {
                lost.report(problems::losesRanks, alternative.span);
            }
        }
    }
    reportSettings(grammar, lost);
    const LoweredGrammar lowered = lower(grammar, *grammar.start);
    const IdVector<SymbolId, std::string> names = namesOf(grammar, lowered, lost);
    std::vector<std::vector<ProductionId>> rules = productionsByRule(lowered, dependsOnRuleOrder(grammar));
    const auto leftOf = [&](const std::vector<ProductionId>& rule) {
        return lowered.productions[rule[0]].left;
    };
    const auto start = std::ranges::find(rules, lowered.symbolOfRule[*grammar.start], leftOf);
    std::rotate(rules.begin(), start, start + 1);

    Words texts;
    for (const std::vector<ProductionId>& rule : rules) {
        std::vector<AlternativeText> alternatives;
        for (const ProductionId id : rule) {
            Words& words = alternatives.emplace_back().words;
            for (const Item& item : lowered.rightSide(id)) {
                words.push_back(names[item.next]);
            }
            std::erase(words, names[symbolOf(endOfInput)]);
            if (words.empty()) {
                words.emplace_back("ε");
            }
        }
        texts.push_back(alignedRule(names[leftOf(rule)], alternatives, {"::=", "  |", ""}));
    }
    return paragraphs(std::move(texts));
}

} // namespace pw
