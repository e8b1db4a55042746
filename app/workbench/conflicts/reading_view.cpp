#include "conflicts/reading_view.h"

#include "diagnostics/wording.h"
#include "diagram/layout.h"
#include "diagram/reading_graph.h"
#include "explain/explanation_wording.h"
#include "graphs/diagram_view.h"
#include "look/text_look.h"
#include "text/qt_strings.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace pw {
namespace {

constexpr int mostLabelCharacters = 240;

} // namespace

ReadingView::ReadingView(const QString& name)
    : m_action(makePlainLabel("readingAction")), m_input(makePlainLabel("readingInput")),
      m_open(new QPushButton(tr("Try"))), m_keep(new QPushButton(tr("Keep as Test"))),
      m_tree(new DiagramView(tr("Tree of the reading"))), m_layout(layoutThread()) {
    QFont bold = font();
    bold.setBold(true);
    m_action->setFont(bold);
    m_input->setFont(codeFont());
    m_open->setObjectName(name + u"Open"_qs);
    m_open->setToolTip(tr("Put this example in the input, and stop the run at the conflict"));
    m_keep->setObjectName(name + u"Keep"_qs);
    m_keep->setToolTip(tr("Keep this example as a test of what the parser now makes of it"));
    m_tree->setObjectName(name + u"Tree"_qs);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(m_action, 0, 0, 1, 3);
    grid->addWidget(m_tree, 1, 0, 1, 3);
    grid->addWidget(m_input, 2, 0, 1, 3);
    grid->addWidget(m_open, 3, 0);
    grid->addWidget(m_keep, 3, 1);
    grid->setColumnStretch(2, 1);
    // The whole of a reading matters more than the size of its labels.
    m_tree->setLeastFramingZoom(0.45);
    grid->setRowStretch(1, 1);
    connect(m_open, &QPushButton::clicked, this, &ReadingView::openRequested);
    connect(&m_layout, &JobRunner::failed, m_tree, &DiagramView::setMessage);
}

void ReadingView::setReading(const LoweredGrammar& grammar, const ExplainedConflict& conflict,
                             const SpelledReading& reading, bool forks) {
    const QString action = messageOf(labelOf(grammar, reading.action, conflict.token));
    m_action->setText(!forks && reading.action == conflict.actions.front()
                          ? tr("%1 (the parser's choice)").arg(action)
                          : action);
    m_input->setText(shortened(toQString(reading.example.marked(reading.position())), mostLabelCharacters));
    m_keep->setEnabled(reading.example.isInput);
    m_keep->disconnect(this);
    connect(m_keep, &QPushButton::clicked, this,
            [this, input = reading.example.text] { emit keepRequested(m_input->text(), input); });
    m_layout.start([this, graph = readingGraph(grammar, reading, conflict.token)](const Cancellation&) {
        return [this, graph, diagram = layOut(graph)] {
            const auto marked = std::ranges::find(graph.nodes, Figure::Alert, &Graph::Node::figure);
            m_tree->setDiagram(diagram);
            m_tree->frame(marked == graph.nodes.end() ? 0
                                                      : static_cast<uint32_t>(marked - graph.nodes.begin()));
        };
    });
}

} // namespace pw
