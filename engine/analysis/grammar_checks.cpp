#include "analysis/grammar_checks.h"

#include "analysis/derivability.h"
#include "base/digraph.h"
#include "diagnostics/grammar_problems.h"
#include "text/spelling.h"

#include <algorithm>

namespace pw {
namespace {

/// Each suggestion compares a name with all others, so a file of nothing but typos gets only a few.
constexpr uint32_t mostSuggestions = 50;

std::vector<std::string_view> definedNames(const Grammar& grammar) {
    std::vector<std::string_view> names;
    for (const Rule& rule : grammar.rules) {
        if (!rule.alternatives.empty()) {
            names.push_back(rule.name);
        }
    }
    for (const Token& token : grammar.tokens) {
        if (!token.isPredefined) {
            names.push_back(token.name);
        }
    }
    return names;
}

/// The symbols of a production that are all that is left of it when the others are empty.
std::vector<SymbolId> loneSymbols(const LoweredGrammar& grammar, const SymbolSets& sets,
                                  ProductionId production) {
    std::vector<SymbolId> all;
    std::vector<SymbolId> solid;
    for (const Item& item : grammar.rightSide(production)) {
        (sets.nullable[item.next] ? all : solid).push_back(item.next);
        if (solid.size() > 1) {
            return {};
        }
    }
    return solid.empty() ? all : solid;
}

} // namespace

void reportUndefinedSymbols(const Grammar& grammar, Diagnostics& diagnostics) {
    IdVector<RuleId, std::optional<Span>> firstUse(grammar.rules.size());
    forEachElement(grammar, [&](const Element& element) {
        if (element.kind == Element::Kind::Rule && !firstUse[element.rule]) {
            firstUse[element.rule] = element.span;
        }
    });
    const std::vector<std::string_view> names = definedNames(grammar);
    uint32_t reported = 0;
    for (const RuleId id : grammar.rules.ids()) {
        const Rule& rule = grammar.rules[id];
        if (!rule.alternatives.empty() || !(firstUse[id] || id == grammar.start)) {
            continue;
        }
        Diagnostic& diagnostic = diagnostics.report(problems::undefinedSymbol, rule.span, {rule.name});
        const auto meant = ++reported <= mostSuggestions ? closestName(rule.name, names) : std::nullopt;
        if (meant) {
            diagnostic.notes.push_back({&problems::didYouMean, rule.span, {std::string(*meant)}});
            diagnostic.fix = Replacement{rule.span, std::string(*meant)};
        }
    }
}

void reportUselessSymbols(const Grammar& grammar, const LoweredGrammar& lowered, Diagnostics& diagnostics) {
    const SymbolId start = lowered.rightSide(acceptProduction)[0].next;
    std::vector<uint32_t> roots;
    roots.reserve(grammar.otherStarts.size());
    for (const RuleId rule : grammar.otherStarts) {
        roots.push_back(indexOf(lowered.symbolOfRule[rule]));
    }
    if (grammar.whitespace) {
        roots.push_back(indexOf(lowered.symbolFor(*grammar.whitespace)));
    }
    // An unproductive start rule makes everything useless, which is not worth saying.
    if (!lowered.symbols[start].isUseful) {
        roots.push_back(indexOf(start));
    }
    const std::vector<bool> isExcused = findMentioned(lowered, roots);
    for (const RuleId rule : grammar.rules.ids()) {
        const SymbolId id = lowered.symbolOfRule[rule];
        const Symbol& symbol = lowered.symbols[id];
        if (symbol.isHidden && id != start) {
            continue;
        }
        if (symbol.productions.empty() && !grammar.rules[rule].alternatives.empty()) {
            diagnostics.report(id == start ? problems::unproductiveStart : problems::unproductiveRule,
                               symbol.span, {symbol.name});
        } else if (!symbol.isUseful && !isExcused[indexOf(id)]) {
            diagnostics.report(problems::unusedRule, symbol.span, {symbol.name, lowered.symbols[start].name});
        }
    }

    IdVector<SymbolId, bool> isWritten(lowered.symbols.size());
    for (const Item& item : lowered.items) {
        const std::optional<SymbolId> precedenceToken = lowered.productions[item.production].precedenceToken;
        isWritten[item.next == noSymbol ? precedenceToken.value_or(start) : item.next] = true;
    }
    for (const TokenId id : grammar.tokens.ids()) {
        const Token& token = grammar.tokens[id];
        if (!isWritten[symbolOf(id)] && !isExcused[indexOf(id)] && !token.isPredefined &&
            token.includeDelimiters.empty()) {
            diagnostics.report(problems::unusedToken, token.span, {token.displayName()});
        }
    }
}

void reportSelfDerivation(const LoweredGrammar& grammar, const SymbolSets& sets, Diagnostics& diagnostics) {
    std::vector<Arc> edges;
    for (const ProductionId id : grammar.productions.ids()) {
        if (grammar.productions[id].isUseful) {
            for (const SymbolId symbol : loneSymbols(grammar, sets, id)) {
                edges.push_back({indexOf(grammar.productions[id].left), indexOf(symbol)});
            }
        }
    }
    const Digraph graph(grammar.symbols.size(), edges);
    std::vector<uint32_t> componentOf(grammar.symbols.size(), UINT32_MAX);
    graph.forEachComponent([&](std::span<const uint32_t> component) {
        if (!graph.isCycle(component)) {
            return;
        }
        const uint32_t first = std::ranges::min(component);
        for (const uint32_t member : component) {
            componentOf[member] = first;
        }
        const Symbol& symbol = grammar.symbols.at(first);
        const ProductionId through = *std::ranges::find_if(symbol.productions, [&](ProductionId production) {
            return std::ranges::any_of(loneSymbols(grammar, sets, production),
                                       [&](SymbolId next) { return componentOf[indexOf(next)] == first; });
        });
        diagnostics.report(problems::selfDeriving, grammar.productions[through].span,
                           {symbol.name, grammar.productionText(through)});
    });
}

} // namespace pw
