#include "views/outline_view.h"

#include "look/colours.h"
#include "look/text_look.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <deque>

namespace pw {
namespace {

/// Follows a node's name with the start of its text, muted.
class ExcerptDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        painter->save();
        painter->setFont(option.font);
        painter->setPen(option.state.testFlag(QStyle::State_Selected)
                            ? option.palette.highlightedText().color()
                            : coloursOf(option.palette).muted);
        painter->drawText(option.rect.adjusted(QStyledItemDelegate::sizeHint(option, index).width(), 0, 0, 0),
                          Qt::AlignVCenter | Qt::TextSingleLine, excerptOf(index));
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) +
               QSize(option.fontMetrics.horizontalAdvance(excerptOf(index)), 2);
    }

private:
    static QString excerptOf(const QModelIndex& index) {
        return u' ' + index.data(Qt::AccessibleDescriptionRole).toString();
    }
};

} // namespace

OutlineView::OutlineView() {
    constexpr int indentation = 14;
    setObjectName("treeOutline");
    setModel(&m_model);
    setItemDelegate(new ExcerptDelegate(this));
    setFont(codeFont());
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setIndentation(indentation);
    // A deep row is reached by scrolling sideways.
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& index) { noteChoice(index, true); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { noteChoice(index, false); });
}

void OutlineView::setContents(OutlineModel::Contents contents) {
    const QScopedValueRollback arranging(m_isArranging, true);
    const int scrolled = verticalScrollBar()->value();
    setHeaderHidden(contents.heading.isEmpty());
    setAccessibleName(contents.heading.isEmpty() ? tr("Tree Outline") : contents.heading);
    m_model.setContents(std::move(contents));
    expandSome({});
    for (const auto& [position, isOpen] : m_isOpen) {
        setExpanded(indexAtPosition(position), isOpen);
    }
    setCurrentIndex(indexAtPosition(m_current));
    executeDelayedItemsLayout();
    // Of several pieces, the newest are of most interest.
    m_current.empty() && m_isOpen.empty() && m_model.rowCount() > 1 ? scrollToBottom()
                                                                    : verticalScrollBar()->setValue(scrolled);
}

void OutlineView::forgetChoices() {
    m_isOpen.clear();
    m_current.clear();
    verticalScrollBar()->setValue(0);
}

void OutlineView::showRow(const QModelIndex& index) {
    const QScopedValueRollback arranging(m_isArranging, true);
    scheduleDelayedItemsLayout();
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent()) {
        expand(above);
    }
    const bool isInSight = viewport()->rect().intersects(visualRect(index));
    setCurrentIndex(index);
    scrollTo(index, isInSight ? EnsureVisible : PositionAtCenter);
    // Qt scrolls to a column, which here begins far to the left of a deep row.
    const int left = visualRect(index).left();
    if (index.isValid() && (left < 0 || left > viewport()->width() / 2)) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + left - (viewport()->width() / 3));
    }
}

void OutlineView::keyPressEvent(QKeyEvent* event) {
    // Qt's own would open a million rows.
    if (event->key() == Qt::Key_Asterisk) {
        expandSome(currentIndex());
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void OutlineView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (!m_isArranging && current.isValid()) {
        m_current = positionOf(current);
        emit chosen(current);
    }
}

OutlineView::Position OutlineView::positionOf(QModelIndex index) {
    Position position;
    for (; index.isValid(); index = index.parent()) {
        position.push_back(index.row());
    }
    std::ranges::reverse(position);
    return position;
}

QModelIndex OutlineView::indexAtPosition(const Position& position) const {
    QModelIndex index;
    for (const int row : position) {
        index = m_model.index(row, 0, index);
        if (!index.isValid()) {
            break;
        }
    }
    return index;
}

/// Opens the nearest rows first, up to a few screens of them.
void OutlineView::expandSome(const QModelIndex& top) {
    constexpr int rowBudget = 150;
    // With a layout pending, each expansion is only noted.
    scheduleDelayedItemsLayout();
    int rows = 0;
    for (std::deque<QModelIndex> waiting{top}; !waiting.empty() && rows < rowBudget; waiting.pop_front()) {
        const QModelIndex parent = waiting.front();
        expand(parent);
        for (int row = 0; row < m_model.rowCount(parent); ++row, ++rows) {
            waiting.push_back(m_model.index(row, 0, parent));
        }
    }
}

void OutlineView::noteChoice(const QModelIndex& index, bool isOpen) {
    if (!m_isArranging) {
        m_isOpen[positionOf(index)] = isOpen;
    }
}

} // namespace pw
