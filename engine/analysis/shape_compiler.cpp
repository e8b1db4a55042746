#include "analysis/shape_compiler.h"

#include <array>

namespace pw {

using enum ShapeStep::Operation;

ShapeProgram ShapeCompiler::ofRule(const Rule& rule, const Alternative& alternative, Expansion& expansion) {
    if (!alternative.shape && m_grammar.condensesByDefault) {
        return rule.isHidden ? ShapeProgram()
                             : ShapeProgram{{Children, 1}, {Sole}, {Named, numberOf(rule.name)}};
    }
    if (alternative.shape || rule.isHidden) {
        closeGroup(alternative, expansion);
    } else if (expansion.isPlain()) {
        return {};
    } else {
        expansion.gather(Node, numberOf(rule.name));
    }
    return expansion.values;
}

void ShapeCompiler::closeGroup(const Alternative& alternative, Expansion& expansion) {
    if (alternative.shape) {
        expansion.values.clear();
        compile(*alternative.shape, expansion, expansion.values);
        expansion.valueCount = 1;
    } else if (expansion.valueCount != 1) {
        expansion.gather(expansion.valueCount == 0 ? Null : List);
    }
}

void ShapeCompiler::compile(const Shape& shape, const Expansion& expansion, ShapeProgram& program) {
    if (shape.kind == Shape::Kind::Label) {
        expansion.pushLabel(shape.text, program);
        return;
    }
    if (shape.kind == Shape::Kind::Inner) {
        program.push_back({Inner, static_cast<uint32_t>(std::stoul(shape.text))});
        return;
    }
    for (const Shape& part : shape.parts) {
        compile(part, expansion, program);
    }
    constexpr std::array operations{Child, Node,    List, Splice, Text,      Null,
                                    Field, Present, Sole, Named,  Otherwise, Appended};
    ShapeStep step{operations[static_cast<size_t>(shape.kind)], 0, static_cast<uint32_t>(shape.parts.size())};
    step.operand = step.hasName() ? numberOf(shape.text) : 0;
    program.push_back(step);
}

uint32_t ShapeCompiler::numberOf(std::string_view name) {
    const auto [entry, isNew] = m_numbers.try_emplace(name, m_names.size());
    if (isNew) {
        m_names.emplace_back(name);
    }
    return entry->second;
}

} // namespace pw
