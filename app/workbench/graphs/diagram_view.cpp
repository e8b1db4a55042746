#include "graphs/diagram_view.h"

#include "graphs/diagram_items.h"
#include "look/colours.h"
#include "look/text_look.h"
#include "views/diagram_export.h"

#include <QApplication>
#include <QKeyEvent>
#include <QThreadPool>

#include <cmath>
#include <utility>

namespace pw {
namespace {

constexpr double zoomStep = 1.25;
constexpr double leastZoom = 0.02;
constexpr double mostZoom = 4;

constexpr double comfortableZoom = 0.82;
/// Around the diagram, so that it can be dragged at any zoom.
constexpr double panningRoom = 4000;

/// Nearest to `wanted` without showing emptiness on one side while the other is cut off.
double centreWithin(double wanted, double extent, double visible) {
    return extent <= visible ? extent / 2 : std::clamp(wanted, visible / 2, extent - (visible / 2));
}

} // namespace

QThreadPool& layoutThread() {
    static QThreadPool* const pool = [] {
        auto* created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(1);
        return created;
    }();
    return *pool;
}

DiagramView::DiagramView(const QString& accessibleName) : m_magnification(magnification()) {
    setAccessibleName(accessibleName);
    setAccessibleDescription(
        tr("Arrow keys pan, + and - zoom, 0 fits, Space goes to the next node, Enter opens it, "
           "Shift+Enter expands it."));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setDragMode(QGraphicsView::ScrollHandDrag);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setResizeAnchor(QGraphicsView::AnchorViewCenter);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addExportMenu(*this);
    constexpr int restMs = 60;
    m_resizing.setSingleShot(true);
    m_resizing.setInterval(restMs);
    connect(&m_resizing, &QTimer::timeout, this, &DiagramView::roomChanged);
}

void DiagramView::setDiagram(Diagram diagram) {
    m_diagram = std::move(diagram);
    m_message.clear();
    m_framed.reset();
    m_walked.reset();
    m_selected.reset();
    m_shapes.clear();
    m_links.clear();
    scene()->clear();
    for (const Diagram::Link& link : m_diagram.links) {
        scene()->addItem(m_links.emplace_back(new LinkItem(link)));
    }
    for (const Diagram::Shape& shape : m_diagram.shapes) {
        scene()->addItem(m_shapes.emplace_back(new ShapeItem(shape)));
    }
    setSceneRect(bounds().adjusted(-panningRoom, -panningRoom, panningRoom, panningRoom));
    viewport()->update();
}

void DiagramView::setMessage(const QString& message) {
    setDiagram({});
    m_message = message;
    m_isZoomChosen = false;
}

void DiagramView::setEmphasis(Emphasis emphasis) {
    m_selected = emphasis.selected;
    const auto level = [](bool isCurrent, bool isSelected) {
        if (isCurrent) {
            return ShapeItem::Emphasis::Current;
        }
        return isSelected ? ShapeItem::Emphasis::Selected : ShapeItem::Emphasis::None;
    };
    for (uint32_t i = 0; i < m_shapes.size(); ++i) {
        m_shapes[i]->setEmphasis(level(emphasis.current == i, emphasis.selected == i));
    }
    for (LinkItem* item : m_links) {
        const Diagram::Link& link = item->link();
        item->setEmphasis(level(emphasis.previous == link.from && emphasis.current == link.to,
                                emphasis.selected == link.from));
    }
}

void DiagramView::frame(uint32_t shape) {
    if (shape >= m_shapes.size()) {
        return;
    }
    m_framed = shape;
    if (!m_isZoomChosen) {
        setZoom(std::clamp(fittingZoom(), m_leastFramingZoom * magnification(), magnification()));
    }
    const QPointF wanted = m_shapes[shape]->boundingRect().center();
    centerOn(centreWithin(wanted.x(), m_diagram.width, viewport()->width() / zoom()),
             centreWithin(wanted.y(), m_diagram.height, viewport()->height() / zoom()));
}

void DiagramView::bringIntoSight(uint32_t shape) {
    if (!viewport()->rect().contains(mapFromScene(m_shapes[shape]->boundingRect()).boundingRect())) {
        frame(shape);
    }
}

void DiagramView::replaceDiagram(Diagram diagram, uint32_t shape) {
    const bool isPanned = !m_framed && !m_shapes.empty();
    setDiagram(std::move(diagram));
    if (!isPanned || !mapToScene(viewport()->rect()).boundingRect().intersects(bounds())) {
        frame(shape);
    }
}

Room DiagramView::room() const {
    const double factor = comfortableZoom * magnification();
    return {viewport()->width() / factor, viewport()->height() / factor};
}

void DiagramView::zoomIn() {
    zoomBy(zoomStep);
}

void DiagramView::zoomOut() {
    zoomBy(1 / zoomStep);
}

void DiagramView::fit() {
    m_isZoomChosen = false;
    m_framed.reset();
    setZoom(std::min(fittingZoom(), magnification()));
    centerOn(bounds().center());
}

QPoint DiagramView::centreOf(uint32_t shape) const {
    return mapFromScene(m_shapes[shape]->boundingRect().center());
}

void DiagramView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (m_walked && hasFocus()) {
        painter->setPen(QPen(palette().text(), 0, Qt::DotLine));
        painter->drawRect(m_shapes[*m_walked]->boundingRect());
    }
    painter->save();
    painter->resetTransform();
    painter->setPen(coloursOf(palette()).muted);
    painter->drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                      m_message);
    painter->restore();
}

