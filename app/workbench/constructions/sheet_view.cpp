#include "constructions/sheet_view.h"

#include "constructions/player.h"
#include "look/colours.h"
#include "look/text_look.h"
#include "text/qt_strings.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace pw {

class SheetModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    static play::Sheet::Spot spotOf(const QModelIndex& index) {
        return {static_cast<uint32_t>(index.row()), static_cast<uint32_t>(index.column())};
    }

    const play::Construction& construction() const { return *m_construction; }
    uint32_t step() const { return m_step; }

    void follow(const Player& player) {
        m_step = player.position();
        if (m_construction != player.construction()) {
            beginResetModel();
            m_construction = player.construction();
            endResetModel();
        } else if (rowCount({}) > 0) {
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
            emit headerDataChanged(Qt::Vertical, 0, rowCount({}) - 1);
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return m_construction && !parent.isValid() ? static_cast<int>(m_construction->sheet.rows.size()) : 0;
    }

    int columnCount(const QModelIndex& parent) const override {
        return m_construction && !parent.isValid() ? static_cast<int>(m_construction->sheet.titles.size())
                                                   : 0;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const bool isTitle = orientation == Qt::Horizontal;
        if (role != Qt::DisplayRole || section < 0 || section >= (isTitle ? columnCount({}) : rowCount({}))) {
            return {};
        }
        if (isTitle) {
            return m_construction->sheet.titles[section];
        }
        while (!m_construction->sheet.rows[section].beginsGroup) {
            --section;
        }
        return data(index(section, 0), role);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole && index.isValid()
                   ? toQString(play::textAt(m_construction->sheet[spotOf(index)], m_step))
                   : QVariant();
    }

private:
    std::shared_ptr<const play::Construction> m_construction;
    uint32_t m_step = 0;
};

namespace {

class SheetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const auto& model = static_cast<const SheetModel&>(*index.model());
        CellPainter(option.font)
            .paint(*painter, option.rect, model.construction(), SheetModel::spotOf(index), model.step(),
                   coloursOf(option.palette));
    }
};

} // namespace

SheetView::SheetView(const Player& player) : m_player(player), m_model(new SheetModel(this)) {
    setModel(m_model);
    setItemDelegate(new SheetDelegate(this));
    setFont(codeFont());
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setSectionsClickable(false);
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
}

void SheetView::setSheet(SheetLayout layout) {
    m_layout = std::move(layout);
    m_model->follow(m_player);
    resizeCells();
}

void SheetView::showStep() {
    m_model->follow(m_player);
    if (m_player.construction()) {
        const play::Sheet::Spot focus = m_player.construction()->steps[m_player.position()].focus;
        const QModelIndex index =
            m_model->index(static_cast<int>(focus.row), std::max(static_cast<int>(focus.column), 1));
        const QRect cell = visualRect(index);
        // A step may add rows below its first, and the view should move seldom.
        const bool isInSight = cell.top() >= 0 && cell.bottom() + cell.height() < viewport()->height();
        scrollTo(index, isInSight ? EnsureVisible : PositionAtCenter);
    }
}

int SheetView::wholeWidth() const {
    const int names = isColumnHidden(0) ? verticalHeader()->width() : 0;
    return names + horizontalHeader()->length() + verticalScrollBar()->sizeHint().width() + 2;
}

void SheetView::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        resizeCells();
    }
}

void SheetView::resizeCells() {
    const CellPainter cells(font());
    // Otherwise each row that grows would have all the others placed again.
    setUpdatesEnabled(false);
    verticalHeader()->setDefaultSectionSize(cells.heightOf(1));
    setColumnHidden(0, false);
    for (int column = 0; column < std::ssize(m_layout.widths); ++column) {
        setColumnWidth(column, cells.widthOf(m_layout.widths[column]));
    }
    // In a sheet that must scroll sideways, the rows' names stay in sight.
    constexpr uint32_t wideSheet = 90;
    const bool isWide = horizontalHeader()->length() > cells.widthOf(wideSheet);
    verticalHeader()->setFixedWidth(isWide ? columnWidth(0) : 0);
    verticalHeader()->setVisible(isWide);
    setColumnHidden(0, isWide);
    for (int row = 0; row < std::ssize(m_layout.heights); ++row) {
        if (m_layout.heights[row] > 1) {
            setRowHeight(row, cells.heightOf(m_layout.heights[row]));
        }
    }
    setUpdatesEnabled(true);
    updateGeometries();
}

} // namespace pw
