#include "derive/examples.h"

#include "derive/language_comparison.h"
#include "derive/sentences_by_length.h"
#include "explain/shortest_ways.h"

#include <deque>
#include <functional>
#include <numeric>

namespace pw {
namespace {

/// The production's right side, amid what its cheapest uses put around it.
std::deque<SymbolId> formThrough(const LoweredGrammar& grammar, const SymbolContexts& contexts,
                                 ProductionId production) {
    std::deque<SymbolId> form;
    std::ranges::transform(grammar.rightSide(production), std::back_inserter(form), &Item::next);
    for (ItemId use = contexts.cheapestUse[grammar.productions[production].left];
         grammar.items[use].production != acceptProduction;
         use = contexts.cheapestUse[grammar.productions[grammar.items[use].production].left]) {
        const std::span<const Item> right = grammar.rightSide(grammar.items[use].production);
        for (size_t index = grammar.dotOf(use); index-- > 0;) {
            form.push_front(right[index].next);
        }
        std::ranges::transform(right.subspan(grammar.dotOf(use) + 1), std::back_inserter(form), &Item::next);
    }
    return form;
}

Tokens shortestFrom(const LoweredGrammar& grammar, const SymbolCosts& costs, std::deque<SymbolId> form) {
    Tokens tokens;
    while (!form.empty()) {
        const SymbolId symbol = form.front();
        form.pop_front();
        if (grammar.isToken(symbol)) {
            tokens.push_back(symbol);
        } else if (costs.costOf(symbol) > 0) {
            const std::span<const Item> right = grammar.rightSide(costs.cheapestProduction(symbol));
            std::transform(right.rbegin(), right.rend(), std::front_inserter(form), std::mem_fn(&Item::next));
        }
    }
    return tokens;
}

} // namespace

std::vector<Tokens> shortestSentences(const Grammar& grammar, const LoweredGrammar& lowered, size_t count,
                                      const Cancellation& cancellation) {
    std::vector<uint32_t> letters(lowered.tokenCount);
    std::iota(letters.begin(), letters.end(), 0);
    StringSets sets(ComparisonLimits().work, cancellation);
    SentencesByLength byLength(lowered, tokensOfInputs(grammar), letters, sets);
    std::vector<Tokens> sentences;
    try {
        for (uint32_t length = 0; length <= longestListedSentence && sentences.size() < count; ++length) {
            for (const StringSets::String& string : sets.firstOf(byLength.next(), count - sentences.size())) {
                std::ranges::transform(string, std::back_inserter(sentences.emplace_back()), idAt<SymbolId>);
            }
        }
    } catch (const WorkBudget::Exhausted&) {
        return sentences;
    }
    return sentences;
}

std::string sentenceText(const LoweredGrammar& lowered, const Tokens& sentence) {
    return sentence.empty() ? "ε" : namesOf(lowered, sentence);
}

std::vector<ProductionExample> productionExamples(const Grammar& grammar, const LoweredGrammar& lowered,
                                                  const Cancellation& cancellation) {
    const SymbolCosts costs(lowered, tokensOfInputs(grammar), 0);
    const SymbolContexts contexts(lowered, costs);
    const Cost most = (longestListedSentence * tokenCost) + costs.costOf(endMarker);
    std::vector<ProductionExample> examples;
    for (const ProductionId production : IdRange<ProductionId>{1, lowered.productions.count()}) {
        cancellation.throwIfRequested();
        if (contexts.costs[lowered.productions[production].left] + costs.costOf(production) <= most) {
            examples.push_back(
                {production, shortestFrom(lowered, costs, formThrough(lowered, contexts, production))});
        }
    }
    return examples;
}

} // namespace pw
