#include "analysis/lowered_grammar.h"

namespace pw {
namespace {

std::span<const Item> shownRightSide(const LoweredGrammar& grammar, ProductionId production) {
    const std::span<const Item> right = grammar.rightSide(production);
    return grammar.hasTextbookLook && production == acceptProduction ? right.first(1) : right;
}

} // namespace

std::string LoweredGrammar::productionText(ProductionId production) const {
    std::string text = symbols[productions[production].left].name + " →";
    for (const Item& item : shownRightSide(*this, production)) {
        text += ' ' + symbols[item.next].name;
    }
    return productions[production].length == 0 ? text + " ε" : text;
}

std::string LoweredGrammar::itemText(ItemId item) const {
    const ProductionId production = items[item].production;
    const std::span<const Item> right = shownRightSide(*this, production);
    std::string text = symbols[productions[production].left].name + " →";
    for (const Item& part : right) {
        text += (&part == &items[item] ? " • " : " ") + symbols[part.next].name;
    }
    return dotOf(item) >= right.size() ? text + " •" : text;
}

} // namespace pw
