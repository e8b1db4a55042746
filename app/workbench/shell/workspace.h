#pragma once

#include "export/export_choices.h"
#include "panels/commands.h"
#include "session/playback.h"
#include "session/session.h"
#include "shell/layouts.h"

#include <QWidget>

class QFileSystemWatcher;
class QToolBar;

namespace pw {

class AutomatonPanel;
class ExportDialog;
class GrammarPanel;
class InputPanel;
class Notice;
class Panel;
class TextPane;
class TreePanel;

/// One session with its docked panels, between a toolbar and the playback bar.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(QFileSystemWatcher& files);
    ~Workspace() override;

    Session& session() { return m_session; }
    Playback& playback() { return m_playback; }
    QToolBar& toolBar() const { return *m_toolBar; }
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
    /// One to go to each panel.
    const QList<QAction*>& panelCommands() const { return m_panelCommands; }

    /// The grammar's first.
    const QList<Document*>& documents() const { return m_documents; }
    /// Those that closing would lose. A grammar's file remembers the input that was typed for it.
    QList<Document*> unsavedDocuments() const;
    /// Leaves a typed input out of account.
    bool isModified() const;
    uint32_t maximumBytes(const Document& document) const;
    /// The files that have been its input, newest first.
    const QStringList& inputPaths() const { return m_inputPaths; }
    void setInputPaths(const QStringList& paths) { m_inputPaths = paths; }
    /// Under the toolbar, as wide as the workspace.
    void addStrip(QWidget* strip);
    void announceRecovery();
    void exportParser();
    void exportAgain();
    const ExportChoices& exportChoices() const { return m_exportChoices; }
    void setExportChoices(const ExportChoices& choices) { m_exportChoices = choices; }

    /// Where the panels stand now.
    QByteArray arrangement() const;
    /// Follows the arrangement, or the layout if the arrangement is empty or is for other panels.
    void arrange(Layout layout, const QByteArray& arrangement);
    void hideFloatingPanels();
    void closeFocusedPanel();
    /// Gives the panel with the focus all the room, or brings the others back.
    void toggleMaximised();
    /// Goes round the panels in sight, forward or back.
    void moveFocus(int steps);

    /// The one with the focus, or else the grammar's.
    TextPane& activePane() const;
    /// Whether any view still waits for a result.
    bool isBusy() const;

private:
    void addPanels();
    void noteInput();
    void unmaximise();
    ExportDialog& exportDialog();

    Session m_session;
    Playback m_playback{m_session};
    QList<Document*> m_documents;
    QStringList m_inputPaths;
    QToolBar* m_toolBar;
    Notice* m_recovered;
    QMainWindow* m_dockArea;
    QList<QDockWidget*> m_docks;
    /// Null unless one has all the room. `m_unmaximised` is then where the panels stood.
    QDockWidget* m_maximised = nullptr;
    QByteArray m_unmaximised;
    QList<Panel*> m_panels;
    QList<QAction*> m_panelCommands;
    QWidget* m_playbackBar;
    ExportDialog* m_exportDialog = nullptr;
    ExportChoices m_exportChoices;
};

} // namespace pw
