#pragma once

#include "diagram/diagram.h"

#include <QGraphicsItem>

namespace pw {

/// A diagram's shape in a scene. It takes its colours from the view as it is painted.
class ShapeItem : public QGraphicsItem {
public:
    enum class Emphasis : uint8_t { None, Selected, Current };

    explicit ShapeItem(Diagram::Shape shape);

    void setEmphasis(Emphasis emphasis);
    /// What a click must hit to work the handle. Empty without one.
    QRectF handleRect() const;
    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QRectF outline() const { return {m_shape.corner.x, m_shape.corner.y, m_shape.width, m_shape.height}; }

    Diagram::Shape m_shape;
    Emphasis m_emphasis = Emphasis::None;
};

class LinkItem : public QGraphicsItem {
public:
    explicit LinkItem(Diagram::Link link);

    const Diagram::Link& link() const { return m_link; }
    void setEmphasis(ShapeItem::Emphasis emphasis);
    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Diagram::Link m_link;
    QPainterPath m_curve;
    QPolygonF m_head;
    QRectF m_bounds;
    ShapeItem::Emphasis m_emphasis = ShapeItem::Emphasis::None;
};

} // namespace pw
