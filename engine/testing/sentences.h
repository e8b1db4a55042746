#pragma once

#include "run/parser.h"
#include "testing/coverage.h"

namespace pw {

// Inputs for any grammar. The same arguments always give the same ones. All throw `Cancelled`.

struct CoveringSentence {
    std::string text;
    /// The part of the grammar that it was made for.
    uint32_t part;
};

/// Short inputs that reach what the coverage has not, and are added to it. The parser accepts the whole of
/// each. What stays missed has no input, or none that was found.
std::vector<CoveringSentence> coveringSentences(const Parser& parser, Coverage& coverage,
                                                const Cancellation& cancellation = {});

/// Up to `count` different inputs that the parser accepts, of varied size and with varied tokens.
std::vector<std::string> randomSentences(const Parser& parser, uint32_t seed, uint32_t count,
                                         const Cancellation& cancellation = {});

/// Up to `count` different inputs made from sentences by dropping, repeating, swapping and inserting tokens
/// and characters. Most are errors. They are valid UTF-8 where the sentences are.
std::vector<std::string> mutatedSentences(const Parser& parser, uint32_t seed, uint32_t count,
                                          const Cancellation& cancellation = {});

/// For comparing two parsers: the covering sentences, then `count` random ones and `count` mutated ones.
std::vector<std::string> sampleInputs(const Parser& parser, uint32_t seed, uint32_t count,
                                      const Cancellation& cancellation = {});

} // namespace pw
