#pragma once

#include "grammar/grammar.h"

namespace pw {

/// Finds from the shapes which values can be null, and on what that depends. The machine needs to know even
/// when it builds no tree, if a null ends a repetition.
class NullValues {
public:
    explicit NullValues(const Grammar& grammar);

    /// An alternative's value is null just when all of these elements are null; or, for a list, empty.
    /// Absent if it never is.
    std::optional<std::vector<const Element*>> decidingElements(const Alternative& alternative,
                                                                bool isOfNode) const;

    bool canBeNull(RuleId rule) const { return m_rules[rule]; }
    /// Of one iteration, if the element is optional or repeated.
    bool canBeNullOnce(const Element& element) const;
    bool canBeNullOrEmpty(const Element& element) const {
        return element.mayBeAbsent() || (!element.isList() && canBeNullOnce(element));
    }

private:
    bool anyCanBeNull(const std::vector<Alternative>& alternatives, bool areOfNode) const;

    IdVector<RuleId, bool> m_rules;
};

} // namespace pw
