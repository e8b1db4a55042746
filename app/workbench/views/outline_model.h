#pragma once

#include "symbols/selection.h"
#include "views/folded_tree.h"

#include <QAbstractItemModel>

#include <map>
#include <optional>

namespace pw {

struct RunResults;

/// An outline, of which only the rows that a view asks for are ever made. Many children of one node are
/// gathered in ranges, so that no row has more than `mostRows` under it.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    static constexpr size_t mostRows = 200;

    struct Contents {
        std::shared_ptr<const RunResults> results;
        std::shared_ptr<const FoldedTree> outline;
        /// Some of the tree's.
        std::span<const Tree::Node> roots;
        QString heading;
    };

    const Contents& contents() const { return m_contents; }
    void setContents(Contents contents);
    InputPlace placeOf(const QModelIndex& index) const;
    /// The row of that name over exactly the span, or else the smallest around it, down to a limited depth.
    QModelIndex indexOver(const InputPlace& place) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// A node may stand in several places of a shaped tree, so it cannot name a row.
    struct Row {
        quintptr parent = 0;
        int number = 0;
        /// The rows under it are `count` members of this node from `first` on. Absent for the roots.
        std::optional<Tree::Node> holder;
        size_t first = 0;
        size_t count = 0;
        /// Otherwise it is a range, or the place above the roots.
        bool isNode = false;
        std::string_view label;
    };

    const Row& rowAt(const QModelIndex& index) const { return m_rows[index.internalId()]; }
    Tree::Node nodeIn(const Row& row, size_t offset) const;
    Row childOf(quintptr parent, int number) const;
    Span spanOf(const Row& row) const;
    QString textOf(const Row& row) const;

    Contents m_contents;
    mutable std::vector<Row> m_rows{Row{}};
    /// By parent and number.
    mutable std::map<std::pair<quintptr, int>, quintptr> m_known;
};

} // namespace pw
