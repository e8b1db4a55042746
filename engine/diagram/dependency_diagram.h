#pragma once

#include "diagram/linked_diagram.h"

namespace pw {

struct Grammar;

/// A rule, between those that use it and those that it uses. Throws `LayoutError`.
LinkedDiagram dependencyDiagram(const Grammar& grammar, Subject rule);

} // namespace pw
