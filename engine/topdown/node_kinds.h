#pragma once

#include "analysis/shape_compiler.h"
#include "topdown/program.h"

namespace pw {

/// Labels that a shape further out refers to.
using Labels = std::vector<std::string_view>;

/// Makes a program's kinds of node. Each element with a value builds one node, so a group whose labels are
/// wanted further out hands them up in a list.
class NodeKinds {
public:
    NodeKinds(const Grammar& grammar, Program& program)
        : m_grammar(grammar), m_program(program), m_shapes(grammar, program.shapeNames) {}

    /// What the alternative's elements must hand up.
    static Labels wantedIn(const Alternative& alternative, Labels wantedOutside);
    /// Those of `wanted` that lie inside the element.
    static Labels carriedBy(const Element& element, const Labels& wanted);

    uint32_t ofRule(RuleId rule, const Alternative& alternative);
    uint32_t ofCollapsed(RuleId rule);
    /// Absent if the node of the alternative's one element will do.
    std::optional<uint32_t> ofGroup(const Alternative& alternative, const Labels& carried);
    uint32_t ofAbsent(const Labels& carried);
    uint32_t ofList(bool hasSeparator);

private:
    static Expansion valuesOf(const Alternative& alternative, const Labels& wanted);
    uint32_t add(std::optional<RuleId> rule, ShapeProgram shape);

    const Grammar& m_grammar;
    Program& m_program;
    ShapeCompiler m_shapes;
};

} // namespace pw
