#pragma once

#include "export/direct/lr_graph.h"

#include <memory>

namespace pw::direct {

/// The C expressions that a reduction's code works with.
struct Operands {
    /// A `pw_entry` for each symbol of the right side. Empty if the production does not read it.
    std::vector<std::string> entries;
    /// Of the whole.
    std::string begin;
    std::string end;
};

/// What a directly coded parser builds. By itself, nothing. The code may use the parser's `scanner` and
/// `look`, and `last`, which is the entry of the newest symbol. After a reduction the parser sets that one's
/// span.
class TreeCode {
public:
    /// The parts of the function around the states.
    struct Frame {
        std::string head;
        std::string opening;
        /// Ends by returning `is_accepted`, or false.
        std::string closing;
    };

    virtual ~TreeCode() = default;

    virtual Frame frame() const;
    virtual bool hasSpans() const { return false; }
    /// Whether the production reads more than the beginning of its first symbol there.
    virtual bool reads(ProductionId /*production*/, uint32_t /*position*/) const { return false; }
    /// Of an entry, besides `begin`.
    virtual std::vector<std::string_view> fieldsOf(SymbolId /*symbol*/) const { return {}; }
    /// Makes the lookahead the newest symbol.
    virtual std::string shift() const;
    /// A reduction's code is these two, and sets `last.value`. The second is alike for many productions.
    virtual std::string announce(ProductionId /*production*/) const { return {}; }
    virtual std::string reduce(ProductionId /*production*/, const Operands& /*operands*/) const { return {}; }
};

/// Builds the concrete tree, node for node as the runtime does.
std::unique_ptr<TreeCode> concreteTreeCode(const pw_tables& tables);

/// Builds the shaped tree, and no concrete one. Null if some shape needs the runtime's shaper.
std::unique_ptr<TreeCode> shapedTreeCode(const LrGraph& lr, const pw_tables& tables);

} // namespace pw::direct
