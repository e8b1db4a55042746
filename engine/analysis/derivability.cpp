#include "analysis/derivability.h"

#include "base/digraph.h"

#include <algorithm>

namespace pw {
namespace {

/// The symbols that derive a string made only of the first `givenCount` symbols.
IdVector<SymbolId, bool> findDeriving(const LoweredGrammar& grammar, uint32_t givenCount) {
    std::vector<Arc> occurrences;
    std::vector<uint32_t> missing;
    std::vector<SymbolId> work;
    for (const ProductionId id : grammar.productions.ids()) {
        missing.push_back(0);
        for (const Item& item : grammar.rightSide(id)) {
            if (indexOf(item.next) >= givenCount) {
                occurrences.push_back({indexOf(item.next), indexOf(id)});
                ++missing.back();
            }
        }
        if (missing.back() == 0) {
            work.push_back(grammar.productions[id].left);
        }
    }
    const Digraph users(grammar.symbols.size(), occurrences);
    IdVector<SymbolId, bool> derives(grammar.symbols.size());
    std::fill_n(derives.begin(), givenCount, true);
    while (!work.empty()) {
        const SymbolId symbol = work.back();
        work.pop_back();
        if (derives[symbol]) {
            continue;
        }
        derives[symbol] = true;
        for (const uint32_t user : users.successors(indexOf(symbol))) {
            if (--missing[user] == 0) {
                work.push_back(grammar.productions.at(user).left);
            }
        }
    }
    return derives;
}

void addUses(const LoweredGrammar& grammar, ProductionId production, std::vector<Arc>& uses) {
    for (const Item& item : grammar.rightSide(production)) {
        uses.push_back({indexOf(grammar.productions[production].left), indexOf(item.next)});
    }
}

} // namespace

IdVector<SymbolId, bool> findNullable(const LoweredGrammar& grammar) {
    return findDeriving(grammar, 0);
}

void findUsefulParts(LoweredGrammar& grammar) {
    const IdVector<SymbolId, bool> productive = findDeriving(grammar, grammar.tokenCount);
    std::vector<Arc> uses;
    for (const ProductionId id : grammar.productions.ids()) {
        if (std::ranges::all_of(grammar.rightSide(id), [&](Item item) { return productive[item.next]; })) {
            grammar.symbols[grammar.productions[id].left].productions.push_back(id);
            addUses(grammar, id, uses);
        }
    }
    const std::vector<bool> reached =
        Digraph(grammar.symbols.size(), uses)
            .reachableFrom({indexOf(grammar.productions[acceptProduction].left)});
    for (const SymbolId id : grammar.symbols.ids()) {
        grammar.symbols[id].isUseful = reached[indexOf(id)] && productive[id];
        for (const ProductionId production : grammar.symbols[id].productions) {
            grammar.productions[production].isUseful = grammar.symbols[id].isUseful;
        }
    }
}

std::vector<bool> findMentioned(const LoweredGrammar& grammar, std::vector<uint32_t> roots) {
    std::vector<Arc> uses;
    for (const ProductionId id : grammar.productions.ids()) {
        addUses(grammar, id, uses);
    }
    return Digraph(grammar.symbols.size(), uses).reachableFrom(std::move(roots));
}

} // namespace pw
