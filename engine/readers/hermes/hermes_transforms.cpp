#include "readers/hermes/hermes_transforms.h"

#include "diagnostics/reading_problems_hermes.h"

namespace pw::hermes {
namespace {

bool isValueOf(const Sequence& head, uint32_t index) {
    return head.transform.node.empty() && head.transform.references.front().index == index;
}

Shape valueOf(const Reference& reference, std::vector<Element>& elements, const Sequence* head,
              Reporter& reporter) {
    const size_t headSize = head == nullptr ? 1 : head->items.size();
    const size_t last = elements.size() + headSize - 2;
    if (reference.index > last) {
        reporter.report(noSuchItem, reference.span, {std::to_string(reference.index), std::to_string(last)});
        return {.kind = Shape::Kind::Null, .span = reference.span};
    }
    if (head != nullptr && reference.index < headSize && !reference.isWholeOperand &&
        !isValueOf(*head, reference.index)) {
        return {.kind = Shape::Kind::Inner, .text = std::to_string(reference.index), .span = reference.span};
    }
    const size_t position = reference.index < headSize ? 0 : reference.index - headSize + 1;
    elements[position].label = "item" + std::to_string(position);
    return {.kind = Shape::Kind::Label, .text = elements[position].label, .span = reference.span};
}

Shape shapeOf(const Transform& transform, std::vector<Element>& elements, const Sequence* head,
              Reporter& reporter) {
    if (elements.empty()) {
        return {.kind = Shape::Kind::Null, .span = transform.span};
    }
    if (transform.node.empty()) {
        return valueOf(transform.references.front(), elements, nullptr, reporter);
    }
    Shape node{.kind = Shape::Kind::Node, .text = transform.node, .span = transform.span};
    std::unordered_map<std::string_view, size_t> places;
    for (const Reference& reference : transform.references) {
        const auto [place, isNew] = places.try_emplace(reference.attribute, node.parts.size());
        if (isNew) {
            node.parts.push_back(
                {.kind = Shape::Kind::Field, .text = reference.attribute, .span = reference.span});
        } else {
            reporter.report(attributeRepeated, reference.span, {excerpt(reference.attribute)});
        }
        node.parts[place->second].parts = {valueOf(reference, elements, head, reporter)};
    }
    return node;
}

} // namespace

Alternative alternativeOf(const Sequence& sequence, Macros& macros, Reporter& reporter,
                          const Sequence* head) {
    Alternative alternative{.span = sequence.span};
    for (const Item& item : sequence.items) {
        alternative.elements.push_back(macros.elementOf(item));
    }
    alternative.shape = shapeOf(sequence.transform, alternative.elements, head, reporter);
    return alternative;
}

} // namespace pw::hermes