void DiagramView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    m_resizing.start();
    if (m_framed) {
        frame(*m_framed);
    }
}

void DiagramView::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    // A change of the magnification comes as one of the font.
    const double before = event->type() == QEvent::FontChange
                              ? std::exchange(m_magnification, magnification())
                              : magnification();
    if (before != magnification()) {
        setZoom(zoom() * magnification() / before);
        m_resizing.start();
    }
}

void DiagramView::wheelEvent(QWheelEvent* event) {
    setTransformationAnchor(QGraphicsView::AnchorUnderMouse);
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}));
    setTransformationAnchor(QGraphicsView::AnchorViewCenter);
}

void DiagramView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        zoomIn();
        break;
    case Qt::Key_Minus:
        zoomOut();
        break;
    case Qt::Key_0:
        fit();
        break;
    case Qt::Key_Space:
        walk(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_walked && !event->modifiers().testFlag(Qt::ShiftModifier)) {
            emit shapeActivated(*m_walked);
        } else if (m_walked && m_diagram.shapes[*m_walked].handle != Handle::None) {
            emit shapeToggled(*m_walked);
        }
        break;
    default:
        QGraphicsView::keyPressEvent(event);
    }
}

void DiagramView::mousePressEvent(QMouseEvent* event) {
    m_pressPoint = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    if ((event->pos() - m_pressPoint).manhattanLength() >= QApplication::startDragDistance()) {
        m_framed.reset();
        return;
    }
    const auto hit = std::ranges::find(m_shapes, itemAt(event->pos()));
    if (event->button() == Qt::LeftButton && hit != m_shapes.end()) {
        const auto shape = static_cast<uint32_t>(hit - m_shapes.begin());
        (*hit)->handleRect().contains(mapToScene(event->pos())) ? emit shapeToggled(shape)
                                                                : emit shapeActivated(shape);
    }
}

double DiagramView::fittingZoom() const {
    return std::min(viewport()->width() / (m_diagram.width + 1),
                    viewport()->height() / (m_diagram.height + 1));
}

void DiagramView::setZoom(double factor) {
    const double bounded = std::clamp(factor, leastZoom, mostZoom);
    setTransform(QTransform::fromScale(bounded, bounded));
}

void DiagramView::zoomBy(double factor) {
    m_isZoomChosen = true;
    m_framed.reset();
    setZoom(zoom() * factor);
}

void DiagramView::walk(int direction) {
    if (const size_t count = m_shapes.size(); count > 0) {
        m_walked = static_cast<uint32_t>(m_walked ? (*m_walked + count + direction) % count : 0);
        ensureVisible(m_shapes[*m_walked]);
        viewport()->update();
    }
}

} // namespace pw
