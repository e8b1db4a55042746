#include "shell/workspace.h"

#include "editor/text_pane.h"
#include "panels/automaton_panel.h"
#include "panels/grammar_panel.h"
#include "panels/input_panel.h"
#include "panels/playback_bar.h"
#include "panels/problems_panel.h"
#include "panels/stack_panel.h"
#include "panels/tree_panel.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace pw {
namespace {

struct Share {
    QWidget* widget;
    int percent;
};

QSplitter* split(Qt::Orientation orientation, std::initializer_list<Share> shares) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const Share& share : shares) {
        splitter->addWidget(share.widget);
        // Larger than any minimum size, so that only the proportions count.
        sizes << share.percent * 100;
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

Workspace::Workspace()
    : m_grammar(new GrammarPanel(m_session, m_playback)), m_input(new InputPanel(m_session, m_playback)),
      m_automaton(new AutomatonPanel(m_session, m_playback)), m_tree(new TreePanel(m_session, m_playback)),
      m_playbackBar(new PlaybackBar(m_playback)) {
    auto* stack = new StackPanel(m_session, m_playback);
    connect(stack, &StackPanel::stateActivated, m_automaton, &AutomatonPanel::select);

    QSplitter* grammar = split(Qt::Vertical, {{m_grammar, 72}, {new ProblemsPanel(m_session), 28}});
    QSplitter* texts = split(Qt::Vertical, {{grammar, 72}, {m_input, 28}});
    QSplitter* run = split(Qt::Horizontal, {{m_tree, 68}, {stack, 32}});
    QSplitter* views = split(Qt::Vertical, {{m_automaton, 52}, {run, 48}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(split(Qt::Horizontal, {{texts, 38}, {views, 62}}), 1);
    column->addWidget(m_playbackBar);
}

Workspace::~Workspace() {
    // The panels refer to the session, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

TextPane& Workspace::activePane() const {
    return m_input->isAncestorOf(focusWidget()) ? m_input->pane() : m_grammar->currentPane();
}

bool Workspace::isBusy() const {
    return m_session.isAnalysing() || m_session.isParsing() || m_automaton->isBusy() || m_tree->isBusy();
}

} // namespace pw
