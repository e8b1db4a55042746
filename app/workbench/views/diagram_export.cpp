#include "views/diagram_export.h"

#include "diagram/dot.h"
#include "diagram/svg.h"
#include "graphs/diagram_view.h"
#include "look/text_look.h"
#include "session/job_runner.h"
#include "shell/prompts.h"
#include "text/text_file.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>

#include <cmath>

namespace pw {
namespace {

class DiagramExport {
    Q_DECLARE_TR_FUNCTIONS(DiagramExport)
};

void paint(const Diagram& diagram, QPaintDevice& device) {
    QPainter painter(&device);
    painter.scale(device.width() / diagram.width, device.height() / diagram.height);
    paintDiagram(painter, diagram);
}

/// At twice the size on screen, unless that is too large.
QImage imageOf(const Diagram& diagram) {
    constexpr double mostPixels = 16e6;
    constexpr double longestSide = 32000;
    const double scale = std::min({2.0, std::sqrt(mostPixels / (diagram.width * diagram.height)),
                                   longestSide / std::max(diagram.width, diagram.height)});
    QImage image(qCeil(diagram.width * scale), qCeil(diagram.height * scale), QImage::Format_RGB32);
    image.fill(Qt::white);
    paint(diagram, image);
    return image;
}

std::string pngOf(const Diagram& diagram) {
    QBuffer buffer;
    imageOf(diagram).save(&buffer, "PNG");
    return buffer.data().toStdString();
}

std::string pdfOf(const Diagram& diagram) {
    constexpr double longestPageSide = 14400;
    const double scale = std::min(1.0, longestPageSide / std::max(diagram.width, diagram.height));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize(QSizeF(diagram.width, diagram.height) * scale, QPageSize::Point, {},
                                 QPageSize::ExactMatch));
    writer.setPageMargins({});
    paint(diagram, writer);
    return buffer.data().toStdString();
}

struct FileFormat {
    QString suffix;
    std::string (*bytesOf)(const Diagram&);
};

void copy(const Diagram& diagram) {
    auto* contents = new QMimeData;
    contents->setImageData(imageOf(diagram));
    contents->setData(u"image/svg+xml"_qs, QByteArray::fromStdString(svgOf(diagram)));
    QGuiApplication::clipboard()->setMimeData(contents);
}

void save(DiagramView& view, const FileFormat& format) {
    // The view may move on while the dialog is open.
    Diagram diagram = view.diagram();
    QFileDialog dialog(&view, DiagramExport::tr("Save Picture"), {},
                       DiagramExport::tr("%1 files (*.%2)").arg(format.suffix.toUpper(), format.suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(format.suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    // A runner of its own, so that a later save does not cancel this one.
    auto* runner = new JobRunner;
    runner->setParent(&view);
    const auto finish = [&view, runner](const QString& error) {
        if (!error.isEmpty()) {
            showError(&view, error);
        }
        runner->deleteLater();
    };
    QObject::connect(runner, &JobRunner::failed, &view, finish);
    runner->start([finish, format, picture = std::move(diagram),
                   path = dialog.selectedFiles().front()](const Cancellation&) {
        QString error;
        try {
            writeTextFile(path, format.bytesOf(picture));
        } catch (const FileError& failure) {
            error = failure.message;
        }
        return [finish, error] { finish(error); };
    });
}

void showMenu(DiagramView& view, QPoint point) {
    auto* menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& name, const QString& text, const auto& command) {
        QAction* action = menu->addAction(text);
        action->setObjectName(name);
        action->setEnabled(!view.diagram().shapes.empty());
        QObject::connect(action, &QAction::triggered, &view, [&view, command] {
            if (!view.diagram().shapes.empty()) {
                command();
            }
        });
    };
    add(u"copy-picture"_qs, DiagramExport::tr("&Copy Picture"), [&view] { copy(view.diagram()); });
    menu->addSeparator();
    std::vector<FileFormat> formats{{u"svg"_qs, [](const Diagram& diagram) { return svgOf(diagram); }},
                                    {u"pdf"_qs, pdfOf},
                                    {u"png"_qs, pngOf}};
    if (isGraph(view.diagram())) {
        formats.push_back({u"dot"_qs, dotOf});
    }
    for (const FileFormat& format : formats) {
        add(u"save-"_qs + format.suffix, DiagramExport::tr("Save as %1…").arg(format.suffix.toUpper()),
            [&view, format] { save(view, format); });
    }
    menu->popup(view.viewport()->mapToGlobal(point));
}

} // namespace

void paintDiagram(QPainter& painter, const Diagram& diagram) {
    // Qt reads a list of font families as one name.
    QSvgRenderer(QByteArray::fromStdString(svgOf(diagram, codeFont().family().toStdString())))
        .render(&painter, QRectF(0, 0, diagram.width, diagram.height));
}

void addExportMenu(DiagramView& view) {
    view.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&view, &QWidget::customContextMenuRequested, &view,
                     [&view](QPoint point) { showMenu(view, point); });
}

} // namespace pw
