#include "graphs/diagram_items.h"

#include "diagram/graph.h"
#include "look/colours.h"
#include "look/text_look.h"
#include "text/qt_strings.h"

#include <QPainter>
#include <QWidget>

namespace pw {
namespace {

using Emphasis = ShapeItem::Emphasis;

/// Room for the widest pen and the current shape's second outline.
constexpr double overhang = 5;

QPointF pointOf(Diagram::Point point) {
    return {point.x, point.y};
}

QColor lineColour(Emphasis emphasis, const Colours& colours) {
    if (emphasis == Emphasis::None) {
        return colours.line;
    }
    return emphasis == Emphasis::Current ? colours.step : colours.accent;
}

void paintText(QPainter& painter, const Diagram::Text& text, const Colours& colours) {
    static const QFont plain = [] {
        QFont font = codeFont();
        font.setPixelSize(Diagram::fontSize);
        // Hinted widths would not scale with the shapes.
        font.setHintingPreference(QFont::PreferNoHinting);
        return font;
    }();
    QFont font = plain;
    font.setBold(text.tone == Tone::Strong);
    painter.setFont(font);
    const QColor calm = text.tone == Tone::Muted ? colours.muted : colours.text;
    painter.setPen(text.tone == Tone::Alert ? colours.error : calm);
    painter.drawText(pointOf(text.origin), toQString(text.text));
}

void paintHandle(QPainter& painter, QPointF centre, Handle handle, const Colours& colours) {
    constexpr double radius = 6;
    constexpr double arm = 3;
    painter.setPen(QPen(colours.muted, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
    painter.drawLine(centre - QPointF(arm, 0), centre + QPointF(arm, 0));
    if (handle == Handle::Closed) {
        painter.drawLine(centre - QPointF(0, arm), centre + QPointF(0, arm));
    }
}

} // namespace

ShapeItem::ShapeItem(Diagram::Shape shape) : m_shape(std::move(shape)) {
    setCursor(Qt::PointingHandCursor);
    setZValue(1);
}

void ShapeItem::setEmphasis(Emphasis emphasis) {
    m_emphasis = emphasis;
    update();
}

QRectF ShapeItem::handleRect() const {
    constexpr double side = 24;
    return m_shape.handle == Handle::None ? QRectF()
                                          : QRectF(outline().right() - side, outline().top(), side, side);
}

QRectF ShapeItem::boundingRect() const {
    return outline().adjusted(-overhang, -overhang, overhang, overhang);
}

void ShapeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* widget) {
    const Colours colours = coloursOf(widget->palette());
    QPen pen(lineColour(m_emphasis, colours), m_emphasis == Emphasis::None ? 1 : 2);
    if (m_shape.isChanged) {
        pen = QPen(m_emphasis == Emphasis::None ? colours.step : pen.color(), 3);
    }
    if (m_shape.figure == Figure::Alert) {
        pen = QPen(colours.error, 2.5);
    } else if (m_shape.figure == Figure::Folded) {
        pen.setStyle(Qt::DashLine);
    }
    QColor fill = m_shape.figure == Figure::Pill ? colours.tokenFill : colours.boxFill;
    if (m_emphasis != Emphasis::None) {
        fill = m_emphasis == Emphasis::Current ? colours.stepFill : colours.accentFill;
    }
    painter->setPen(pen);
    painter->setBrush(fill);
    painter->drawRoundedRect(outline(), m_shape.radius(), m_shape.radius());
    if (m_emphasis == Emphasis::Current) {
        constexpr double gap = 3;
        painter->setPen(QPen(colours.step, 1));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(outline().adjusted(-gap, -gap, gap, gap), m_shape.radius() + gap,
                                 m_shape.radius() + gap);
    }
    for (const Diagram::Text& text : m_shape.texts) {
        paintText(*painter, text, colours);
    }
    if (m_shape.handle != Handle::None) {
        paintHandle(*painter, handleRect().center(), m_shape.handle, colours);
    }
}

LinkItem::LinkItem(Diagram::Link link) : m_link(std::move(link)), m_curve(pointOf(m_link.curve.front())) {
    const std::vector<Diagram::Point>& points = m_link.curve;
    for (size_t i = 1; i + 2 < points.size(); i += 3) {
        m_curve.cubicTo(pointOf(points[i]), pointOf(points[i + 1]), pointOf(points[i + 2]));
    }
    std::ranges::transform(m_link.head, std::back_inserter(m_head), pointOf);
    const QRectF label(m_link.label.origin.x, m_link.label.origin.y - Diagram::lineHeight,
                       columnsOf(m_link.label.text) * Diagram::columnWidth, Diagram::lineHeight);
    m_bounds = m_curve.controlPointRect().adjusted(-overhang, -overhang, overhang, overhang);
    if (!label.isEmpty()) {
        m_bounds |= label.adjusted(-overhang, 0, overhang, overhang);
    }
}

void LinkItem::setEmphasis(Emphasis emphasis) {
    m_emphasis = emphasis;
    setZValue(emphasis == Emphasis::None ? 0 : 0.5);
    update();
}

void LinkItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* widget) {
    const Colours colours = coloursOf(widget->palette());
    // A strong label marks the whole link.
    const Emphasis emphasis = m_link.label.tone == Tone::Strong ? Emphasis::Current : m_emphasis;
    const QColor colour = lineColour(emphasis, colours);
    const double width = emphasis == Emphasis::Current ? 2.4 : 1.1;
    painter->strokePath(m_curve, QPen(colour, width, m_link.isDashed ? Qt::DashLine : Qt::SolidLine));
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour);
    painter->drawPolygon(m_head);
    paintText(*painter, m_link.label, colours);
}

} // namespace pw
