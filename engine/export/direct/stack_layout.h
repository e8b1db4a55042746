#pragma once

#include "export/direct/tree_code.h"

namespace pw::direct {

/// Which states a direct parser pushes. A state is pushed only if a reduction asks which state it uncovered,
/// or reads the symbol before it; or so that a reduction pops as many entries whichever way it came.
class StackLayout {
public:
    StackLayout(const LrGraph& lr, const TreeCode& tree, uint32_t stateCount);

    /// The code for entering a state is these two.
    std::string number(uint32_t state) const;
    std::string push(uint32_t state) const;
    size_t entriesAbove(const LrGraph::Reduction& reduction, size_t layer) const;
    /// See `Operands`.
    std::vector<std::string> entriesOf(const LrGraph::Reduction& reduction) const;

private:
    struct Needs {
        bool isPushed = false;
        bool hasNumber = false;
        bool hasSymbol = false;
    };

    /// Whether the state that comes next depends on the uncovered one.
    bool tellsApart(const LrGraph::Reduction& reduction) const;
    bool isRead(const LrGraph::Reduction& reduction, size_t layer) const;
    void pushLayersAlike();

    const LrGraph& m_lr;
    const TreeCode& m_tree;
    std::vector<Needs> m_needs;
};

} // namespace pw::direct
