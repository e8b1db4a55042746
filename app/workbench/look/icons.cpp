#include "look/icons.h"

#include "look/colours.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace pw {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(const char* name, QColor Colours::* tint) : m_tint(tint) {
        QFile file(u":/icons/%1.svg"_qs.arg(QLatin1String(name)));
        if (file.open(QIODevice::ReadOnly)) {
            m_svg = file.readAll();
        }
    }

    QIconEngine* clone() const override { return new TintedIcon(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const Colours colours = coloursOf(QGuiApplication::palette());
        QColor colour = mode == QIcon::Disabled ? colours.line : colours.*m_tint;
        if (mode == QIcon::Selected) {
            colour = QGuiApplication::palette().highlightedText().color();
        }
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1()))
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QByteArray m_svg;
    QColor Colours::* m_tint;
};

} // namespace

QIcon icon(const char* name) {
    return QIcon(new TintedIcon(name, &Colours::text));
}

QIcon severityIcon(Severity severity) {
    switch (severity) {
    case Severity::Note:
        return QIcon(new TintedIcon("note", &Colours::muted));
    case Severity::Warning:
        return QIcon(new TintedIcon("warning", &Colours::warning));
    case Severity::Error:
        break;
    }
    return QIcon(new TintedIcon("error", &Colours::error));
}

} // namespace pw
