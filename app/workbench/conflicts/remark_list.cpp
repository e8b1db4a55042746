#include "conflicts/remark_list.h"

#include "diagnostics/wording.h"
#include "session/session.h"

#include <QStyledItemDelegate>

namespace pw {
namespace {

constexpr int beginRole = Qt::UserRole + 1;
constexpr int endRole = Qt::UserRole + 2;

/// A tree view does not tell its delegate how wide a row is.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int padding = 6;
        const int levels = (index.parent().isValid() ? 1 : 0) + (m_view->rootIsDecorated() ? 1 : 0);
        QStyleOptionViewItem narrowed = option;
        narrowed.rect = {0, 0, m_view->viewport()->width() - (levels * m_view->indentation()), 1};
        return {narrowed.rect.width(), QStyledItemDelegate::sizeHint(narrowed, index).height() + padding};
    }

private:
    const QTreeView* m_view;
};

} // namespace

RemarkList::RemarkList(Session& session, const char* name, const QString& accessibleName)
    : m_session(session) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setItemDelegate(new WrappingDelegate(this));
    connect(this, &QTreeWidget::itemClicked, this, &RemarkList::reveal);
    connect(this, &QTreeWidget::itemActivated, this, &RemarkList::reveal);
}

void RemarkList::restart(std::shared_ptr<const Compilation> compilation) {
    clear();
    m_compilation = std::move(compilation);
}

QTreeWidgetItem* RemarkList::add(const QString& text, std::optional<Span> span, QTreeWidgetItem* parent) {
    auto* item = new QTreeWidgetItem({text});
    if (span) {
        item->setData(0, beginRole, span->begin);
        item->setData(0, endRole, span->end);
    }
    (parent != nullptr ? parent : invisibleRootItem())->addChild(item);
    return item;
}

QTreeWidgetItem* RemarkList::add(const Remark& remark, QTreeWidgetItem* parent) {
    return add(messageOf(remark), remark.span, parent);
}

void RemarkList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

void RemarkList::reveal(const QTreeWidgetItem* item) {
    if (m_compilation != m_session.compilation() || !item->data(0, beginRole).isValid()) {
        return;
    }
    const Span place{item->data(0, beginRole).toUInt(), item->data(0, endRole).toUInt()};
    if (const auto [document, span] = m_session.locate(place); document != nullptr) {
        emit m_session.revealRequested(document, span);
    }
}

} // namespace pw
