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
    for (Production& production : grammar.productions) {
        production.isUseful = true;
    }
    sets = computeSymbolSets(grammar);
}

} // namespace pw
