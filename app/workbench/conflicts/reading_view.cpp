#include "conflicts/reading_view.h"

#include "diagnostics/wording.h"
#include "diagram/layout.h"
#include "explain/explanation_wording.h"
#include "graphs/diagram_view.h"
#include "look/text_look.h"
#include "panels/line_label.h"
#include "text/qt_strings.h"

#include <QGridLayout>
#include <QPushButton>

namespace pw {
namespace {

constexpr size_t mostNodes = 120;
constexpr uint32_t mostColumns = 28;

Graph graphOf(const LoweredGrammar& grammar, const SpelledReading& reading, SymbolId token) {
    Graph graph{.kind = Graph::Kind::Forest};
    std::vector<uint32_t> path;
    const size_t position = reading.position();
    for (const OutlineNode& node :
         std::span(reading.outline).first(std::min(reading.outline.size(), mostNodes))) {
        const auto [name, text] = labelOf(grammar, node, reading.example);
        Graph::Node shape{
            .figure = grammar.isToken(node.symbol) ? Figure::Pill : Figure::Box,
            .lines = {{.text = labelText(name, mostColumns), .aside = labelText(text, mostColumns)}}};
        if (node.symbol == token && node.tokens.begin == position) {
            shape.figure = Figure::Alert;
        }
        path.resize(node.depth);
        path.push_back(static_cast<uint32_t>(graph.nodes.size()));
        if (node.depth > 0) {
            graph.edges.push_back({path[node.depth - 1], path.back()});
        }
        graph.nodes.push_back(std::move(shape));
    }
    return graph;
}

} // namespace

ReadingView::ReadingView(const QString& name)
    : m_action(new LineLabel(name + u"Action"_qs)), m_input(new LineLabel(name + u"Input"_qs)),
      m_open(new QPushButton(tr("Try"))), m_tree(new DiagramView(tr("Tree of the reading"))),
      m_layout(layoutThread()) {
    QFont bold = font();
    bold.setBold(true);
    m_action->setFont(bold);
    m_input->setFont(codeFont());
    m_open->setObjectName(name + u"Open"_qs);
    m_open->setToolTip(tr("Put this example in the input, and stop the run at the conflict"));
    m_tree->setObjectName(name + u"Tree"_qs);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(m_action, 0, 0);
    grid->addWidget(m_open, 0, 1);
    grid->addWidget(m_input, 1, 0, 1, 2);
    grid->addWidget(m_tree, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(2, 1);
    connect(m_open, &QPushButton::clicked, this, &ReadingView::openRequested);
    connect(&m_layout, &JobRunner::failed, m_tree, &DiagramView::setMessage);
}

void ReadingView::setReading(const LoweredGrammar& grammar, const ExplainedConflict& conflict,
                             const SpelledReading& reading) {
    const QString action = messageOf(labelOf(grammar, reading.action, conflict.token));
    m_action->setLine(reading.action == conflict.actions.front() ? tr("%1 (the parser's choice)").arg(action)
                                                                 : action);
    m_input->setLine(toQString(reading.example.marked(reading.position())));
    m_layout.start([this, graph = graphOf(grammar, reading, conflict.token)](const Cancellation&) {
        return [this, diagram = layOut(graph)] {
            m_tree->setDiagram(diagram);
            m_tree->frame(0);
        };
    });
}

} // namespace pw
