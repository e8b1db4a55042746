#pragma once

#include "diagram/diagram.h"

namespace pw {

inline constexpr const char* svgFonts = "DejaVu Sans Mono, Menlo, monospace";

/// A stand-alone SVG document, dark on white.
std::string svgOf(const Diagram& diagram, const std::string& fontFamily = svgFonts);
/// An `svg` element with no background, to stand in a page.
std::string svgElementOf(const Diagram& diagram);

} // namespace pw
