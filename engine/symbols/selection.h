#pragma once

#include "base/ids.h"
#include "base/span.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace pw {

class Cancellation;
class Timeline;
struct Compilation;

/// A node or a token. With no name, an empty span is a text cursor.
struct InputPlace {
    Span span;
    std::string name;
};

/// Text of the compilation's sources, or a cursor in it.
struct GrammarPlace {
    Span span;
};

/// An LR state or a top-down instruction; with a symbol, what it does on that.
struct MachinePlace {
    uint32_t state;
    std::optional<SymbolId> symbol;
    /// Its texts, where the view knows them best.
    std::optional<Span> grammar;
    std::optional<Span> input;
};

/// What the user points at, in one view.
using Pointing = std::variant<InputPlace, GrammarPlace, MachinePlace>;

/// The same thing as each view knows it. In each list, the chief one is first.
struct Selection {
    /// Of the compilation's sources.
    std::vector<Span> grammar;
    std::vector<Span> input;
    /// Of the node over the first input span.
    std::string name;
    std::optional<TokenId> token;
    /// The one that the first grammar span is part of.
    std::optional<RuleId> rule;
    /// Those that deal with it.
    std::vector<uint32_t> states;
    /// The symbol on which the first state does so.
    std::optional<SymbolId> trigger;
};

/// The compilation must have something to run. The timeline is of a run of it, and may be empty.
/// Throws `Cancelled`.
Selection selectionOf(const Compilation& compilation, const Timeline& timeline, const Pointing& pointing,
                      const Cancellation& cancellation);
/// What is known without a search.
Selection firstSightOf(const Pointing& pointing);
/// It reads only a few steps.
Selection selectionOfStep(const Compilation& compilation, const Timeline& timeline, uint32_t step);

} // namespace pw
