#include "views/table_model.h"

#include "diagram/graph.h"
#include "look/colours.h"
#include "look/text_look.h"
#include "text/qt_strings.h"

#include <QGuiApplication>
#include <QPalette>

namespace pw {

void TableModel::setExcerpt(TableExcerpt excerpt) {
    beginResetModel();
    m_excerpt = std::move(excerpt);
    endResetModel();
}

QModelIndex TableModel::indexAt(GrammarTable::Position position) const {
    const auto among = [](const std::vector<uint32_t>& shown, uint32_t number) {
        const auto found = std::ranges::find(shown, number);
        return found == shown.end() ? -1 : static_cast<int>(found - shown.begin());
    };
    return index(among(m_excerpt.rows, position.row), among(m_excerpt.columns, position.column));
}

GrammarTable::Position TableModel::positionAt(const QModelIndex& index) const {
    return {m_excerpt.rows[index.row()], m_excerpt.columns[index.column()]};
}

GrammarTable::Cell TableModel::cellAt(const QModelIndex& index) const {
    return index.isValid() ? m_excerpt.table->cell(positionAt(index)) : GrammarTable::Cell();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_excerpt.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_excerpt.columns.size());
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    constexpr uint32_t headingColumns = 36;
    const bool isColumn = orientation == Qt::Horizontal;
    const std::vector<uint32_t>& shown = isColumn ? m_excerpt.columns : m_excerpt.rows;
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) ||
        static_cast<size_t>(section) >= shown.size()) {
        return {};
    }
    const QString& heading =
        (isColumn ? m_excerpt.table->columnHeadings : m_excerpt.table->rowHeadings)[shown[section]];
    return role == Qt::ToolTipRole ? plainToolTip(heading)
                                   : toQString(labelText(heading.toStdString(), headingColumns));
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    switch (role) {
    case Qt::DisplayRole: {
        const GrammarTable::Cell cell = cellAt(index);
        return cell.isConflict ? u"⚠ "_qs + cell.text : cell.text;
    }
    case Qt::ToolTipRole:
        return plainToolTip(cellAt(index).meaning);
    case Qt::AccessibleDescriptionRole:
        return cellAt(index).meaning;
    case Qt::BackgroundRole:
        return cellAt(index).isConflict ? coloursOf(QGuiApplication::palette()).errorFill : QVariant();
    default:
        return {};
    }
}

} // namespace pw
