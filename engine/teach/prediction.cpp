#include "teach/prediction.h"

namespace pw {

bool beginsRest(const LoweredGrammar& grammar, const SymbolSets& sets, ItemId item, SymbolId token) {
    BitMatrix first(1, grammar.tokenCount);
    sets.addFirstOfRest(grammar, item, first, 0);
    return first[0].test(indexOf(token));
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
