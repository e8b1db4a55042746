#include "shell/main_window.h"

#include "editor/code_editor.h"
#include "editor/large_text_view.h"
#include "editor/text_pane.h"
#include "graphs/diagram_view.h"
#include "look/colours.h"
#include "look/icons.h"
#include "output/summary.h"
#include "panels/automaton_panel.h"
#include "panels/grammar_panel.h"
#include "panels/input_panel.h"
#include "panels/tree_panel.h"
#include "shell/examples.h"
#include "shell/export_dialog.h"
#include "shell/grammar_options.h"
#include "shell/panel_table.h"
#include "shell/prompts.h"
#include "shell/workspace.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace pw {
namespace {

constexpr QStringView geometryKey = u"window/geometry";
constexpr QStringView themeKey = u"window/theme";

QString statusOf(const Session& session) {
    const Compilation& compilation = *session.compilation();
    if (compilation.analysis() == nullptr) {
        return session.isStale()
                   ? MainWindow::tr("The grammar has errors. The views show its last version that worked.")
                   : MainWindow::tr("The grammar has errors");
    }
    return summaryOf(compilation);
}

} // namespace

MainWindow::MainWindow()
    : m_workspace(new Workspace), m_files(m_workspace->session(), this),
      m_exportDialog(new ExportDialog(m_workspace->session(), this)), m_summary(new QLabel) {
    setCentralWidget(m_workspace);
    setWindowIcon(QIcon(u":/icons/parsewright.svg"_qs));
    setContextMenuPolicy(Qt::NoContextMenu);
    m_summary->setObjectName("summary");
    m_summary->setContentsMargins(0, 0, 8, 0);
    statusBar()->addPermanentWidget(m_summary);
    statusBar()->setSizeGripEnabled(false);

    QToolBar* toolBar = addToolBar(tr("Main"));
    toolBar->setMovable(false);
    toolBar->setIconSize({16, 16});
    toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addFileMenu(*toolBar);
    addEditMenu();
    addViewMenu();
    addGoMenu();
    menuBar()->addMenu(tr("&Run"))->addActions(m_workspace->commands(Menu::Run));
    addHelpMenu();

    Session& session = m_workspace->session();
    for (const Document* document : {&session.grammar(), &session.lexer()}) {
        connect(document, &Document::statusChanged, this, &MainWindow::showTitle);
    }
    connect(&session, &Session::activityChanged, this, &MainWindow::showSummary);
    connect(&session, &Session::failed, this, [this](const QString& reason) { showError(this, reason); });
    connect(&session, &Session::grammarReplaced, statusBar(), &QStatusBar::clearMessage);
    connect(m_exportDialog, &ExportDialog::exported, this,
            [this](const QString& summary) { statusBar()->showMessage(summary); });
    connect(&m_workspace->grammarPanel(), &GrammarPanel::lexerAccepted, this,
            [this](const QString& path) { m_files.openLexer(path); });

    if (!restoreGeometry(QSettings().value(geometryKey.toString()).toByteArray())) {
        resize(QSize(1440, 880).boundedTo(screen()->availableSize() - QSize(4, 32)));
    }
    m_files.openExample(examples().front());
    m_workspace->inputPanel().pane().setFocus();
}

MainWindow::~MainWindow() {
    // While the window can still answer the signals of their parts.
    delete m_exportDialog;
    delete m_workspace;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    Session& session = m_workspace->session();
    event->setAccepted(m_files.mayDiscard({&session.grammar(), &session.lexer(), &session.input()}));
    QSettings().setValue(geometryKey.toString(), saveGeometry());
}

