#include "export/direct/stack_layout.h"

#include "export/direct/c_text.h"

#include <algorithm>
#include <utility>

namespace pw::direct {

using Reduction = LrGraph::Reduction;

StackLayout::StackLayout(const LrGraph& lr, const TreeCode& tree, uint32_t stateCount)
    : m_lr(lr), m_tree(tree), m_needs(stateCount) {
    for (const Reduction& reduction : lr.reductions()) {
        // The symbol of the top layer is still at hand.
        for (size_t layer = 1; layer + 1 < reduction.layers.size(); ++layer) {
            if (isRead(reduction, layer)) {
                for (const uint32_t state : reduction.layers[layer]) {
                    m_needs[state].isPushed = m_needs[state].hasSymbol = true;
                }
            }
        }
        if (tellsApart(reduction)) {
            for (const uint32_t state : reduction.layers.back()) {
                m_needs[state].isPushed = m_needs[state].hasNumber = true;
            }
        }
    }
    pushLayersAlike();
}

bool StackLayout::isRead(const Reduction& reduction, size_t layer) const {
    const auto position = static_cast<uint32_t>(reduction.layers.size() - 2 - layer);
    return m_tree.hasSpans() && (position == 0 || m_tree.reads(reduction.production, position));
}

void StackLayout::pushLayersAlike() {
    const auto isPushed = [&](uint32_t state) { return m_needs[state].isPushed; };
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (const Reduction& reduction : m_lr.reductions()) {
            for (const std::set<uint32_t>& layer :
                 std::span(reduction.layers).first(reduction.layers.size() - 1)) {
                if (std::ranges::any_of(layer, isPushed) && !std::ranges::all_of(layer, isPushed)) {
                    std::ranges::for_each(layer, [&](uint32_t state) { m_needs[state].isPushed = true; });
                    hasChanged = true;
                }
            }
        }
    }
}

bool StackLayout::tellsApart(const Reduction& reduction) const {
    const std::set<uint32_t>& uncovered = reduction.layers.back();
    const uint32_t first = m_lr.stateAfter(*uncovered.begin(), reduction.production);
    return std::ranges::any_of(
        uncovered, [&](uint32_t state) { return m_lr.stateAfter(state, reduction.production) != first; });
}

std::string StackLayout::number(uint32_t state) const {
    return m_needs[state].hasNumber ? fmt::format("top[1].state = {};\n", state) : "";
}

std::string StackLayout::push(uint32_t state) const {
    const Needs& needs = m_needs[state];
    std::string code = needs.isPushed ? "PW_PUSH();\n" : "";
    if (needs.hasSymbol) {
        code += "top->begin = last.begin;\n";
        for (const std::string_view field : m_tree.fieldsOf(m_lr.symbolBefore(state))) {
            code += fmt::format("top->{0} = last.{0};\n", field);
        }
    }
    return code;
}

size_t StackLayout::entriesAbove(const Reduction& reduction, size_t layer) const {
    return std::ranges::count_if(
        std::span(reduction.layers).first(layer),
        [&](const std::set<uint32_t>& states) { return m_needs[*states.begin()].isPushed; });
}

std::vector<std::string> StackLayout::entriesOf(const Reduction& reduction) const {
    std::vector<std::string> entries;
    for (size_t layer = reduction.layers.size() - 1; layer-- > 0;) {
        const auto offset = -static_cast<ptrdiff_t>(entriesAbove(reduction, layer));
        entries.push_back(layer == 0                 ? "last"
                          : isRead(reduction, layer) ? fmt::format("top[{}]", offset)
                                                     : "");
    }
    return entries;
}

} // namespace pw::direct
