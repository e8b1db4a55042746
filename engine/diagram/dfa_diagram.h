#pragma once

#include "diagram/linked_diagram.h"

namespace pw {

struct Compilation;

/// A state of the lexer's automaton, which the compilation must have, with its neighbours but for the dead
/// state. Throws `LayoutError`.
LinkedDiagram dfaDiagram(const Compilation& compilation, Subject state);

} // namespace pw
