#pragma once

#include "teach/text_table.h"

#include <QAbstractTableModel>

class QTreeView;

namespace pw {

/// Shows a `TextTable` under its last header row. Its conflicts have an icon.
class TextTableModel : public QAbstractTableModel {
public:
    void setTable(TextTable table);
    /// A list of it, whose columns fit their first rows.
    QTreeView* makeView(const char* name, const QString& accessibleName);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    TextTable m_table{{}, {{}}};
};

} // namespace pw
