#pragma once

#include "diagram/diagram.h"

namespace pw {

/// A stand-alone SVG document, dark on white.
std::string svgOf(const Diagram& diagram,
                  const std::string& fontFamily = "DejaVu Sans Mono, Menlo, monospace");

} // namespace pw
