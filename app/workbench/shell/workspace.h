#pragma once

#include "session/playback.h"
#include "session/session.h"

#include <QWidget>

namespace pw {

class AutomatonPanel;
class GrammarPanel;
class InputPanel;
class TextPane;
class TreePanel;

/// One session with its panels.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    Session& session() { return m_session; }
    Playback& playback() { return m_playback; }
    GrammarPanel& grammarPanel() const { return *m_grammar; }
    InputPanel& inputPanel() const { return *m_input; }
    AutomatonPanel& automatonPanel() const { return *m_automaton; }
    TreePanel& treePanel() const { return *m_tree; }
    QList<QAction*> playbackActions() const { return m_playbackBar->actions(); }

    /// The one with the focus, or else the grammar's.
    TextPane& activePane() const;
    /// Whether any view still waits for a result.
    bool isBusy() const;

private:
    Session m_session;
    Playback m_playback{m_session};
    GrammarPanel* m_grammar;
    InputPanel* m_input;
    AutomatonPanel* m_automaton;
    TreePanel* m_tree;
    QWidget* m_playbackBar;
};

} // namespace pw
