#pragma once

namespace pw {

class DiagramView;

/// Gives the view a context menu that copies its picture, and saves it as SVG, PDF, PNG or DOT.
void addExportMenu(DiagramView& view);

} // namespace pw
