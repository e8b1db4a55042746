#pragma once

#include "diagram/linked_diagram.h"

namespace pw {

struct Grammar;
struct Rule;

/// A page of a rule's alternatives as tracks, with its name as shape 0. The links are rails, and join no
/// shapes. A sequence that is wider than the room goes on in further rows.
LinkedDiagram railroadDiagram(const Grammar& grammar, const Subject& rule, Room room);

/// The page that has the alternative around a span.
uint32_t railroadPageOf(const Rule& rule, Span span);

} // namespace pw
