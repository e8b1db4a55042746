#include "teach/prediction.h"

namespace pw {

bool beginsRest(const LoweredGrammar& grammar, const SymbolSets& sets, ItemId item, SymbolId token) {
    for (; grammar.items[item].next != noSymbol; item = advanced(item)) {
        const SymbolId symbol = grammar.items[item].next;
        const bool begins = sets.first[indexOf(symbol)].test(indexOf(token));
        if (begins || !sets.nullable[symbol]) {
            return begins;
        }
    }
    return false;
}

bool isPredicted(const LoweredGrammar& grammar, const SymbolSets& sets, ProductionId production,
                 SymbolId token) {
    const Production& chosen = grammar.productions[production];
    return beginsRest(grammar, sets, chosen.firstItem, token) ||
           (sets.restIsNullable[chosen.firstItem] && sets.follow[indexOf(chosen.left)].test(indexOf(token)));
}

std::vector<std::vector<ProductionId>> predictionsOf(const LoweredGrammar& grammar, const SymbolSets& sets,
                                                     SymbolId rule) {
    std::vector<std::vector<ProductionId>> cells(grammar.tokenCount);
    BitMatrix tokens(1, grammar.tokenCount);
    for (const ProductionId production : grammar.symbols[rule].productions) {
        const ItemId whole = grammar.productions[production].firstItem;
        tokens.clear(0);
        sets.addFirstOfRest(grammar, whole, tokens, 0);
        if (sets.restIsNullable[whole]) {
            tokens.unite(0, sets.follow[indexOf(rule)]);
        }
        tokens[0].forEach([&](uint32_t token) {
            if (token < cells.size()) {
                cells[token].push_back(production);
            }
        });
    }
    return cells;
}

} // namespace pw
