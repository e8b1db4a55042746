#pragma once

#include "run/tree.h"

#include <QAbstractItemModel>

#include <deque>
#include <map>
#include <optional>

namespace pw {

struct RunResults;

/// A tree, of which only the rows that a view asks for are ever made. Many children of one node are gathered
/// in ranges, so that no row has more than `mostRows` under it. A long chain of one rule within itself is one
/// row.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    static constexpr size_t mostRows = 200;

    /// The roots are some of the tree's.
    OutlineModel(std::shared_ptr<const RunResults> results, std::shared_ptr<const Tree> tree,
                 std::span<const Tree::Node> roots, QString heading);

    /// In the input.
    Span spanAt(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// A row. A node may stand in several places of a shaped tree, so it cannot name one.
    struct Place {
        quintptr parent = 0;
        int row = 0;
        /// Absent for a range, and for the place above the roots.
        std::optional<Tree::Node> node;
        std::span<const Tree::Node> below;
        /// The node whose child it is, or whose children the range holds, and the position among them.
        std::optional<Tree::Node> owner;
        size_t position = 0;
        /// How many nested nodes it stands for. With more than one, `below` is what they all hold.
        size_t links = 1;
    };

    const Place& placeAt(const QModelIndex& index) const { return m_places[index.internalId()]; }
    Place childOf(quintptr parent, int row) const;
    void foldChain(Place& place, Tree::Node top) const;
    QString textOf(const Place& place) const;

    std::shared_ptr<const RunResults> m_results;
    std::shared_ptr<const Tree> m_tree;
    QString m_heading;
    mutable std::vector<Place> m_places;
    mutable std::deque<std::vector<Tree::Node>> m_foldedChains;
    /// By parent and row.
    mutable std::map<std::pair<quintptr, int>, quintptr> m_known;
};

} // namespace pw
