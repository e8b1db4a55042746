#include "panels/tree_panel.h"

#include "diagram/layout.h"
#include "graphs/diagram_view.h"
#include "look/icons.h"
#include "panels/notice.h"
#include "session/playback.h"
#include "session/selector.h"
#include "session/session.h"

#include <QComboBox>
#include <QToolButton>

namespace pw {
namespace {

constexpr TreeBudget budget{.nodes = 150, .children = 24, .chain = 5};

/// Tokens that a repair put in, and Yacc's `error`.
void markMending(TreeGraph& graph, const Tree& tree) {
    for (size_t shape = 0; shape < graph.places.size(); ++shape) {
        const TreeGraph::Place& place = graph.places[shape];
        if (!place.node || tree.kind(*place.node) != Tree::Kind::Token) {
            continue;
        }
        const bool isError = tree.isErrorToken(*place.node);
        if (isError || (place.span.size() == 0 && tree.token(*place.node) != endOfInput)) {
            graph.graph.nodes[shape].figure = Figure::Alert;
            graph.graph.nodes[shape].lines[0].aside =
                isError ? "error" : TreePanel::tr("put in").toStdString();
        }
    }
}

} // namespace

TreePanel::TreePanel(Session& session, const Playback& playback)
    : Panel(tr("Tree")), m_session(session), m_playback(playback), m_kind(new QComboBox),
      m_back(addButton("back", tr("Back"))), m_view(new DiagramView(tr("Parse tree"))),
      m_layout(layoutThread()) {
    m_kind->setObjectName("treeKind");
    m_kind->setAccessibleName(tr("Kind of tree"));
    m_kind->addItems({tr("Concrete"), tr("Shaped")});
    m_back->setObjectName("treeBack");
    m_back->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_back->hide();
    addHeading(m_kind);
    addZoomButtons(m_view);
    addStaleNotice(session);
    auto* notice = new Notice(u"treeNotice"_qs);
    notice->hide();
    connect(&session, &Session::resultsChanged, notice, [notice, &session] {
        const Run* run = session.results() ? &session.results()->run : nullptr;
        const bool isAmbiguous = run != nullptr && !run->readings.all().empty();
        notice->setMessage(severityIcon(Severity::Warning),
                           isAmbiguous ? tr("One reading of several. Tree Outline has them side by side.")
                                       : tr("The input has errors, and this tree goes on past them."));
        notice->setVisible(isAmbiguous || (run != nullptr && run->isRecovered));
    });
    addBody(notice, 0);
    addBody(m_view);

    connect(&playback, &Playback::changed, this, [this] { buildTree(false); });
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { buildTree(false); });
    connect(&session.selector(), &Selector::changed, this, [this] { followSelection(true); });
    connect(m_view, &DiagramView::shapeActivated, this, &TreePanel::activate);
    connect(m_back, &QToolButton::clicked, this, [this] {
        m_path.pop_back();
        layOutTree();
    });
    for (const JobRunner* runner : {&m_building, &m_finding, &m_layout}) {
        connect(runner, &JobRunner::failed, m_view, &DiagramView::setMessage);
    }
}

void TreePanel::buildTree(bool isWhole) {
    m_finding.cancel();
    if (!m_playback.results()) {
        m_building.cancel();
        m_layout.cancel();
        m_results.reset();
        m_tree.reset();
        m_back->hide();
        m_places.clear();
        m_view->setMessage(m_session.parser()
                               ? tr("Parsing…")
                               : tr("The input's tree appears here once the grammar can run."));
        return;
    }
    const auto kind = static_cast<TreeKind>(m_kind->currentIndex());
    isWhole |= m_playback.isAtEnd() && m_playback.results()->run.nodes.all().size() <= wholeTreeNodes;
    m_building.start([this, results = m_playback.results(), step = m_playback.step(),
                      most = isWhole ? UINT32_MAX : quickTreeNodes, kind](const Cancellation&) {
        auto tree = freedInBackground(
            std::make_shared<const Tree>(results->parser->treeAfter(results->run, step, kind, most)));
        return [this, results, tree] {
            m_results = results;
            m_tree = tree;
            m_path.clear();
            layOutTree();
        };
    });
}

void TreePanel::layOutTree() {
    m_finding.cancel();
    m_back->setVisible(!m_path.empty());
    const TreeFocus focus = m_path.empty() ? TreeFocus() : m_path.back();
    m_layout.start([this, tree = m_tree, input = m_results->input, focus,
                    isMended = m_results->run.isRecovered](const Cancellation&) {
        TreeGraph graph = treeGraph(*tree, *input, focus, budget);
        if (isMended) {
            markMending(graph, *tree);
        }
        return [this, graph, diagram = layOut(graph.graph)] { showDiagram(graph, diagram); };
    });
}

void TreePanel::showDiagram(const TreeGraph& graph, const Diagram& diagram) {
    m_places = graph.places;
    if (m_places.empty()) {
        m_view->setMessage(tr("Nothing has been built yet."));
        return;
    }
    m_newestShape = m_playback.isAtEnd() ? std::nullopt : graph.lastRoot;
    m_view->setDiagram(diagram);
    m_view->setEmphasis({.current = m_newestShape});
    m_view->frame(graph.lastRoot.value_or(0));
    followSelection(false);
}

void TreePanel::followSelection(bool mayMove) {
    const Selector& selector = m_session.selector();
    if (!m_tree || m_building.isBusy() || m_layout.isBusy() || selector.isFrom(this)) {
        return;
    }
    m_finding.cancel();
    m_view->setEmphasis({.current = m_newestShape});
    const Selection& selection = selector.selectionFor(m_results->parser.get());
    if (selector.isStep() || selection.input.empty()) {
        return;
    }
    m_finding.start([this, mayMove, tree = m_tree, span = selection.input.front(),
                     name = selection.name](const Cancellation&) {
        return [this, mayMove, found = findInTree(*tree, span, name, budget)] {
            if (found && !emphasise(found->node) && mayMove) {
                m_path.assign(found->focus == TreeFocus() ? 0 : 1, found->focus);
                layOutTree();
            }
        };
    });
}

bool TreePanel::emphasise(Tree::Node node) {
    const auto found = std::ranges::find(m_places, node, &TreeGraph::Place::node);
    if (found == m_places.end()) {
        return false;
    }
    const auto shape = static_cast<uint32_t>(found - m_places.begin());
    m_view->setEmphasis({.selected = shape, .current = m_newestShape});
    m_view->bringIntoSight(shape);
    return true;
}

void TreePanel::activate(uint32_t shape) {
    // The picture is then about to be replaced, and may be of another tree.
    if (m_building.isBusy() || m_layout.isBusy()) {
        return;
    }
    const TreeGraph::Place place = m_places[shape];
    m_view->setEmphasis({.selected = shape, .current = m_newestShape});
    m_session.selector().select(
        this, m_results->parser.get(),
        InputPlace{place.span, place.node ? std::string(m_tree->name(*place.node)) : ""});
    if (place.isElided) {
        buildTree(true);
    } else if (place.unfolded) {
        m_path.push_back(*place.unfolded);
        layOutTree();
    }
}

} // namespace pw
