#pragma once

class QPainter;

namespace pw {

class DiagramView;
struct Diagram;

/// At its own size from (0, 0), and dark on white whatever the theme. Any thread may call it.
void paintDiagram(QPainter& painter, const Diagram& diagram);

/// Gives the view a context menu that copies its picture, and saves it as SVG, PDF, PNG or DOT.
void addExportMenu(DiagramView& view);

} // namespace pw
