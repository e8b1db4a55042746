#include "shell/workspace.h"

#include "answers/answers_keeper.h"
#include "base/limits.h"
#include "editor/text_pane.h"
#include "export/export_dialog.h"
#include "look/icons.h"
#include "panels/automaton_panel.h"
#include "panels/grammar_panel.h"
#include "panels/input_panel.h"
#include "panels/playback_bar.h"
#include "panels/tree_panel.h"
#include "session/selector.h"
#include "shell/disk_watcher.h"
#include "shell/dock_area.h"
#include "shell/panel_dock.h"
#include "shell/panel_table.h"

#include <QApplication>
#include <QPushButton>
#include <QStatusTipEvent>
#include <QToolBar>
#include <QVBoxLayout>

namespace pw {
namespace {

/// Differs between versions of the program that have other panels.
int arrangementVersion() {
    QByteArray ids;
    for (const PanelRow& row : panelTable()) {
        ids += row.id;
    }
    return qChecksum(ids);
}

template <class Kind>
Kind* enclosing(QWidget* widget) {
    while (widget != nullptr && qobject_cast<Kind*>(widget) == nullptr) {
        widget = widget->parentWidget();
    }
    return qobject_cast<Kind*>(widget);
}

} // namespace

Workspace::Workspace(QFileSystemWatcher& files)
    : m_documents{&m_session.grammar(), &m_session.lexer(), &m_session.answers(), &m_session.input()},
      m_toolBar(new QToolBar(tr("Main"))), m_recovered(new Notice(u"recovered"_qs)), m_dockArea(new DockArea),
      m_playbackBar(new PlaybackBar(m_playback)) {
    m_session.grammar().setObjectName("grammar");
    m_session.lexer().setObjectName("lexer");
    m_session.answers().setObjectName("answers");
    m_session.input().setObjectName("input");
    m_toolBar->setIconSize({16, 16});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_recovered->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_toolBar);
    column->addWidget(m_recovered);
    column->addWidget(m_dockArea, 1);
    column->addWidget(m_playbackBar);
    new AnswersKeeper(m_session, files, this);
    addPanels();
    connect(&m_session, &Session::grammarReplaced, this, [this] { m_exportChoices = {}; });
    for (Document* document : std::as_const(m_documents)) {
        column->insertWidget(column->indexOf(m_dockArea),
                             new DiskWatcher(*document, files, maximumBytes(*document)));
    }

    connect(m_recovered->addButton(tr("Dismiss")), &QPushButton::clicked, m_recovered, &QWidget::hide);
    connect(&m_session.grammar(), &Document::savedChanged, m_recovered, &QWidget::hide);
    connect(&m_playback, &Playback::moved, this, [this] {
        if (!m_playback.epilogueStep()) {
            m_session.selector().selectStep(m_playback.results(), m_playback.step());
        }
    });
    connect(&m_session.input(), &Document::savedChanged, this, &Workspace::noteInput);
}

Workspace::~Workspace() {
    // The panels refer to the session, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void Workspace::addPanels() {
    constexpr int numberedPanels = 9;
    for (const PanelRow& row : panelTable()) {
        Panel* panel = row.make(*this);
        const auto makeRoom = [this, panel] {
            if (!panel->isVisible()) {
                unmaximise();
            }
        };
        connect(panel, &Panel::presentRequested, this, makeRoom);
        auto* dock = new PanelDock(row.id, panel, m_dockArea);
        connect(
            dock->toggleViewAction(), &QAction::toggled, this,
            [this, dock] {
                if (dock == m_maximised && dock->isHidden()) {
                    unmaximise();
                }
            },
            Qt::QueuedConnection);
        auto* command = new QAction(panel->windowTitle(), this);
        command->setObjectName(u"show-"_qs + QLatin1String(row.id));
        if (m_panels.size() < numberedPanels) {
            command->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + m_panels.size()));
        }
        connect(command, &QAction::triggered, this, makeRoom);
        connect(command, &QAction::triggered, dock, &PanelDock::takeFocus);
        m_panels << panel;
        m_docks << dock;
        m_panelCommands << command;
        m_documents << panel->documents();
    }
}

GrammarPanel& Workspace::grammarPanel() const {
    return panel<GrammarPanel>();
}

InputPanel& Workspace::inputPanel() const {
    return panel<InputPanel>();
}

AutomatonPanel& Workspace::automatonPanel() const {
    return panel<AutomatonPanel>();
}

TreePanel& Workspace::treePanel() const {
    return panel<TreePanel>();
}

QList<QAction*> Workspace::commands(Menu menu) const {
    QList<QAction*> commands = menu == Menu::Run ? m_playbackBar->actions() : QList<QAction*>();
    for (const Panel* panel : m_panels) {
        commands << panel->commands(menu);
    }
    return commands;
}

