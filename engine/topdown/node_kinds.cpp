#include "topdown/node_kinds.h"

namespace pw {
namespace {

using enum ShapeStep::Operation;

void addLabels(const Shape& shape, Labels& labels) {
    if (shape.kind == Shape::Kind::Label) {
        labels.push_back(shape.text);
    }
    for (const Shape& part : shape.parts) {
        addLabels(part, labels);
    }
}

void addCarried(const Element& group, const Labels& wanted, Labels& carried) {
    for (const Alternative& alternative :
         group.isList() ? std::span<const Alternative>() : group.alternatives) {
        for (const Element& element : alternative.elements) {
            if (std::ranges::count(wanted, element.label) > 0 &&
                std::ranges::count(carried, element.label) == 0) {
                carried.push_back(element.label);
            }
            addCarried(element, wanted, carried);
        }
    }
}

} // namespace

Labels NodeKinds::wantedIn(const Alternative& alternative, Labels wantedOutside) {
    if (alternative.shape) {
        addLabels(*alternative.shape, wantedOutside);
    }
    std::erase_if(wantedOutside, [&](std::string_view label) {
        return std::ranges::count(alternative.elements, label, &Element::label) > 0;
    });
    return wantedOutside;
}

Labels NodeKinds::carriedBy(const Element& element, const Labels& wanted) {
    Labels carried;
    addCarried(element, wanted, carried);
    return carried;
}

Expansion NodeKinds::valuesOf(const Alternative& alternative, const Labels& wanted) {
    Expansion all;
    for (const Element& element : alternative.elements) {
        if (!element.hasValue()) {
            continue;
        }
        Expansion one = Expansion::of(noSymbol, element.span);
        if (const Labels carried = carriedBy(element, wanted); !carried.empty()) {
            one.unpack(carried);
            one.values.back() = {Member};
        }
        one.labels.push_back({element.label, one.values});
        all.append(one);
    }
    return all;
}

uint32_t NodeKinds::ofRule(RuleId rule, const Alternative& alternative) {
    Expansion expansion = valuesOf(alternative, wantedIn(alternative, {}));
    return add(rule, m_shapes.ofRule(m_grammar.rules[rule], alternative, expansion));
}

uint32_t NodeKinds::ofCollapsed(RuleId rule) {
    return add(rule, {{Null}});
}

std::optional<uint32_t> NodeKinds::ofGroup(const Alternative& alternative, const Labels& carried) {
    Expansion expansion = valuesOf(alternative, wantedIn(alternative, carried));
    m_shapes.closeGroup(alternative, expansion);
    if (!carried.empty()) {
        expansion.packWith(carried);
    }
    return expansion.isPlain() ? std::nullopt : std::optional(add({}, expansion.values));
}

uint32_t NodeKinds::ofAbsent(const Labels& carried) {
    return *ofGroup({}, carried);
}

uint32_t NodeKinds::ofList(bool hasSeparator) {
    return add({}, {{Children, hasSeparator ? 2U : 1U}});
}

uint32_t NodeKinds::add(std::optional<RuleId> rule, ShapeProgram shape) {
    m_program.nodeKinds.push_back({rule, std::move(shape)});
    return static_cast<uint32_t>(m_program.nodeKinds.size()) - 1;
}

} // namespace pw
