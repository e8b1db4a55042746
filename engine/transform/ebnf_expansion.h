#pragma once

#include "transform/draft.h"

#include <functional>
#include <map>

namespace pw::transforming {

/// Replaces groups, options and repetitions by rules, whose arrows give the same values.
class EbnfExpansion {
public:
    using Filter = std::function<bool(const Alternative&)>;

    /// A top-down parser needs its lists to recur on the right.
    EbnfExpansion(Draft& draft, bool recursOnRight) : m_draft(draft), m_recursOnRight(recursOnRight) {}

    /// In the alternatives that pass the filter, if there is one. Returns whether anything changed.
    bool expand(RuleId rule, const Filter& filter = {});
    /// Only writes out the groups and options that hold tokens with a precedence.
    void spellOutOperators(RuleId rule);

private:
    /// An alternative for each way through the elements that a rule of their own would harm.
    Alternatives multipliedOut(const Alternative& alternative, bool onlyOperators);
    bool holdsOperator(const Element& element) const;
    Alternative expanded(RuleId owner, Alternative alternative);
    RuleId ruleFor(RuleId owner, const Element& element);
    RuleId groupRule(RuleId owner, const Element& group);
    RuleId listRule(RuleId owner, const Element& list, Element member);
    RuleId addRule(RuleId owner, Role role, const Element& member);
    Alternative shaped(Elements elements, Shape shape);

    Draft& m_draft;
    bool m_recursOnRight;
    std::map<std::string, RuleId> m_known;
};

} // namespace pw::transforming
