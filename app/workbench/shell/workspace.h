#pragma once

#include "panels/commands.h"
#include "session/playback.h"
#include "session/session.h"
#include "shell/layouts.h"

#include <QMainWindow>

namespace pw {

class AutomatonPanel;
class GrammarPanel;
class InputPanel;
class Panel;
class TextPane;
class TreePanel;

/// One session with its docked panels, above the playback bar.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    Session& session() { return m_session; }
    Playback& playback() { return m_playback; }
    /// In the order of the panel table.
    const QList<Panel*>& panels() const { return m_panels; }
    template <class Kind>
    Kind& panel() const {
        return *findChild<Kind*>();
    }
    GrammarPanel& grammarPanel() const;
    InputPanel& inputPanel() const;
    AutomatonPanel& automatonPanel() const;
    TreePanel& treePanel() const;
    /// Those of every panel.
    QList<QAction*> commands(Menu menu) const;

    void setLayout(Layout layout);

    /// The one with the focus, or else the grammar's.
    TextPane& activePane() const;
    /// Whether any view still waits for a result.
    bool isBusy() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    Session m_session;
    Playback m_playback{m_session};
    QMainWindow* m_dockArea;
    QList<QDockWidget*> m_docks;
    QList<Panel*> m_panels;
    QWidget* m_playbackBar;
    bool m_isArranged = false;
};

} // namespace pw
