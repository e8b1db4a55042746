#pragma once

#include "diagram/linked_diagram.h"

namespace pw {

struct Grammar;

/// A page of a rule's alternatives as tracks, with its name as shape 0. The links are rails, and join no
/// shapes.
LinkedDiagram railroadDiagram(const Grammar& grammar, Subject rule);

} // namespace pw
