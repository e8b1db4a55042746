#include "analysis/written_sets.h"

#include "analysis/lowering.h"

namespace pw {

WrittenSets::WrittenSets(Grammar written) {
    for (Rule& rule : written.rules) {
        for (Alternative& alternative : rule.alternatives) {
            if (std::vector<Element>& head = alternative.writtenOperand; !head.empty()) {
                head.insert(head.end(), alternative.elements.begin() + 1, alternative.elements.end());
                alternative = {.elements = std::move(head), .span = alternative.span};
            }
        }
    }
    grammar = lower(written, written.start.value_or(RuleId{0}));
    for (Symbol& symbol : grammar.symbols) {
        symbol.productions.clear();
    }
    for (const ProductionId id : grammar.productions.ids()) {
        grammar.productions[id].isUseful = true;
        grammar.symbols[grammar.productions[id].left].productions.push_back(id);
    }
    sets = computeSymbolSets(grammar);
}

} // namespace pw
