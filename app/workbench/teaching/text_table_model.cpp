#include "teaching/text_table_model.h"

#include "look/icons.h"
#include "look/text_look.h"
#include "panels/panel.h"
#include "text/qt_strings.h"

#include <QHeaderView>
#include <QTreeView>

namespace pw {

void TextTableModel::setTable(TextTable table) {
    beginResetModel();
    m_table = std::move(table);
    m_table.header.resize(std::max<size_t>(m_table.header.size(), 1));
    endResetModel();
}

QTreeView* TextTableModel::makeView(const char* name, const QString& accessibleName) {
    constexpr int rowsMeasured = 40;
    QTreeView* view = makeListView(this, accessibleName);
    view->setObjectName(name);
    view->header()->setResizeContentsPrecision(rowsMeasured);
    view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return view;
}

int TextTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int TextTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.header.back().size());
}

QVariant TextTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole && section >= 0 && section < columnCount()
               ? toQString(m_table.header.back()[section])
               : QVariant();
}

QVariant TextTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        const QString text = toQString(m_table.rows[index.row()][index.column()]);
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }
    const std::pair<uint32_t, uint32_t> cell(index.row(), index.column());
    return role == Qt::DecorationRole && std::ranges::binary_search(m_table.conflicts, cell)
               ? severityIcon(Severity::Warning)
               : QVariant();
}

} // namespace pw
