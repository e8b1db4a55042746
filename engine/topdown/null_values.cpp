#include "topdown/null_values.h"

namespace pw {
namespace {

/// Adds the elements that must be null for the shape to be. Returns false if it cannot be.
bool addDeciding(const Shape& shape, const Alternative& alternative, bool isSpliced,
                 std::vector<const Element*>& deciding) {
    switch (shape.kind) {
    case Shape::Kind::Label: {
        const auto element = std::ranges::find(alternative.elements, shape.text, &Element::label);
        if (element == alternative.elements.end()) {
            return false;
        }
        deciding.push_back(&*element);
        return isSpliced || !element->isList();
    }
    case Shape::Kind::Node:
    case Shape::Kind::List:
    case Shape::Kind::Text:
    case Shape::Kind::Inner:
        return false;
    default:
        return std::ranges::all_of(shape.parts, [&](const Shape& part) {
            return addDeciding(part, alternative, shape.kind == Shape::Kind::Splice, deciding);
        });
    }
}

} // namespace

NullValues::NullValues(const Grammar& grammar) : m_rules(grammar.rules.size()) {
    for (bool hasGrown = grammar.nullEndsRepetition; hasGrown;) {
        hasGrown = false;
        // Rules mostly use those that come after them.
        for (size_t index = m_rules.size(); index-- > 0;) {
            const Rule& rule = grammar.rules.at(index);
            if (!m_rules.at(index) && anyCanBeNull(rule.alternatives, !rule.isHidden)) {
                m_rules.at(index) = hasGrown = true;
            }
        }
    }
}

std::optional<std::vector<const Element*>> NullValues::decidingElements(const Alternative& alternative,
                                                                        bool isOfNode) const {
    std::vector<const Element*> deciding;
    if (alternative.shape) {
        if (!addDeciding(*alternative.shape, alternative, false, deciding)) {
            return std::nullopt;
        }
    } else {
        for (const Element& element : alternative.elements) {
            if (element.hasValue()) {
                deciding.push_back(&element);
            }
        }
        if (isOfNode || deciding.size() > 1 || (deciding.size() == 1 && deciding[0]->isList())) {
            return std::nullopt;
        }
    }
    const bool isPossible =
        std::ranges::all_of(deciding, [&](const Element* element) { return canBeNullOrEmpty(*element); });
    return isPossible ? std::optional(deciding) : std::nullopt;
}

bool NullValues::canBeNullOnce(const Element& element) const {
    return element.kind == Element::Kind::Rule ? m_rules[element.rule]
                                               : anyCanBeNull(element.alternatives, false);
}

bool NullValues::anyCanBeNull(const std::vector<Alternative>& alternatives, bool areOfNode) const {
    return std::ranges::any_of(
        alternatives, [&](const Alternative& one) { return decidingElements(one, areOfNode).has_value(); });
}

} // namespace pw
