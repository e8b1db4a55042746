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

} // namespace

void OutlineModel::setContents(Contents contents) {
    beginResetModel();
    m_contents = std::move(contents);
    m_rows = {Row{.count = m_contents.roots.size()}};
    m_known.clear();
    endResetModel();
}

InputPlace OutlineModel::placeOf(const QModelIndex& index) const {
    const Row& row = rowAt(index);
    return {spanOf(row), row.isNode ? std::string(m_contents.outline->tree().name(*row.holder)) : ""};
}

QModelIndex OutlineModel::indexOver(const InputPlace& place) const {
    // A view lays its rows out recursively.
    constexpr int mostLevels = 64;
    QModelIndex found;
    for (int level = 0; level < mostLevels; ++level) {
        int number = 0;
        const int count = rowCount(found);
        while (number < count && !encloses(spanOf(childOf(found.internalId(), number)), place.span)) {
            ++number;
        }
        if (number == count) {
            break;
        }
        found = index(number, 0, found);
        if (const InputPlace here = placeOf(found); here.span == place.span && here.name == place.name) {
            break;
        }
    }
    return found;
}

Tree::Node OutlineModel::nodeIn(const Row& row, size_t offset) const {
    const FoldedTree& outline = *m_contents.outline;
    return row.holder ? outline.nodeOf(outline.memberOf(*row.holder, row.first + offset))
                      : m_contents.roots[row.first + offset];
}

Span OutlineModel::spanOf(const Row& row) const {
    const Tree& tree = m_contents.outline->tree();
    if (row.isNode) {
        return tree.span(*row.holder);
    }
    // Shaping can put children in any order.
    const Span first = tree.span(nodeIn(row, 0));
    const Span last = tree.span(nodeIn(row, row.count - 1));
    return {std::min(first.begin, last.begin), std::max(first.end, last.end)};
}

OutlineModel::Row OutlineModel::childOf(quintptr parent, int number) const {
    const FoldedTree& outline = *m_contents.outline;
    const Row& above = m_rows[parent];
    const size_t stride = strideOf(above.count);
    const size_t offset = number * stride;
    if (stride > 1) {
        return {parent, number, above.holder, above.first + offset, std::min(stride, above.count - offset)};
    }
    const Tree::Node node = nodeIn(above, offset);
    Row child{parent, number, node, 0, outline.sizeOf(node), true};
    if (above.holder) {
        const FoldedTree::Member member = outline.memberOf(*above.holder, above.first + offset);
        child.label = outline.tree().label(member.owner, member.position);
    }
    return child;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    const auto [known, isNew] = m_known.try_emplace({parent.internalId(), row}, m_rows.size());
    if (isNew) {
        m_rows.push_back(childOf(parent.internalId(), row));
    }
    return createIndex(row, column, known->second);
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const {
    const quintptr above = rowAt(index).parent;
    return above == 0 ? QModelIndex() : createIndex(m_rows[above].number, 0, above);
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    const size_t count = rowAt(parent).count;
    return static_cast<int>((count + strideOf(count) - 1) / strideOf(count));
}

int OutlineModel::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

QVariant OutlineModel::headerData(int /*section*/, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_contents.heading : QVariant();
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole)) {
        return {};
    }
    const Row& row = rowAt(index);
    if (role == Qt::DisplayRole) {
        return textOf(row);
    }
    constexpr uint32_t excerptColumns = 40;
    const Span span = row.count == 0 ? Span{} : spanOf(row);
    return toQString(labelText(std::string_view(*m_contents.results->input).substr(span.begin, span.size()),
                               excerptColumns));
}

QString OutlineModel::textOf(const Row& row) const {
    if (!row.isNode) {
        return tr("[%L1 to %L2]").arg(row.first + 1).arg(row.first + row.count);
    }
    const Tree& tree = m_contents.outline->tree();
    const Graph::Line line = lineOf(tree, *row.holder, *m_contents.results->input, textColumns);
    const std::string text = line.aside.empty() ? line.text : line.aside + ' ' + line.text;
    const QString labelled =
        toQString(row.label.empty() ? text : labelText(row.label, textColumns) + ": " + text);
    if (const FoldedTree::Chain* chain = m_contents.outline->chainAt(*row.holder)) {
        return tr("%1 (%2 nested)").arg(labelled, QLocale().toString(qulonglong{chain->links}));
    }
    return tree.isElided(*row.holder) ? tr("%1 (built earlier)").arg(labelled) : labelled;
}

} // namespace pw
