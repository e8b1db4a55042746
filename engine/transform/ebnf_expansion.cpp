#include "transform/ebnf_expansion.h"

#include "convert/names.h"

namespace pw::transforming {
namespace {

using enum Element::Repeat;

Shape valueOf(std::string label) {
    return {Shape::Kind::Label, std::move(label)};
}

Shape listOf(std::vector<Shape> parts) {
    return {Shape::Kind::List, {}, std::move(parts)};
}

Shape membersOf(std::string label) {
    return {Shape::Kind::Splice, {}, {valueOf(std::move(label))}};
}

bool mentionsLabel(const Shape& shape, const std::string& label) {
    return (shape.kind == Shape::Kind::Label && shape.text == label) ||
           std::ranges::any_of(shape.parts, [&](const Shape& part) { return mentionsLabel(part, label); });
}

/// Whether the alternative's arrow or code may refer to a label inside the element.
bool lendsLabel(const Element& element, const Alternative& to) {
    const bool hasCode = std::ranges::count(to.elements, Element::Kind::Action, &Element::kind) > 0;
    const auto isWanted = [&](const Element& inner) {
        return (!inner.label.empty() && (hasCode || (to.shape && mentionsLabel(*to.shape, inner.label)))) ||
               lendsLabel(inner, to);
    };
    return !element.isList() && std::ranges::any_of(element.alternatives, [&](const Alternative& one) {
        return std::ranges::any_of(one.elements, isWanted);
    });
}

/// The ways through an option or a group, unless its own value would be lost that way.
std::optional<std::vector<Elements>> waysThrough(const Element& element) {
    std::vector<Elements> ways;
    for (const Alternative& alternative : element.alternatives) {
        Elements& way = ways.emplace_back(alternative.elements);
        if (!element.label.empty()) {
            if (alternative.shape || way.size() != 1 || !way[0].label.empty() || !way[0].hasValue()) {
                return std::nullopt;
            }
            way[0].label = element.label;
        }
    }
    if (element.kind != Element::Kind::Group) {
        ways.push_back({element});
        ways[0][0].repeat = Once;
    }
    if (element.repeat == Optional) {
        ways.emplace_back();
    }
    return ways;
}

bool hasInnerArrow(const Element& element) {
    bool found = false;
    forEachElement(Elements{element}, [&](const Element& inner) {
        for (const Alternative& one : inner.alternatives) {
            found |= one.shape.has_value();
        }
    });
    return found;
}

} // namespace

bool EbnfExpansion::expand(RuleId rule, const Filter& filter) {
    bool changes = false;
    Alternatives all;
    for (const Alternative& alternative : Alternatives(m_draft[rule])) {
        if (std::ranges::all_of(alternative.elements, isPlain) || (filter && !filter(alternative))) {
            all.push_back(alternative);
            continue;
        }
        changes = true;
        for (Alternative& way : multipliedOut(alternative, false)) {
            all.push_back(expanded(rule, std::move(way)));
        }
    }
    m_draft[rule] = std::move(all);
    return changes;
}

void EbnfExpansion::spellOutOperators(RuleId rule) {
    Alternatives all;
    for (const Alternative& alternative : m_draft[rule]) {
        std::ranges::move(multipliedOut(alternative, true), std::back_inserter(all));
    }
    m_draft[rule] = std::move(all);
}

bool EbnfExpansion::holdsOperator(const Element& element) const {
    bool found = false;
    forEachElement(Elements{element}, [&](const Element& inner) {
        found |= inner.kind == Element::Kind::Token && m_draft.grammar().tokens[inner.token].precedence;
    });
    return found;
}

Alternatives EbnfExpansion::multipliedOut(const Alternative& alternative, bool onlyOperators) {
    Alternatives done;
    for (Alternatives work{alternative}; !work.empty();) {
        Alternative one = std::move(work.back());
        work.pop_back();
        const auto place = std::ranges::find_if(one.elements, [&](const Element& element) {
            return !isPlain(element) && !element.isList() && !element.isOrdered &&
                   (holdsOperator(element) || (!onlyOperators && lendsLabel(element, one))) &&
                   waysThrough(element);
        });
        if (place == one.elements.end()) {
            done.push_back(std::move(one));
            continue;
        }
        const std::vector<Elements> ways = *waysThrough(*place);
        for (size_t i = ways.size(); i-- > 0;) {
            Alternative& copy = work.emplace_back(one);
            copy.span = {};
            copy.elements =
                Elements(one.elements.begin(), place) + ways[i] + Elements(place + 1, one.elements.end());
            if (i < place->alternatives.size() && !copy.precedenceToken) {
                copy.precedenceToken = place->alternatives[i].precedenceToken;
            }
            m_draft.spend(copy.elements.size());
        }
    }
    return done;
}

Alternative EbnfExpansion::expanded(RuleId owner, Alternative alternative) {
    if (std::ranges::any_of(alternative.elements,
                            [&](const Element& element) { return lendsLabel(element, alternative); })) {
        alternative = {.elements = withoutActions(alternative.elements),
                       .precedenceToken = alternative.precedenceToken};
    }
    for (Element& element : alternative.elements) {
        if (!isPlain(element)) {
            Element replacement = use(ruleFor(owner, element), element.label);
            replacement.span = element.span;
            element = std::move(replacement);
        }
    }
    return alternative;
}

RuleId EbnfExpansion::ruleFor(RuleId owner, const Element& element) {
    // Equal lists share one rule, or they would conflict wherever both can start.
    const std::string key = keyOf(m_draft.grammar(), {element});
    const bool isShared = !hasInnerArrow(element);
    if (const auto known = m_known.find(key); isShared && known != m_known.end()) {
        return known->second;
    }
    Element once = element;
    once.repeat = Once;
    once.separator.clear();
    RuleId rule{};
    if (element.repeat == Once) {
        rule = groupRule(owner, element);
    } else {
        Element member = isPlain(once) ? once : use(ruleFor(owner, once));
        member.label = std::string(1, 'x');
        if (element.isList()) {
            rule = listRule(owner, element, member);
        } else {
            rule = addRule(owner, Role::Option, member);
            m_draft[rule] = {shaped({member}, valueOf("x")), shaped({}, {Shape::Kind::Null})};
        }
    }
    if (isShared) {
        m_known[key] = rule;
    }
    return rule;
}

RuleId EbnfExpansion::groupRule(RuleId owner, const Element& group) {
    const RuleId rule = m_draft.addRule(owner, Role::Group);
    for (const Alternative& alternative : group.alternatives) {
        Elements elements = withoutActions(alternative.elements);
        std::erase_if(elements, [](const Element& element) { return !element.hasValue(); });
        std::vector<Shape> values;
        for (Element& element : elements) {
            if (!alternative.shape) {
                element.label = elements.size() == 1 ? "x" : 'x' + std::to_string(values.size() + 1);
                values.push_back(valueOf(element.label));
            }
        }
        Alternative made = m_draft.make(elements);
        made.shape = alternative.shape;
        if (!alternative.shape) {
            made = shaped(std::move(elements), values.size() == 1 ? values[0] : listOf(values));
        }
        made.precedenceToken = alternative.precedenceToken;
        m_draft[rule].push_back(std::move(made));
    }
    expand(rule);
    return rule;
}

RuleId EbnfExpansion::listRule(RuleId owner, const Element& list, Element member) {
    const Elements separator =
        expanded(owner, {.elements = symbolsOf({.elements = list.separator})}).elements;
    const Alternative none = shaped({}, listOf({}));
    const RuleId rule = addRule(owner, Role::List, member);
    const bool isSimple = list.mayBeAbsent() && separator.empty();
    if (m_recursOnRight) {
        const RuleId tail =
            isSimple ? rule : m_draft.addRule(owner, Role::Tail, m_draft.grammar().rules[rule].name);
        const Shape joined = listOf({valueOf("x"), membersOf("xs")});
        m_draft[rule] = {shaped({member, use(tail, "xs")}, joined)};
        if (list.mayBeAbsent()) {
            m_draft[rule].push_back(none);
        }
        m_draft[tail] = {shaped(separator + Elements{member, use(tail, "xs")}, joined), none};
        return rule;
    }
    const Alternative longer = shaped(Elements{use(rule, "xs")} + separator + Elements{member},
                                      listOf({membersOf("xs"), valueOf("x")}));
    m_draft[rule] = {isSimple ? none : shaped({std::move(member)}, listOf({valueOf("x")})), longer};
    if (isSimple || !list.mayBeAbsent()) {
        return rule;
    }
    const RuleId option = addRule(owner, Role::Option, use(rule));
    m_draft[option] = {shaped({use(rule, "xs")}, valueOf("xs")), none};
    return option;
}

RuleId EbnfExpansion::addRule(RuleId owner, Role role, const Element& member) {
    const Grammar& grammar = m_draft.grammar();
    const std::string name = member.kind == Element::Kind::Rule ? grammar.rules[member.rule].name
                                                                : grammar.tokens[member.token].name;
    return m_draft.addRule(owner, role, convert::isPlainName(name) ? name : "");
}

Alternative EbnfExpansion::shaped(Elements elements, Shape shape) {
    Alternative alternative = m_draft.make(std::move(elements));
    if (m_draft.hasArrows()) {
        alternative.shape = std::move(shape);
        return alternative;
    }
    for (Element& element : alternative.elements) {
        element.label.clear();
    }
    return alternative;
}

} // namespace pw::transforming
