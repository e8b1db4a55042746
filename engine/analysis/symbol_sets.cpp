#include "analysis/symbol_sets.h"

#include "analysis/derivability.h"
#include "base/digraph.h"

namespace pw {
namespace {

void computeFirst(const LoweredGrammar& grammar, SymbolSets& sets) {
    sets.first = BitMatrix(grammar.symbols.size(), grammar.tokenCount);
    for (uint32_t token = 0; token < grammar.tokenCount; ++token) {
        sets.first.set(token, token);
    }
    std::vector<Arc> beginsWith;
    for (const SymbolId symbol : grammar.nonterminals()) {
        for (const ProductionId production : grammar.symbols[symbol].productions) {
            for (const Item& item : grammar.rightSide(production)) {
                beginsWith.push_back({indexOf(symbol), indexOf(item.next)});
                if (sets.marksGaps && item.isAtGap) {
                    sets.first.set(indexOf(symbol), grammar.gapBit());
                }
                if (!sets.nullable[item.next]) {
                    break;
                }
            }
        }
    }
    includeSuccessors(sets.first, Digraph(grammar.symbols.size(), beginsWith));
}

void computeFollow(const LoweredGrammar& grammar, SymbolSets& sets) {
    sets.follow = BitMatrix(grammar.symbols.size(), grammar.tokenCount);
    std::vector<Arc> ends;
    for (const ItemId id : grammar.items.ids()) {
        const Item& item = grammar.items[id];
        const SymbolId left = grammar.productions[item.production].left;
        if (item.next == noSymbol || !grammar.productions[item.production].isUseful) {
            continue;
        }
        sets.addFirstOfRest(grammar, advanced(id), sets.follow, indexOf(item.next));
        if (sets.restIsNullable[advanced(id)]) {
            ends.push_back({indexOf(item.next), indexOf(left)});
        }
    }
    includeSuccessors(sets.follow, Digraph(grammar.symbols.size(), ends));
}

} // namespace

void SymbolSets::addFirstOfRest(const LoweredGrammar& grammar, ItemId item, BitMatrix& sets,
                                size_t row) const {
    for (; grammar.items[item].next != noSymbol; item = advanced(item)) {
        const SymbolId symbol = grammar.items[item].next;
        sets.unite(row, first[indexOf(symbol)]);
        if (marksGaps && grammar.items[item].isAtGap) {
            sets.set(row, grammar.gapBit());
        }
        if (!nullable[symbol]) {
            break;
        }
    }
}

SymbolSets computeSymbolSets(const LoweredGrammar& grammar, bool marksGaps) {
    SymbolSets sets{.marksGaps = marksGaps};
    sets.nullable = findNullable(grammar);
    sets.restIsNullable.resize(grammar.items.size());
    for (size_t index = grammar.items.size(); index-- > 0;) {
        const auto item = idAt<ItemId>(index);
        const SymbolId next = grammar.items[item].next;
        sets.restIsNullable[item] =
            next == noSymbol || (sets.nullable[next] && sets.restIsNullable[advanced(item)]);
    }
    computeFirst(grammar, sets);
    computeFollow(grammar, sets);
    return sets;
}

} // namespace pw
