#include "readers/hermes/hermes_transforms.h"

#include "diagnostics/reading_problems_hermes.h"

namespace pw::hermes {
namespace {

Shape valueOf(const Reference& reference, std::vector<Element>& elements, uint32_t operandSize,
              Reporter& reporter) {
    const size_t last = elements.size() + operandSize - 2;
    if (reference.index > last) {
        reporter.report(noSuchItem, reference.span, {std::to_string(reference.index), std::to_string(last)});
        return {.kind = Shape::Kind::Null, .span = reference.span};
    }
    const uint32_t position = reference.index < operandSize ? 0 : reference.index - operandSize + 1;
    elements[position].label = "item" + std::to_string(position);
    return {.kind = Shape::Kind::Label, .text = elements[position].label, .span = reference.span};
}

Shape shapeOf(const Transform& transform, std::vector<Element>& elements, uint32_t operandSize,
              Reporter& reporter) {
    if (elements.empty()) {
        return {.kind = Shape::Kind::Null, .span = transform.span};
    }
    if (transform.node.empty()) {
        return valueOf(transform.references.front(), elements, 1, reporter);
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
        node.parts[place->second].parts = {valueOf(reference, elements, operandSize, reporter)};
    }
    return node;
}

} // namespace

Alternative alternativeOf(const Sequence& sequence, Macros& macros, Reporter& reporter,
                          uint32_t operandSize) {
    Alternative alternative{.span = sequence.span};
    for (const Item& item : sequence.items) {
        alternative.elements.push_back(macros.elementOf(item));
    }
    alternative.shape = shapeOf(sequence.transform, alternative.elements, operandSize, reporter);
    return alternative;
}

} // namespace pw::hermes
