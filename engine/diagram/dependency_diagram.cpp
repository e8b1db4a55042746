#include "diagram/dependency_diagram.h"

#include "diagram/fan.h"
#include "grammar/grammar.h"

namespace pw {

LinkedDiagram dependencyDiagram(const Grammar& grammar, Subject rule) {
    constexpr uint32_t nameColumns = 40;
    Fan fan{.centre = rule};
    for (const RuleId user : grammar.rules.ids()) {
        for (const Alternative& alternative : grammar.rules[user].alternatives) {
            forEachElement(alternative.elements, [&](const Element& element) {
                if (element.kind == Element::Kind::Rule && indexOf(user) == rule.number) {
                    fan.outgoing.try_emplace(indexOf(element.rule));
                } else if (element.kind == Element::Kind::Rule && indexOf(element.rule) == rule.number) {
                    fan.incoming.try_emplace(indexOf(user));
                }
            });
        }
    }
    fan.nodeOf = [&](uint32_t number) {
        return Graph::Node{Figure::Box,
                           {{labelText(grammar.rules[RuleId{number}].name, nameColumns),
                             number == rule.number ? Tone::Strong : Tone::Plain}}};
    };
    fan.spanOf = [&](uint32_t number) { return grammar.rules[RuleId{number}].span; };
    return layOut(fan);
}

} // namespace pw
