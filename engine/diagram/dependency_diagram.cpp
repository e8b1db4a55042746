#include "diagram/dependency_diagram.h"

#include "grammar/grammar.h"

#include <set>

namespace pw {
namespace {

/// The numbers of the rules, or else the tokens, that a rule uses.
std::set<uint32_t> usedBy(const Rule& rule, Element::Kind kind) {
    std::set<uint32_t> used;
    for (const Alternative& alternative : rule.alternatives) {
        forEachElement(alternative.elements, [&](const Element& element) {
            if (element.kind == kind) {
                used.insert(kind == Element::Kind::Rule ? indexOf(element.rule) : indexOf(element.token));
            }
        });
    }
    return used;
}

} // namespace

uint32_t RuleNetwork::size() const {
    return m_grammar.rules.count();
}

std::vector<uint32_t> RuleNetwork::successors(uint32_t node) const {
    const std::set<uint32_t> used = usedBy(m_grammar.rules[RuleId{node}], Element::Kind::Rule);
    return {used.begin(), used.end()};
}

Graph::Node RuleNetwork::box(uint32_t node, Role role, Detail detail) const {
    constexpr std::array<uint32_t, Detail::levels> columns{40, 32, 26, 20, 14};
    return {Figure::Box,
            {{labelText(nameOf(node), columns[detail.level]),
              role == Role::Centre ? Tone::Strong : Tone::Plain}}};
}

std::string RuleNetwork::nameOf(uint32_t node) const {
    return m_grammar.rules[RuleId{node}].name;
}

std::optional<Span> RuleNetwork::spanOf(uint32_t node) const {
    return m_grammar.rules[RuleId{node}].span;
}

std::vector<Waypoint> RuleNetwork::index() const {
    std::vector<Waypoint> entries;
    for (uint32_t rule = 0; rule < size(); ++rule) {
        entries.push_back({rule, {}, nameOf(rule)});
    }
    for (uint32_t rule = 0; rule < size(); ++rule) {
        for (const uint32_t token : usedBy(m_grammar.rules[RuleId{rule}], Element::Kind::Token)) {
            entries.push_back({rule, {}, nameOf(rule) + " → " + m_grammar.tokens[TokenId{token}].name});
        }
    }
    return entries;
}

} // namespace pw
