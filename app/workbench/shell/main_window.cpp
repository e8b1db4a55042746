#include "shell/main_window.h"

#include "editor/text_pane.h"
#include "exercises/exercise_commands.h"
#include "lessons/course.h"
#include "lessons/presentation.h"
#include "panels/grammar_panel.h"
#include "panels/input_panel.h"
#include "rewriting/rules_panel.h"
#include "shell/activity_bar.h"
#include "shell/examples.h"
#include "shell/menus.h"
#include "shell/prompts.h"
#include "shell/welcome_page.h"
#include "shell/workspace.h"
#include "shell/workspace_tabs.h"
#include "testing/tests_panel.h"

#include <QCloseEvent>
#include <QHBoxLayout>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>
#include <QTabBar>
#include <QToolButton>

namespace pw {
namespace {

constexpr const char* geometryKey = "geometry";
constexpr const char* openKey = "open";
constexpr const char* currentKey = "current";

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

QWidget* makeButtons(const QList<QAction*>& commands) {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 0, 6, 2);
    row->setSpacing(2);
    for (QAction* command : commands) {
        auto* button = new QToolButton;
        button->setDefaultAction(command);
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    return buttons;
}

} // namespace

MainWindow::MainWindow(const QString& storeFolder)
    : m_store(storeFolder), m_tabs(new WorkspaceTabs), m_keeper(m_store, *m_tabs),
      m_files(*m_tabs, m_store, m_keeper), m_layouts(m_store.settings()),
      m_course(new Course(*m_tabs, m_files, m_store.settings())),
      m_exercises(new ExerciseCommands(*m_tabs, m_files, m_store)),
      m_presentation(new Presentation(*this, *m_tabs)), m_activity(new ActivityBar),
      m_menus(new Menus(*this, m_layouts, m_activity->stopCommand())),
      m_welcome(new WelcomePage(m_files, m_store, *m_course, *m_exercises)),
      m_lastOpen(m_store.settings().value(openKey).toStringList()),
      m_lastCurrent(m_store.settings().value(currentKey).toString()) {
    m_layouts.setParent(this);
    m_course->setParent(this);
    m_exercises->setParent(this);
    setCentralWidget(m_tabs);
    setWindowIcon(QIcon(u":/icons/parsewright.svg"_qs));
    setAcceptDrops(true);
    statusBar()->addPermanentWidget(m_activity);
    statusBar()->setSizeGripEnabled(false);
    m_tabs->setWelcomePage(m_welcome);
    m_tabs->setCornerWidget(makeButtons(m_layouts.commands()));

    connect(m_course, &Course::starting, m_layouts.commands().at(static_cast<int>(Layout::Teach)),
            &QAction::trigger);
    connect(m_tabs, &WorkspaceTabs::added, this, &MainWindow::adopt);
    connect(m_tabs, &WorkspaceTabs::currentChanged, this, &MainWindow::showCurrent);
    connect(m_tabs, &WorkspaceTabs::titleChanged, this, &MainWindow::showTitle);
    connect(m_tabs, &WorkspaceTabs::tabCloseRequested, this,
            [this](int tab) { m_files.close(*qobject_cast<Workspace*>(m_tabs->widget(tab))); });
    connect(&m_store, &Store::writeFailed, this, [this](const QString& reason) {
        statusBar()->showMessage(tr("Unsaved work would not survive a crash: %1").arg(reason));
    });

    constexpr int notingDelayMs = 1000;
    m_noting.setSingleShot(true);
    m_noting.setInterval(notingDelayMs);
    connect(&m_noting, &QTimer::timeout, this, [this] { noteOpenFiles(m_tabs->current()); });
    connect(m_tabs, &WorkspaceTabs::currentChanged, &m_noting, [this] { m_noting.start(); });
    for (const auto signal : {&WorkspaceTabs::titleChanged, &WorkspaceTabs::removed}) {
        connect(m_tabs, signal, &m_noting, [this] { m_noting.start(); });
    }

    if (!restoreGeometry(m_store.settings().value(geometryKey).toByteArray())) {
        resize(QSize(1440, 880).boundedTo(screen()->availableSize() - QSize(4, 32)));
    }
    m_files.openExample(examples().front());
}

MainWindow::~MainWindow() {
    delete m_exercises;
    // While the window can still answer the signals of their parts.
    delete m_tabs;
}

void MainWindow::recover() {
    m_keeper.recover([this](const WorkspaceState& state) { m_files.recover(state); });
}

void MainWindow::reopen() {
    const bool hasRecovered = !workspace().unsavedDocuments().isEmpty();
    Workspace* front = &workspace();
    // A file that ends the program as it opens must not do so at every start.
    m_store.settings().remove(openKey);
    m_store.settings().sync();
    for (const QString& path : std::as_const(m_lastOpen)) {
        if (QFileInfo(path).isFile() && m_files.openGrammar(path) && !hasRecovered && path == m_lastCurrent) {
            front = &workspace();
        }
    }
    m_tabs->setCurrentWidget(front);
}

void MainWindow::showWelcome() {
    m_tabs->setCurrentWidget(m_welcome);
}

Workspace& MainWindow::workspace() const {
    return *m_tabs->current();
}

void MainWindow::showEvent(QShowEvent* event) {
    // Only now is there a size for the panels to share.
    if (!event->spontaneous()) {
        showCurrent();
        if (Workspace* current = m_tabs->current()) {
            current->inputPanel().pane().setFocus();
        }
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // Asking about unsaved work turns to other tabs.
    Workspace* front = m_tabs->current();
    event->setAccepted(m_files.mayQuit());
    if (!event->isAccepted()) {
        return;
    }
    for (Workspace* open : m_tabs->workspaces()) {
        open->session().stop();
    }
    m_presentation->setChecked(false);
    m_layouts.moveTo(nullptr);
    m_keeper.finish();
    m_store.settings().setValue(geometryKey, saveGeometry());
    m_noting.stop();
    noteOpenFiles(front);
}

void MainWindow::noteOpenFiles(Workspace* front) {
    QStringList paths;
    for (Workspace* open : m_tabs->workspaces()) {
        paths << open->session().grammar().path();
    }
    m_store.settings().setValue(openKey, paths + m_exercises->openPaths());
    m_store.settings().setValue(currentKey, front != nullptr ? front->session().grammar().path() : QString());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty()) {
        // Never a move, after which the source would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that no question holds up the program that the files came from.
    QTimer::singleShot(0, this, [this, paths = localFiles(*event->mimeData())] { m_files.openFiles(paths); });
}

void MainWindow::adopt(Workspace* workspace) {
    connect(&workspace->panel<RulesPanel>(), &RulesPanel::openRequested, this,
            [this] { m_files.chooseRules(); });
    m_menus->equip(*workspace);
    connect(&workspace->session(), &Session::failed, this,
            [this](const QString& reason) { showError(this, reason); });
    connect(&workspace->session(), &Session::grammarReplaced, statusBar(), &QStatusBar::clearMessage);
    connect(&workspace->grammarPanel(), &GrammarPanel::lexerAccepted, this,
            [this](const QString& path) { m_files.openLexer(path); });
    connect(&workspace->grammarPanel(), &GrammarPanel::answersGiven, this,
            [this, session = &workspace->session()] { m_files.save(session->answers()); });
    const TestsPanel* tests = &workspace->panel<TestsPanel>();
    connect(tests, &TestsPanel::openRequested, this, [this] { m_files.chooseTests(); });
    connect(&workspace->session(), &Session::freshInputRequested, this, [this] { m_files.clearInput(); });
}

void MainWindow::showCurrent() {
    Workspace* current = m_tabs->current();
    m_menus->showCommandsOf(current);
    m_activity->setSession(current != nullptr ? &current->session() : nullptr);
    statusBar()->clearMessage();
    showTitle();
    if (isVisible()) {
        m_layouts.moveTo(current);
        // Arrow keys may be walking along the tabs.
        if (focusWidget() != m_tabs->tabBar()) {
            (current != nullptr ? &current->activePane() : m_tabs->currentWidget())->setFocus();
        }
    }
}

void MainWindow::showTitle() {
    Workspace* current = m_tabs->current();
    QString name =
        current != nullptr ? current->session().grammar().name() : m_tabs->currentWidget()->accessibleName();
    // Qt takes a single [*] for the place of the modified mark.
    setWindowTitle(name.replace(u"[*]"_qs, u"[*][*]"_qs) + u"[*]"_qs);
    setWindowModified(current != nullptr && current->isModified());
}

} // namespace pw
