#pragma once

#include "diagram/diagram.h"

#include <string_view>

namespace pw {

/// Quoted, so that Graphviz shows the text as it is.
std::string dotString(std::string_view text);

/// Whether every link joins two shapes. A railroad's do not.
bool isGraph(const Diagram& diagram);
/// The nodes and edges in Graphviz's language, without their places. The diagram must be a graph.
std::string dotOf(const Diagram& diagram);

} // namespace pw
