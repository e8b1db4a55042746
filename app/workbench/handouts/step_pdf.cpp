#include "handouts/step_pdf.h"

#include "base/cancellation.h"
#include "shell/background_files.h"
#include "shell/prompts.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

namespace pw {
namespace {

class StepPdf {
    Q_DECLARE_TR_FUNCTIONS(StepPdf)
};

// In points, on a slide of 16:9.
constexpr QSizeF slideSize(960, 540);
constexpr QRectF slideHeading(30, 16, 900, 18);
constexpr QRectF slideCaption(30, 38, 900, 60);
constexpr QRectF slideBody(30, 104, 900, 416);

QFont slideFont(int size) {
    QFont font;
    font.setPixelSize(size);
    return font;
}

void paintSlideWords(QPainter& painter, const StepPages& pages, uint32_t step) {
    constexpr int counterWidth = 160;
    constexpr int smallestCaption = 9;
    painter.setFont(slideFont(12));
    painter.setPen(Qt::darkGray);
    painter.drawText(slideHeading, Qt::AlignLeft,
                     painter.fontMetrics().elidedText(pages.title, Qt::ElideRight,
                                                      qRound(slideHeading.width()) - counterWidth));
    painter.drawText(slideHeading, Qt::AlignRight,
                     StepPdf::tr("Step %1 of %2").arg(step + 1).arg(pages.count));
    painter.drawLine(slideHeading.bottomLeft(), slideHeading.bottomRight());

    const QString caption = pages.caption(step);
    painter.setPen(Qt::black);
    for (int size = 18; size >= smallestCaption; --size) {
        painter.setFont(slideFont(size));
        if (painter.boundingRect(slideCaption, Qt::TextWordWrap, caption).height() <= slideCaption.height()) {
            break;
        }
    }
    painter.drawText(slideCaption, Qt::TextWordWrap | Qt::AlignVCenter, caption);
}

} // namespace

std::string stepPdfOf(const StepPages& pages, const Cancellation& cancellation) {
    constexpr int pointsPerInch = 72;
    constexpr double largestScale = 1.6;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(pages.title);
    writer.setCreator(u"Parsewright"_qs);
    writer.setResolution(pointsPerInch);
    writer.setPageSize(QPageSize(slideSize, QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    const QSizeF size = pages.size.expandedTo({1, 1});
    const double scale =
        std::min({largestScale, slideBody.width() / size.width(), slideBody.height() / size.height()});
    QPainter painter(&writer);
    for (uint32_t step = 0; step < pages.count; ++step) {
        cancellation.throwIfRequested();
        if (step > 0) {
            writer.newPage();
        }
        paintSlideWords(painter, pages, step);
        painter.save();
        painter.translate(slideBody.center().x() - (size.width() * scale / 2), slideBody.top());
        painter.scale(scale, scale);
        pages.paint(painter, step);
        painter.restore();
    }
    painter.end();
    return buffer.data().toStdString();
}

void saveStepsAsPdf(QWidget* window, const QString& name, uint32_t count,
                    const std::function<StepPages(const Cancellation&)>& prepare) {
    if (count == 0 || count > mostStepPages) {
        showError(window,
                  count == 0
                      ? StepPdf::tr("There are no steps to save.")
                      : StepPdf::tr("A PDF has a page for each step, and at most %L1 pages. This would "
                                    "need more. Try a smaller example.")
                            .arg(mostStepPages));
        return;
    }
    const QString path = chooseFileToSave(window, StepPdf::tr("Save as PDF"), name, u"PDF"_qs, u"pdf"_qs);
    if (!path.isEmpty()) {
        saveCancellably(window, path, [&](const Cancellation& cancellation) {
            writeTextFile(path, stepPdfOf(prepare(cancellation), cancellation));
        });
    }
}

} // namespace pw
