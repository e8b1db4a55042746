#pragma once

#include "analysis/expansion.h"

#include <map>

namespace pw {

/// Turns the shapes of alternatives, and the default ones, into the shaper's steps.
class ShapeCompiler {
public:
    /// Adds the names that steps refer to.
    ShapeCompiler(const Grammar& grammar, std::vector<std::string>& names)
        : m_grammar(grammar), m_names(names) {}

    ShapeProgram ofRule(const Rule& rule, const Alternative& alternative, Expansion& expansion);
    /// Replaces the values of the elements of a group's alternative by the group's one value.
    void closeGroup(const Alternative& alternative, Expansion& expansion);

private:
    void compile(const Shape& shape, const Expansion& expansion, ShapeProgram& program);
    uint32_t numberOf(std::string_view name);

    const Grammar& m_grammar;
    std::vector<std::string>& m_names;
    std::map<std::string_view, uint32_t> m_numbers;
};

} // namespace pw
