#pragma once

#include "base/cancellation.h"
#include "explain/derivation.h"

namespace pw {

// Sentences that the rules derive, of at most `longestListedSentence` tokens. Precedence, ordered choice or
// the lexer may yet refuse them. `lowered` is that of `grammar`. The searches throw `Cancelled`.

/// The first so many, shortest first. There are fewer if the grammar has no more, or the work runs out.
std::vector<Tokens> shortestSentences(const Grammar& grammar, const LoweredGrammar& lowered, size_t count,
                                      const Cancellation& cancellation = {});

/// Between blanks, or `ε`.
std::string sentenceText(const LoweredGrammar& lowered, const Tokens& sentence);

struct ProductionExample {
    ProductionId production;
    Tokens sentence;
};

/// For each production, a shortest sentence whose derivation uses it.
std::vector<ProductionExample> productionExamples(const Grammar& grammar, const LoweredGrammar& lowered,
                                                  const Cancellation& cancellation = {});

} // namespace pw
