#pragma once

#include "analysis/lowered_grammar.h"

namespace pw {

using ShapeProgram = std::vector<ShapeStep>;

struct LabelledValue {
    std::string_view label;
    ShapeProgram program;
};

/// One way to write out some elements as plain symbols, and how their values are then found.
struct Expansion {
    std::vector<SymbolId> symbols;
    std::vector<Span> spans;
    /// For each symbol, whether whitespace may stand before it.
    std::vector<bool> gaps;
    /// Pushes `valueCount` values: one for each element but the actions.
    ShapeProgram values;
    uint32_t valueCount = 0;
    std::vector<LabelledValue> labels;
    /// From a `%prec` inside a group.
    std::optional<TokenId> precedenceToken;
    std::vector<OrderedBranch> orderedBranches;

    /// One symbol, whose value is its own.
    static Expansion of(SymbolId symbol, Span span, bool followsGap = false);

    void append(const Expansion& next);
    /// Replaces the values by one node or list of them.
    void gather(ShapeStep::Operation operation, uint32_t name = 0);
    void dropValues();
    /// Replaces the values by one list: first the list of them, then the value of each of these labels.
    void packWith(std::span<const std::string_view> carried);
    /// Makes the value of a symbol that is such a list into the values and labels that it holds.
    void unpack(std::span<const std::string_view> carried);
    /// Whether the values are just those of all the symbols, in order.
    bool isPlain() const;
    /// Appends the program for a label's value, which is null if the label is absent.
    void pushLabel(std::string_view label, ShapeProgram& program) const;
};

/// Each of `heads` followed by each of `tails`.
std::vector<Expansion> concatenate(std::vector<Expansion> heads, const std::vector<Expansion>& tails);

} // namespace pw
