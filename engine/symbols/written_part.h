#pragma once

#include "analysis/lowered_grammar.h"

namespace pw {

struct Compilation;

/// The smallest part of a grammar's text that a parser has a counterpart of.
struct WrittenPart {
    enum class Kind : uint8_t {
        /// One use of a token or a rule.
        Element,
        Alternative,
        /// The name of a rule where it is defined; a token's declaration or pattern.
        Definition,
    };

    Kind kind;
    Span span;
    /// For an alternative, its rule's.
    SymbolId symbol;
    /// The one that it is written in.
    std::optional<RuleId> rule;
};

/// The compilation must have something to run.
std::optional<WrittenPart> writtenPartAround(const Compilation& compilation, Span span);

/// Those whose dots stand before an element; for any other part, the last of each of its productions.
std::vector<bool> itemsOf(const LoweredGrammar& grammar, const WrittenPart& part);

/// The LR states or top-down instructions that deal with the part.
std::vector<uint32_t> statesOf(const Compilation& compilation, const WrittenPart& part);

} // namespace pw
