#pragma once

#include <QAbstractTableModel>

namespace pw {

/// A flat table with fixed headings, whose subclass says how many rows there are and what they hold.
class ListModel : public QAbstractTableModel {
public:
    explicit ListModel(QStringList headings) : m_headings(std::move(headings)) {}

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : size(); }

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section)
                                                                        : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        return index.isValid() ? cell(index.row(), index.column(), role) : QVariant();
    }

protected:
    virtual int size() const = 0;
    virtual QVariant cell(int row, int column, int role) const = 0;

private:
    QStringList m_headings;
};

} // namespace pw