void MainWindow::addFileMenu(QToolBar& toolBar) {
    Session& session = m_workspace->session();
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const auto add = [&](const char* name, const QString& text, const QKeySequence& shortcut, auto command) {
        QAction* action = menu->addAction(text, shortcut, this, command);
        action->setObjectName(name);
        return action;
    };
    add("new", tr("&New Grammar"), QKeySequence::New, [this] { m_files.newGrammar(newGrammars().front()); });
    QMenu* formatMenu = menu->addMenu(tr("New Grammar in &Format"));
    for (const Example& outline : newGrammars()) {
        formatMenu->addAction(outline.title, this, [this, outline] { m_files.newGrammar(outline); });
    }
    QAction* open =
        add("open", tr("&Open Grammar…"), QKeySequence::Open, [this] { m_files.chooseGrammar(); });
    QMenu* exampleMenu = menu->addMenu(icon("examples"), tr("Exa&mples"));
    for (const Example& example : examples()) {
        exampleMenu->addAction(example.title, this, [this, example] { m_files.openExample(example); });
    }
    menu->addSeparator();
    QAction* openLexer =
        add("openLexer", tr("Open &Lexer…"), Qt::CTRL | Qt::Key_L, [this] { m_files.chooseLexer(); });
    QAction* closeLexer = add("closeLexer", tr("&Close Lexer"), {}, [this] { m_files.closeLexer(); });
    menu->addSeparator();
    add("newInput", tr("Ne&w Input"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] { m_files.clearInput(); });
    QAction* openInput =
        add("openInput", tr("Open &Input…"), Qt::CTRL | Qt::Key_I, [this] { m_files.chooseInput(); });
    add("saveInputAs", tr("Save In&put As…"), {}, [this, &session] { m_files.saveAs(session.input()); });
    menu->addSeparator();
    QAction* save = add("save", tr("&Save"), QKeySequence::Save, [this] { m_files.saveAll(); });
    add("saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [this] { m_files.saveAs(m_workspace->grammarPanel().currentPane().document()); });
    QAction* exportParser =
        add("exportParser", tr("&Export Parser…"), Qt::CTRL | Qt::Key_E, [this] { m_exportDialog->open(); });
    menu->addActions(m_workspace->commands(Menu::File));
    menu->addSeparator();
    add("quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); })->setMenuRole(QAction::QuitRole);

    connect(&session, &Session::formatChanged, this,
            [openLexer, &session] { openLexer->setEnabled(session.format() == Format::Yacc); });
    connect(&session.lexer(), &Document::wasReset, this,
            [closeLexer, &session] { closeLexer->setEnabled(session.hasLexer()); });

    open->setIcon(icon("open"));
    openInput->setIcon(icon("input"));
    save->setIcon(icon("save"));
    exportParser->setIcon(icon("export"));
    toolBar.addActions({open, openInput, save, exampleMenu->menuAction()});
    qobject_cast<QToolButton*>(toolBar.widgetForAction(exampleMenu->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    toolBar.addSeparator();
    toolBar.addWidget(new GrammarOptions(session));
    toolBar.addSeparator();
    toolBar.addAction(exportParser);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    const auto add = [&](const QString& text, QKeySequence::StandardKey shortcut, auto command) {
        menu->addAction(text, shortcut, this, [this, command] { command(m_workspace->activePane()); });
    };
    add(tr("&Undo"), QKeySequence::Undo, [](TextPane& pane) { pane.document().history().undo(); });
    add(tr("&Redo"), QKeySequence::Redo, [](TextPane& pane) { pane.document().history().redo(); });
    menu->addSeparator();
    add(tr("Cu&t"), QKeySequence::Cut, [](TextPane& pane) { pane.editor().cut(); });
    add(tr("&Copy"), QKeySequence::Copy,
        [](TextPane& pane) { pane.isReadOnly() ? pane.largeView().copy() : pane.editor().copy(); });
    add(tr("&Paste"), QKeySequence::Paste, [](TextPane& pane) {
        if (!pane.isReadOnly()) {
            pane.editor().paste();
        }
    });
    add(tr("Select &All"), QKeySequence::SelectAll,
        [](TextPane& pane) { pane.isReadOnly() ? pane.largeView().selectAll() : pane.editor().selectAll(); });
    menu->addActions(m_workspace->commands(Menu::Edit));
}

void MainWindow::addViewMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    for (qsizetype row = 0; row < m_workspace->panels().size(); ++row) {
        Panel* panel = m_workspace->panels()[row];
        menu->addAction(panel->windowTitle(), panel, &Panel::present)
            ->setObjectName(u"show-"_qs + QLatin1String(panelTable()[row].id));
    }
    menu->addSeparator();
    for (const Layout layout : {Layout::Edit, Layout::Debug, Layout::Teach}) {
        menu->addAction(titleOf(layout), this, [this, layout] { m_workspace->setLayout(layout); });
    }
    menu->addActions(m_workspace->commands(Menu::View));
    menu->addSeparator();
    addThemeMenu(*menu);
}

void MainWindow::addGoMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Go"));
    AutomatonPanel* automaton = &m_workspace->automatonPanel();
    menu->addAction(tr("Go to &State"), Qt::CTRL | Qt::Key_G, automaton, &AutomatonPanel::askForState);
    menu->addAction(tr("Next &Conflict"), Qt::Key_F4, automaton, &AutomatonPanel::goToNextConflict);
    menu->addActions(m_workspace->commands(Menu::Go));
}

void MainWindow::addThemeMenu(QMenu& viewMenu) {
    QMenu* menu = viewMenu.addMenu(tr("T&heme"));
    auto* group = new QActionGroup(menu);
    const int saved = QSettings().value(themeKey.toString()).toInt();
    for (const auto& [theme, text] :
         {std::pair{Theme::System, tr("&System")}, std::pair{Theme::Light, tr("&Light")},
          std::pair{Theme::Dark, tr("&Dark")}}) {
        QAction* action = menu->addAction(text, this, [chosen = theme] {
            applyTheme(chosen);
            QSettings().setValue(themeKey.toString(), static_cast<int>(chosen));
        });
        action->setCheckable(true);
        action->setActionGroup(group);
        if (saved == static_cast<int>(theme)) {
            action->setChecked(true);
            applyTheme(theme);
        }
    }
}

void MainWindow::addHelpMenu() {
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Parsewright"), this, [this] {
        QMessageBox::about(
            this, tr("About Parsewright"),
            tr("Parsewright %1\nA workbench for grammars.\n\nIt is under the MIT licence. The parsers "
               "that it exports are yours.")
                .arg(QCoreApplication::applicationVersion()));
    });
}

void MainWindow::showTitle() {
    Session& session = m_workspace->session();
    // Qt takes a single [*] for the place of the modified mark.
    setWindowTitle(QString(session.grammar().name()).replace(u"[*]"_qs, u"[*][*]"_qs) + u"[*]"_qs);
    setWindowModified(session.grammar().isModified() || session.lexer().isModified());
}

void MainWindow::showSummary() {
    const Session& session = m_workspace->session();
    if (session.isAnalysing() || !session.compilation()) {
        m_summary->setText(tr("Analysing…"));
    } else {
        m_summary->setText(session.isParsing() ? tr("Parsing…") : statusOf(session));
    }
}

} // namespace pw
