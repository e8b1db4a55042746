#include "derive/sentences_by_length.h"

#include "base/digraph.h"
#include "explain/shortest_ways.h"

namespace pw {

static_assert(longestListedSentence * tokenCost < detourCost, "a token without a text must never fit");

std::vector<bool> tokensOfInputs(const Grammar& grammar) {
    std::vector<bool> tokens(grammar.tokens.size(), true);
    if (grammar.errorToken) {
        tokens[indexOf(*grammar.errorToken)] = false;
    }
    return tokens;
}

SentencesByLength::SentencesByLength(const LoweredGrammar& grammar, const std::vector<bool>& tokensOfInputs,
                                     const std::vector<uint32_t>& letters, StringSets& sets)
    : m_grammar(grammar), m_sets(sets), m_strings(grammar.symbols.size() + grammar.items.size()) {
    for (uint32_t token = 0; token < grammar.tokenCount; ++token) {
        if (tokensOfInputs[token]) {
            m_strings[token] = {StringSets::none, sets.ofLetter(letters[token])};
        }
    }
    groupParts(tokensOfInputs);
}

// A part that needs n tokens around it lags n lengths behind the start symbol. That spares a real grammar
// the longest of its expressions, which are most of the work.
void SentencesByLength::groupParts(const std::vector<bool>& tokensOfInputs) {
    const SymbolCosts costs(m_grammar, tokensOfInputs, 0);
    const SymbolContexts around(m_grammar, costs);
    std::vector<Cost> contexts(m_strings.size(), hugeCost);
    std::vector<Arc> derivesAlone;
    for (const SymbolId symbol : m_grammar.nonterminals()) {
        if (symbol == m_grammar.productions[acceptProduction].left || around.costs[symbol] == hugeCost) {
            continue;
        }
        contexts[indexOf(symbol)] = around.costs[symbol] - costs.costOf(endMarker);
        for (const ProductionId production : m_grammar.symbols[symbol].productions) {
            ItemId item = m_grammar.productions[production].firstItem;
            derivesAlone.push_back({indexOf(symbol), partOf(item)});
            contexts[partOf(item)] = contexts[indexOf(symbol)];
            for (; m_grammar.items[item].next != noSymbol; item = advanced(item)) {
                const SymbolId next = m_grammar.items[item].next;
                contexts[partOf(advanced(item))] = addCosts(contexts[partOf(item)], costs.costOf(next));
                if (costs.costOf(next) == 0) {
                    derivesAlone.push_back({partOf(item), partOf(advanced(item))});
                }
                if (costs.costOfRest(advanced(item)) == 0) {
                    derivesAlone.push_back({partOf(item), indexOf(next)});
                }
            }
        }
    }
    Digraph(m_strings.size(), derivesAlone).forEachComponent([&](std::span<const uint32_t> parts) {
        if (const uint32_t context = contexts[parts[0]] / tokenCost; context <= longestListedSentence) {
            m_groups.push_back({context, {parts.begin(), parts.end()}});
        }
    });
    std::ranges::stable_sort(m_groups, std::greater(), &Group::context);
}

StringSets::Set SentencesByLength::next() {
    for (const Group& group : m_groups) {
        if (group.context > m_length) {
            continue;
        }
        StringSets::Set strings = StringSets::none;
        for (const uint32_t part : group.parts) {
            m_sets.spend(1);
            strings = m_sets.united(strings, derivedBy(part, m_length - group.context));
        }
        for (const uint32_t part : group.parts) {
            m_strings[part].push_back(strings);
        }
    }
    return known(indexOf(m_grammar.rightSide(acceptProduction)[0].next), m_length++);
}

StringSets::Set SentencesByLength::known(uint32_t part, uint32_t length) const {
    return length < m_strings[part].size() ? m_strings[part][length] : StringSets::none;
}

StringSets::Set SentencesByLength::derivedBy(uint32_t part, uint32_t length) {
    if (part < m_grammar.symbols.count()) {
        std::vector<StringSets::Set> ofProductions;
        ofProductions.reserve(m_grammar.symbols.at(part).productions.size());
        for (const ProductionId production : m_grammar.symbols.at(part).productions) {
            ofProductions.push_back(known(partOf(m_grammar.productions[production].firstItem), length));
        }
        return m_sets.united(ofProductions);
    }
    const SymbolId next = m_grammar.items.at(part - m_grammar.symbols.count()).next;
    if (next == noSymbol) {
        return length == 0 ? StringSets::onlyEmpty : StringSets::none;
    }
    StringSets::Set strings = StringSets::none;
    for (uint32_t front = 0; front <= length; ++front) {
        strings = m_sets.united(
            strings, m_sets.concatenated(known(indexOf(next), front), known(part + 1, length - front)));
    }
    return strings;
}

} // namespace pw
