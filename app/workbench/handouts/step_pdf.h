#pragma once

#include <QSizeF>
#include <QString>

#include <functional>
#include <string>

class QPainter;
class QWidget;

namespace pw {

class Cancellation;

/// The most pages of one PDF.
inline constexpr uint32_t mostStepPages = 1000;

/// Slides, one for each step. The functions are called off the window's thread, for each step in turn.
struct StepPages {
    QString title;
    uint32_t count = 0;
    /// The room that the largest step needs. It gives all pages one scale and one origin, so nothing jumps.
    QSizeF size;
    /// Plain text, above the picture.
    std::function<QString(uint32_t step)> caption;
    /// Paints dark on white within `size`, from (0, 0). See `paintDiagram` in views/diagram_export.h.
    std::function<void(QPainter&, uint32_t step)> paint;
};

/// The count must be from 1 to `mostStepPages`. Throws `Cancelled`.
std::string stepPdfOf(const StepPages& pages, const Cancellation& cancellation);

/// Refuses more than `mostStepPages` steps. Otherwise it asks for a file named after `name`, then calls
/// `prepare` and writes the PDF off the window's thread, behind a dialog that can cancel.
void saveStepsAsPdf(QWidget* window, const QString& name, uint32_t count,
                    const std::function<StepPages(const Cancellation&)>& prepare);

} // namespace pw
