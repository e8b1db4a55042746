#include "views/outline_model.h"

#include "diagram/tree_diagram.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QLocale>

#include <algorithm>

namespace pw {
namespace {

constexpr uint32_t textColumns = 80;

/// How many of so many nodes one row stands for.
size_t strideOf(size_t count) {
    constexpr size_t rangeSize = 100;
    size_t stride = 1;
    while (count > stride * OutlineModel::mostRows) {
        stride *= rangeSize;
    }
    return stride;
}

/// A node, its first or last child if that has the same name, and so on down.
std::vector<Tree::Node> chainFrom(const Tree& tree, Tree::Node top, bool isLeft) {
    std::vector<Tree::Node> chain{top};
    for (auto children = tree.children(top); !children.empty(); children = tree.children(chain.back())) {
        const Tree::Node next = isLeft ? children.front() : children.back();
        if (tree.kind(next) != tree.kind(top) || tree.name(next) != tree.name(top)) {
            break;
        }
        chain.push_back(next);
    }
    return chain;
}

} // namespace

OutlineModel::OutlineModel(std::shared_ptr<const RunResults> results, std::shared_ptr<const Tree> tree,
                           std::span<const Tree::Node> roots, QString heading)
    : m_results(std::move(results)), m_tree(std::move(tree)), m_heading(std::move(heading)),
      m_places{Place{.below = roots}} {}

Span OutlineModel::spanAt(const QModelIndex& index) const {
    const Place& place = placeAt(index);
    if (place.node) {
        return m_tree->span(*place.node);
    }
    // Shaping can put children in any order.
    const Span first = m_tree->span(place.below.front());
    const Span last = m_tree->span(place.below.back());
    return {std::min(first.begin, last.begin), std::max(first.end, last.end)};
}

OutlineModel::Place OutlineModel::childOf(quintptr parent, int row) const {
    const Place& above = m_places[parent];
    const size_t stride = strideOf(above.below.size());
    const size_t first = row * stride;
    Place child{.parent = parent,
                .row = row,
                .owner = above.node ? above.node : above.owner,
                .position = first + (above.node ? 0 : above.position)};
    if (above.links > 1) {
        child.owner.reset();
    }
    if (stride == 1) {
        child.node = above.below[first];
        child.below = m_tree->children(above.below[first]);
        foldChain(child, above.below[first]);
    } else {
        child.below = above.below.subspan(first, std::min(stride, above.below.size() - first));
    }
    return child;
}

void OutlineModel::foldChain(Place& place, Tree::Node top) const {
    constexpr size_t longestShownChain = 12;
    for (const bool isLeft : {true, false}) {
        std::vector<Tree::Node> chain = chainFrom(*m_tree, top, isLeft);
        if (chain.size() <= longestShownChain) {
            continue;
        }
        const Tree::Node innermost = chain.back();
        if (isLeft) {
            std::ranges::reverse(chain);
        }
        std::vector<Tree::Node>& members = m_foldedChains.emplace_back();
        for (const Tree::Node link : chain) {
            std::span<const Tree::Node> children = m_tree->children(link);
            if (link != innermost) {
                children = children.subspan(isLeft ? 1 : 0, children.size() - 1);
            }
            members.insert(members.end(), children.begin(), children.end());
        }
        place.below = members;
        place.links = chain.size();
        return;
    }
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    const auto [known, isNew] = m_known.try_emplace({parent.internalId(), row}, m_places.size());
    if (isNew) {
        m_places.push_back(childOf(parent.internalId(), row));
    }
    return createIndex(row, column, known->second);
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const {
    const quintptr above = placeAt(index).parent;
    return above == 0 ? QModelIndex() : createIndex(m_places[above].row, 0, above);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    const size_t count = placeAt(parent).below.size();
    return static_cast<int>((count + strideOf(count) - 1) / strideOf(count));
}

int OutlineModel::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

QVariant OutlineModel::headerData(int /*section*/, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_heading : QVariant();
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    return index.isValid() && role == Qt::DisplayRole ? textOf(placeAt(index)) : QVariant();
}

QString OutlineModel::textOf(const Place& place) const {
    if (!place.node) {
        return tr("[%L1 to %L2]").arg(place.position + 1).arg(place.position + place.below.size());
    }
    const Graph::Line line = lineOf(*m_tree, *place.node, *m_results->input, textColumns);
    const std::string text = line.aside.empty() ? line.text : line.aside + ' ' + line.text;
    const std::string_view label =
        place.owner ? m_tree->label(*place.owner, static_cast<uint32_t>(place.position)) : "";
    const QString labelled = toQString(label.empty() ? text : labelText(label, textColumns) + ": " + text);
    return place.links == 1 ? labelled
                            : tr("%1 (%2 nested)").arg(labelled, QLocale().toString(qulonglong{place.links}));
}

} // namespace pw
