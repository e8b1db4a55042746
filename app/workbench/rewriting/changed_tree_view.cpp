#include "rewriting/changed_tree_view.h"

#include "diagram/layout.h"
#include "graphs/diagram_view.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "panels/line_label.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QToolButton>

#include <map>

namespace pw {
namespace {

constexpr TreeBudget budget{.nodes = 120, .children = 24};
constexpr size_t longestLeaf = 24;
constexpr size_t longestText = 30'000;

/// Returns the first that it marks.
std::optional<uint32_t> markChanges(TreeGraph& graph, const ChangedTreeView::Contents& contents,
                                    bool isAfter) {
    const Tree& tree = *contents.tree;
    std::multimap<Tree::Node, uint32_t> shapesOf;
    std::multimap<std::tuple<uint32_t, uint32_t, std::string_view>, uint32_t> shapesLike;
    const auto likenessOf = [&](Tree::Node node) {
        return std::tuple(tree.span(node).begin, tree.span(node).end, tree.name(node));
    };
    for (uint32_t shape = 0; shape < graph.places.size(); ++shape) {
        if (const std::optional<Tree::Node> node = graph.places[shape].node) {
            shapesOf.insert({*node, shape});
            shapesLike.insert({likenessOf(*node), shape});
        }
    }
    std::optional<uint32_t> first;
    const auto mark = [&](auto range) {
        for (const auto& [key, shape] : std::ranges::subrange(range.first, range.second)) {
            graph.graph.nodes[shape].isChanged = true;
            first = first.value_or(shape);
        }
    };
    for (const Firing& firing : contents.firings) {
        if (firing.after == firing.before) {
            continue;
        }
        mark(shapesOf.equal_range(isAfter ? firing.after : firing.before));
        if (!isAfter) {
            mark(shapesOf.equal_range(firing.arrived));
        } else if (firing.after >= firing.firstMade) {
            mark(std::pair(shapesOf.lower_bound(firing.firstMade), shapesOf.upper_bound(firing.after)));
        }
        // A result on the way down is copied when its children change.
        if (isAfter && contents.firings.size() > 1 && firing.arrived == firing.before &&
            !shapesOf.contains(firing.after)) {
            mark(shapesLike.equal_range(likenessOf(firing.after)));
        }
    }
    return first;
}

} // namespace

ChangedTreeView::ChangedTreeView(Side side, const QString& accessibleName)
    : m_side(side), m_heading(new LineLabel(side == Side::Before ? u"beforeHeading"_qs : u"afterHeading"_qs)),
      m_back(new QToolButton), m_view(new DiagramView(accessibleName)), m_text(new QPlainTextEdit),
      m_layout(layoutThread()) {
    m_view->setObjectName(side == Side::Before ? "treeBefore" : "treeAfter");
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_back->setIcon(icon("back"));
    m_back->setText(tr("Back"));
    m_back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_back->setAutoRaise(true);
    m_heading->setMinimumHeight(m_back->sizeHint().height());
    m_back->hide();
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 4, 0);
    row->addWidget(m_heading, 1);
    row->addWidget(m_back);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_view, 1);
    column->addWidget(m_text, 1);
    m_text->setObjectName(side == Side::Before ? "textBefore" : "textAfter");
    m_text->setAccessibleName(accessibleName);
    m_text->setFont(codeFont());
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setReadOnly(true);
    m_text->hide();

    connect(m_view, &DiagramView::shapeActivated, this, &ChangedTreeView::activate);
    connect(&m_layout, &JobRunner::failed, m_view, &DiagramView::setMessage);
    connect(m_back, &QToolButton::clicked, this, [this] {
        m_path.resize(std::max<size_t>(m_path.size(), 2) - 1);
        layOutTree();
    });
}

void ChangedTreeView::setContents(const QString& heading, Contents contents) {
    m_heading->setLine(heading);
    m_contents = std::move(contents);
    m_path.clear();
    const Tree& tree = *m_contents.tree;
    const bool isOneText = tree.roots().size() == 1 && tree.kind(tree.roots()[0]) == Tree::Kind::Text;
    const std::string_view text = isOneText ? tree.name(tree.roots()[0]) : "";
    // Emitted code reads better as text than as a leaf.
    showText(text.size() > longestLeaf ? text : "");
    layOutTree();
}

void ChangedTreeView::showText(std::string_view text) {
    m_text->setPlainText(toQString(text.substr(0, longestText)) +
                         (text.size() > longestText ? u"…"_qs : QString()));
    m_text->setVisible(!text.empty());
    m_view->setVisible(text.empty());
}

void ChangedTreeView::setMessage(const QString& heading, const QString& message) {
    m_layout.cancel();
    m_contents = {};
    m_places.clear();
    m_back->hide();
    showText({});
    m_heading->setLine(heading);
    m_view->setMessage(message);
}

void ChangedTreeView::layOutTree() {
    m_layout.start(
        [this, contents = m_contents, path = m_path, isAfter = m_side == Side::After](const Cancellation&) {
            const Tree& tree = *contents.tree;
            TreeFocus focus = path.empty() ? TreeFocus() : path.back();
            TreeGraph graph = treeGraph(tree, *contents.input, focus, budget);
            std::optional<uint32_t> change = markChanges(graph, contents, isAfter);
            const auto first = std::ranges::find_if(contents.firings, [&](const Firing& firing) {
                return contents.firings.size() == 1 || firing.after != firing.before;
            });
            if (path.empty() && !change && !graph.isComplete && first != contents.firings.end()) {
                focus = findInTree(tree, tree.span(first->before), {}, budget).value_or(TreeFind{}).focus;
                graph = treeGraph(tree, *contents.input, focus, budget);
                change = markChanges(graph, contents, isAfter);
            }
            // A firing that changes nothing still has its place.
            std::optional<uint32_t> current;
            if (contents.firings.size() == 1) {
                const auto found = std::ranges::find(graph.places, isAfter ? first->after : first->before,
                                                     &TreeGraph::Place::node);
                current = found == graph.places.end() ? change
                                                      : std::optional<uint32_t>(found - graph.places.begin());
            }
            return [this, focus, current, framed = current.value_or(change.value_or(0)),
                    places = graph.places, diagram = layOut(graph.graph)] {
                m_places = places;
                if (m_path.empty()) {
                    m_path = focus == TreeFocus() ? std::vector{focus} : std::vector{TreeFocus(), focus};
                }
                m_back->setVisible(m_path.size() > 1);
                if (places.empty()) {
                    return m_view->setMessage(tr("Nothing is left."));
                }
                m_view->setDiagram(diagram);
                m_view->setEmphasis({.current = current});
                m_view->frame(framed);
            };
        });
}

void ChangedTreeView::activate(uint32_t shape) {
    if (isBusy()) {
        return;
    }
    const TreeGraph::Place place = m_places[shape];
    m_view->setEmphasis({.selected = shape});
    if (place.node) {
        emit picked(*place.node, place.span);
    }
    if (place.unfolded) {
        m_path.push_back(*place.unfolded);
        layOutTree();
    }
}

} // namespace pw