QList<Document*> Workspace::unsavedDocuments() const {
    QList<Document*> unsaved = m_documents;
    unsaved.removeIf([this](const Document* document) {
        return !document->isModified() ||
               (m_session.isTypedInput(*document) && !m_documents.front()->path().isEmpty());
    });
    return unsaved;
}

bool Workspace::isModified() const {
    return std::ranges::any_of(m_documents, [this](const Document* document) {
        return document->isModified() && !m_session.isTypedInput(*document);
    });
}

uint32_t Workspace::maximumBytes(const Document& document) const {
    return &document == &inputPanel().pane().document() ? limits::inputBytes : limits::grammarBytes;
}

void Workspace::addStrip(QWidget* strip) {
    static_cast<QVBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_toolBar) + 1, strip);
}

void Workspace::announceRecovery() {
    m_recovered->setMessage(severityIcon(Severity::Note),
                            tr("Parsewright ended before these changes were saved, and has recovered them."));
    for (DiskWatcher* watcher : findChildren<DiskWatcher*>()) {
        watcher->check();
    }
}

ExportDialog& Workspace::exportDialog() {
    if (m_exportDialog == nullptr) {
        m_exportDialog = new ExportDialog(*this);
        connect(m_exportDialog, &ExportDialog::exported, this, [this](const QString& summary) {
            QStatusTipEvent message(summary);
            QCoreApplication::sendEvent(window(), &message);
        });
    }
    return *m_exportDialog;
}

void Workspace::exportParser() {
    exportDialog().open();
}

void Workspace::exportAgain() {
    exportDialog().exportAgain();
}

void Workspace::noteInput() {
    constexpr int mostInputs = 20;
    if (const QString& path = m_session.input().path(); !path.isEmpty() && !m_inputPaths.contains(path)) {
        m_inputPaths = QStringList(path) + m_inputPaths.mid(0, mostInputs - 1);
    }
}

QByteArray Workspace::arrangement() const {
    return m_maximised != nullptr ? m_unmaximised : m_dockArea->saveState(arrangementVersion());
}

void Workspace::arrange(Layout layout, const QByteArray& arrangement) {
    QWidget* focused = focusWidget();
    m_maximised = nullptr;
    this->layout()->activate();
    if (!m_dockArea->restoreState(arrangement, arrangementVersion())) {
        arrangeDocks(*m_dockArea, m_docks, layout);
    }
    // Moving a dock hides it for a moment, which passes the focus on.
    if (focused != nullptr && focused != focusWidget()) {
        (focused->isVisible() ? focused : &grammarPanel().currentPane())->setFocus();
    }
}

void Workspace::hideFloatingPanels() {
    for (QDockWidget* dock : std::as_const(m_docks)) {
        if (dock->isFloating()) {
            dock->hide();
        }
    }
}

void Workspace::closeFocusedPanel() {
    if (auto* dock = enclosing<PanelDock>(QApplication::focusWidget())) {
        dock->close();
    }
}

void Workspace::toggleMaximised() {
    auto* focused = enclosing<PanelDock>(QApplication::focusWidget());
    if (m_maximised != nullptr || focused == nullptr || focused->isFloating()) {
        unmaximise();
        return;
    }
    m_unmaximised = arrangement();
    m_maximised = focused;
    for (QDockWidget* dock : std::as_const(m_docks)) {
        if (dock != focused && !dock->isFloating()) {
            dock->hide();
        }
    }
}

void Workspace::unmaximise() {
    if (m_maximised != nullptr) {
        arrange(Layout::Edit, m_unmaximised);
    }
}

void Workspace::moveFocus(int steps) {
    QList<PanelDock*> inSight;
    for (Panel* panel : std::as_const(m_panels)) {
        if (panel->isVisible()) {
            inSight << enclosing<PanelDock>(panel);
        }
    }
    if (!inSight.isEmpty()) {
        const qsizetype now = inSight.indexOf(enclosing<PanelDock>(QApplication::focusWidget()));
        inSight[now < 0 ? 0 : (now + inSight.size() + steps) % inSight.size()]->takeFocus();
    }
}

TextPane& Workspace::activePane() const {
    QWidget* focus = QApplication::focusWidget();
    const bool isOurs = enclosing<Workspace>(focus) == this && enclosing<PanelDock>(focus) != nullptr;
    auto* pane = enclosing<TextPane>(isOurs ? focus : focusWidget());
    return pane != nullptr ? *pane : grammarPanel().currentPane();
}

bool Workspace::isBusy() const {
    return m_session.isAnalysing() || m_session.isParsing() || m_playback.isBusy() ||
           m_session.selector().isBusy() || std::ranges::any_of(m_panels, &Panel::isBusy);
}

} // namespace pw
