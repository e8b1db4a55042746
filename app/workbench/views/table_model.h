#pragma once

#include "views/grammar_table.h"

#include <QAbstractTableModel>

namespace pw {

/// An excerpt of a grammar's table. It stores no cell.
class TableModel : public QAbstractTableModel {
public:
    const TableExcerpt& excerpt() const { return m_excerpt; }
    void setExcerpt(TableExcerpt excerpt);
    /// Invalid if the excerpt leaves the cell out.
    QModelIndex indexAt(GrammarTable::Position position) const;
    GrammarTable::Position positionAt(const QModelIndex& index) const;
    GrammarTable::Cell cellAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    TableExcerpt m_excerpt;
};

} // namespace pw
