#include "readers/hermes/hermes_empties.h"

#include <algorithm>
#include <ranges>

namespace pw::hermes {
namespace {

bool isEmpty(const Alternative& alternative) {
    return alternative.elements.empty();
}

/// Spreads the knowledge that a rule can be empty to the rules that use it.
class Nullability {
public:
    explicit Nullability(const Grammar& grammar)
        : m_isNullable(grammar.rules.size()), m_uses(grammar.rules.size()) {}

    bool operator[](RuleId rule) const { return m_isNullable[rule]; }

    /// Returns whether the alternative can be empty whatever other rules do.
    bool watch(RuleId rule, const Alternative& alternative) {
        uint32_t solidCount = 0;
        for (const Element& element : alternative.elements) {
            if (element.repeat == Element::Repeat::Once) {
                ++solidCount;
                if (element.kind == Element::Kind::Rule) {
                    m_uses[element.rule].push_back(m_watched.size());
                }
            }
        }
        m_watched.emplace_back(rule, solidCount);
        return solidCount == 0;
    }

    void mark(std::vector<RuleId> rules) {
        while (!rules.empty()) {
            const RuleId rule = rules.back();
            rules.pop_back();
            if (m_isNullable[rule]) {
                continue;
            }
            m_isNullable[rule] = true;
            for (const size_t use : m_uses[rule]) {
                if (auto& [user, solidCount] = m_watched[use]; --solidCount == 0) {
                    rules.push_back(user);
                }
            }
        }
    }

private:
    IdVector<RuleId, bool> m_isNullable;
    IdVector<RuleId, std::vector<size_t>> m_uses;
    /// For each alternative, its rule and how many of its elements are not yet known to be nullable.
    std::vector<std::pair<RuleId, uint32_t>> m_watched;
};

/// Where a list's members can be empty, no text is no member.
void preferEmptyList(std::vector<Alternative>& alternatives, const Nullability& nullable) {
    const auto canBeEmpty = [&](const Element& element) {
        return element.kind == Element::Kind::Rule && nullable[element.rule];
    };
    if (alternatives.size() == 2 && isEmpty(alternatives.back()) &&
        std::ranges::all_of(alternatives.front().elements, canBeEmpty)) {
        std::swap(alternatives.front(), alternatives.back());
    }
}

} // namespace

void settleEmptyRules(Grammar& grammar, const std::vector<RuleId>& written, bool isOld) {
    IdVector<RuleId, bool> isWritten(grammar.rules.size());
    for (const RuleId rule : written) {
        isWritten[rule] = true;
    }
    Nullability nullable(grammar);
    std::vector<RuleId> nullableMacros;
    for (const RuleId rule : grammar.rules.ids()) {
        for (const Alternative& alternative : grammar.rules[rule].alternatives) {
            if (nullable.watch(rule, alternative) && !isWritten[rule]) {
                nullableMacros.push_back(rule);
            }
        }
    }
    nullable.mark(std::move(nullableMacros));
    // A `:_empty` counts only once it has proved to be needed. Later rules are mostly used by earlier ones.
    for (const RuleId id : std::views::reverse(written)) {
        Rule& rule = grammar.rules[id];
        rule.collapsesWhenEmpty = std::ranges::any_of(rule.alternatives, isEmpty);
        if (nullable[id]) {
            std::erase_if(rule.alternatives, isEmpty);
        } else if (rule.collapsesWhenEmpty) {
            nullable.mark({id});
        }
    }
    for (const RuleId rule : written) {
        grammar.rules[rule].collapsesWhenEmpty |= !isOld && nullable[rule];
    }
    for (const RuleId rule : grammar.rules.ids()) {
        if (!isWritten[rule]) {
            preferEmptyList(grammar.rules[rule].alternatives, nullable);
        }
    }
}

} // namespace pw::hermes
