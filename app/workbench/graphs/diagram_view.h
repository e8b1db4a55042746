#pragma once

#include "diagram/graph.h"
#include "diagram/linked_diagram.h"

#include <QGraphicsView>
#include <QTimer>

#include <optional>

class QThreadPool;

namespace pw {

class LinkItem;
class ShapeItem;

/// The one thread on which the window's graphs are laid out.
QThreadPool& layoutThread();

/// Shows any Diagram, with pan and zoom. Shapes are known by their indices.
class DiagramView : public QGraphicsView {
    Q_OBJECT

public:
    struct Emphasis {
        std::optional<uint32_t> selected;
        /// Where a run is.
        std::optional<uint32_t> current;
        /// The shape from which the run came to `current`.
        std::optional<uint32_t> previous;
    };

    explicit DiagramView(const QString& accessibleName);

    const Diagram& diagram() const { return m_diagram; }
    void setDiagram(Diagram diagram);
    /// Shown in place of a diagram.
    void setMessage(const QString& message);
    void setEmphasis(Emphasis emphasis);
    std::optional<uint32_t> selectedShape() const { return m_selected; }
    /// Shows as much as stays readable around a shape, now and whenever the view is resized.
    /// A zoom that the user chose is kept.
    void frame(uint32_t shape);
    void setLeastFramingZoom(double factor) { m_leastFramingZoom = factor; }
    /// Frames the shape only if it is out of sight.
    void bringIntoSight(uint32_t shape);
    /// For a new picture of the same place: the user's pan is kept, or else the shape is framed.
    void replaceDiagram(Diagram diagram, uint32_t shape);
    /// What fits at a zoom that reads well.
    Room room() const;

    bool isResizing() const { return m_resizing.isActive(); }

    double zoom() const { return transform().m11(); }
    void zoomIn();
    void zoomOut();
    void fit();
    /// In the viewport.
    QPoint centreOf(uint32_t shape) const;

signals:
    /// By a click, or by Enter.
    void shapeActivated(uint32_t shape);
    /// By a click on its handle, or by Shift+Enter.
    void shapeToggled(uint32_t shape);
    /// Once a resize has come to rest.
    void roomChanged();

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF bounds() const { return {0, 0, m_diagram.width, m_diagram.height}; }
    double fittingZoom() const;
    void setZoom(double factor);
    void zoomBy(double factor);
    void walk(int direction);

    Diagram m_diagram;
    std::vector<ShapeItem*> m_shapes;
    std::vector<LinkItem*> m_links;
    QString m_message;
    std::optional<uint32_t> m_selected;
    std::optional<uint32_t> m_framed;
    /// The shape that the keyboard is on.
    std::optional<uint32_t> m_walked;
    bool m_isZoomChosen = false;
    /// Any smaller is hard to read.
    double m_leastFramingZoom = 0.72;
    double m_magnification;
    QPoint m_pressPoint;
    QTimer m_resizing;
};

} // namespace pw
