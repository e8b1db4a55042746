#include "analysis/lowered_grammar.h"

namespace pw {

std::string LoweredGrammar::productionText(ProductionId production) const {
    std::string text = symbols[productions[production].left].name + " →";
    for (const Item& item : rightSide(production)) {
        text += ' ' + symbols[item.next].name;
    }
    return productions[production].length == 0 ? text + " ε" : text;
}

std::string LoweredGrammar::itemText(ItemId item) const {
    const ProductionId production = items[item].production;
    std::string text = symbols[productions[production].left].name + " →";
    for (const Item& part : rightSide(production)) {
        text += (&part == &items[item] ? " • " : " ") + symbols[part.next].name;
    }
    return items[item].next == noSymbol ? text + " •" : text;
}

} // namespace pw
