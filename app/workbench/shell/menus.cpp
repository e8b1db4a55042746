#include "shell/menus.h"

#include "editor/code_editor.h"
#include "editor/find_bar.h"
#include "editor/large_text_view.h"
#include "editor/text_pane.h"
#include "exercises/exercise_commands.h"
#include "handouts/handout_commands.h"
#include "lessons/course.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "panels/grammar_panel.h"
#include "panels/picker.h"
#include "shell/conversion.h"
#include "shell/examples.h"
#include "shell/grammar_options.h"
#include "shell/layout_keeper.h"
#include "shell/look_menu.h"
#include "shell/main_window.h"
#include "shell/manual_window.h"
#include "shell/workspace.h"
#include "shell/workspace_tabs.h"
#include "teaching/transform_dialog.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>
#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>

namespace pw {
namespace {

QString plainTextOf(const QAction& action) {
    // A doubled ampersand stands for one, and a single one marks the next letter.
    static const QRegularExpression mnemonic(u"&(.)"_qs);
    return action.text().replace(mnemonic, u"\\1"_qs);
}

void collectCommands(const QWidget& menu, const QString& place, std::vector<Choice>& choices) {
    for (QAction* action : menu.actions()) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator()) {
            continue;
        }
        if (QMenu* inner = QMenu::menuInAction(action)) {
            emit inner->aboutToShow();
            collectCommands(*inner,
                            qobject_cast<const QMenuBar*>(&menu) != nullptr ? QString()
                                                                            : plainTextOf(*action) + u": "_qs,
                            choices);
        } else {
            choices.push_back({place + plainTextOf(*action),
                               action->shortcut().toString(QKeySequence::NativeText),
                               [command = QPointer(action)] {
                                   if (command) {
                                       command->trigger();
                                   }
                               }});
        }
    }
}

void popUpAtOnce(QToolBar& toolBar, QAction* action) {
    qobject_cast<QToolButton*>(toolBar.widgetForAction(action))->setPopupMode(QToolButton::InstantPopup);
}

} // namespace

Menus::Menus(MainWindow& window, LayoutKeeper& layouts, QAction* stopWork)
    : QObject(&window), m_window(window) {
    addFileMenu();
    addEditMenu();
    addViewMenu(layouts);
    addGoMenu();
    QMenu* run = window.menuBar()->addMenu(tr("&Run"));
    reservePlace(Menu::Run, run);
    run->addAction(stopWork);
    addHelpMenu();
}

void Menus::equip(Workspace& workspace) {
    const auto command = [this](const char* name) { return findChild<QAction*>(QLatin1String(name)); };
    QToolBar& toolBar = workspace.toolBar();
    toolBar.addActions({command("open"), command("save"), m_inputs->menuAction(), m_examples->menuAction()});
    popUpAtOnce(toolBar, m_inputs->menuAction());
    popUpAtOnce(toolBar, m_examples->menuAction());
    toolBar.addSeparator();
    toolBar.addWidget(new GrammarOptions(workspace.session()));
    toolBar.addSeparator();
    toolBar.addAction(command("exportParser"));
}

void Menus::showCommandsOf(Workspace* workspace) {
    for (const auto& remove : std::exchange(m_removals, {})) {
        remove();
    }
    for (QAction* command : std::as_const(m_grammarCommands)) {
        command->setEnabled(workspace != nullptr);
    }
    if (workspace == nullptr) {
        return;
    }
    const auto insert = [this](QMenu* menu, QAction* before, const QList<QAction*>& commands) {
        menu->insertActions(before, commands);
        for (QAction* command : commands) {
            m_removals.emplace_back([menu, command] { menu->removeAction(command); });
        }
    };
    for (const auto [kind, place] : m_places.asKeyValueRange()) {
        insert(qobject_cast<QMenu*>(place->parent()), place, workspace->commands(kind));
    }
    insert(m_panels, nullptr, workspace->panelCommands());
}

QAction* Menus::add(QMenu* menu, const char* name, const QString& text, const QKeySequence& shortcut,
                    const std::function<void()>& command) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, command);
    menu->addAction(action);
    return action;
}

QAction* Menus::addForGrammar(QMenu* menu, const char* name, const QString& text,
                              const QKeySequence& shortcut, const std::function<void(Workspace&)>& command) {
    m_grammarCommands << add(menu, name, text, shortcut, [this, command] { command(m_window.workspace()); });
    return m_grammarCommands.back();
}

void Menus::reservePlace(Menu kind, QMenu* menu) {
    menu->addSeparator();
    m_places[kind] = menu->addSeparator();
}

void Menus::addFileMenu() {
    FileCommands& files = m_window.files();
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    add(menu, "new", tr("&New Grammar"), QKeySequence::New,
        [&files] { files.newGrammar(newGrammars().front()); });
    QMenu* formats = menu->addMenu(tr("New Grammar in &Format"));
    for (const Example& outline : newGrammars()) {
        formats->addAction(outline.title, this, [&files, outline] { files.newGrammar(outline); });
    }
    QAction* open =
        add(menu, "open", tr("&Open Grammar…"), QKeySequence::Open, [&files] { files.chooseGrammar(); });
    open->setIcon(icon("open"));
    open->setIconText(tr("Open"));
    m_recent = menu->addMenu(tr("Open &Recent"));
    connect(m_recent, &QMenu::aboutToShow, this, &Menus::listRecent);
    m_examples = menu->addMenu(icon("examples"), tr("Exa&mples"));
    for (const Example& example : examples()) {
        m_examples->addAction(example.title, this, [&files, example] { files.openExample(example); });
    }
    ExerciseCommands& exercises = m_window.exercises();
    QMenu* homework = menu->addMenu(tr("Exer&cises"));
    addForGrammar(homework, "newExercise", tr("&New from This Grammar…"), {},
                  [&exercises](Workspace&) { exercises.create(); });
    add(homework, "openExercise", tr("&Open…"), {}, [&exercises] { exercises.choose(); });
    add(homework, "sampleExercise", tr("&Sample"), {}, [&exercises] { exercises.openSample(); });
    menu->addSeparator();
    addInputCommands(menu);
    reservePlace(Menu::File, menu);
    addForGrammar(menu, "save", tr("&Save"), QKeySequence::Save, [&files](Workspace&) {
        files.saveAll();
    })->setIcon(icon("save"));
    addForGrammar(menu, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                  [&files](Workspace& workspace) { files.saveAs(workspace.activePane().document()); });
    QMenu* notations = menu->addMenu(tr("Save in Ano&ther Format"));
    addConversionCommands(*notations, m_window);
    m_grammarCommands << notations->menuAction();
    QMenu* handouts = menu->addMenu(tr("&Handouts"));
    addHandoutCommands(*handouts, m_window);
    m_grammarCommands << handouts->menuAction();
    addForGrammar(menu, "exportParser", tr("&Export Parser…"), Qt::CTRL | Qt::Key_E, &Workspace::exportParser)
        ->setIcon(icon("export"));
    addForGrammar(menu, "exportAgain", tr("Export A&gain"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                  &Workspace::exportAgain);
    menu->addSeparator();
    addForGrammar(menu, "closeGrammar", tr("&Close Grammar"), Qt::CTRL | Qt::Key_W,
                  [&files](Workspace& workspace) { files.close(workspace); });
    add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] {
        m_window.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addInputCommands(QMenu* menu) {
    FileCommands& files = m_window.files();
    m_inputs = menu->addMenu(icon("input"), tr("&Inputs"));
    m_grammarCommands << m_inputs->menuAction();
    addForGrammar(m_inputs, "openInput", tr("&Open Input…"), Qt::CTRL | Qt::Key_I,
                  [&files](Workspace&) { files.chooseInput(); });
    addForGrammar(m_inputs, "newInput", tr("&New Input"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
                  [&files](Workspace&) { files.clearInput(); });
    addForGrammar(m_inputs, "saveInputAs", tr("&Save Input As…"), {},
                  [&files](Workspace& workspace) { files.saveAs(workspace.session().input()); });
    connect(m_inputs, &QMenu::aboutToShow, this, &Menus::listInputs);

    QAction* openLexer =
        add(menu, "openLexer", tr("Open &Lexer…"), Qt::CTRL | Qt::Key_L, [&files] { files.chooseLexer(); });
    QAction* closeLexer = add(menu, "closeLexer", tr("Close Le&xer"), {}, [&files] { files.closeLexer(); });
    const auto enable = [this, openLexer, closeLexer] {
        Workspace* workspace = m_window.tabs().current();
        openLexer->setEnabled(workspace != nullptr && workspace->session().takesLexer());
        closeLexer->setEnabled(workspace != nullptr && workspace->session().hasLexer());
    };
    connect(&m_window.tabs(), &WorkspaceTabs::currentChanged, this, enable);
    connect(&m_window.tabs(), &WorkspaceTabs::titleChanged, this, enable);
}

void Menus::addEditMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    const auto forPane = [&](const char* name, const QString& text, const QKeySequence& shortcut,
                             const std::function<void(TextPane&)>& command) {
        addForGrammar(menu, name, text, shortcut,
                      [command](Workspace& workspace) { command(workspace.activePane()); });
    };
    const auto forEditor = [&](const char* name, const QString& text, const QKeySequence& shortcut,
                               const std::function<void(CodeEditor&)>& command) {
        forPane(name, text, shortcut, [command](TextPane& pane) {
            if (!pane.isReadOnly()) {
                command(pane.editor());
            }
        });
    };
    forPane("undo", tr("&Undo"), QKeySequence::Undo,
            [](TextPane& pane) { pane.document().history().undo(); });
    forPane("redo", tr("&Redo"), QKeySequence::Redo,
            [](TextPane& pane) { pane.document().history().redo(); });
    menu->addSeparator();
    forEditor("cut", tr("Cu&t"), QKeySequence::Cut, &CodeEditor::cut);
    forPane("copy", tr("&Copy"), QKeySequence::Copy,
            [](TextPane& pane) { pane.isReadOnly() ? pane.largeView().copy() : pane.editor().copy(); });
    QMenu* tables = menu->addMenu(tr("C&opy As"));
    addTableCopyCommands(*tables, m_window);
    m_grammarCommands << tables->menuAction();
    forEditor("paste", tr("&Paste"), QKeySequence::Paste, &CodeEditor::paste);
    forPane("selectAll", tr("Select &All"), QKeySequence::SelectAll, [](TextPane& pane) {
        pane.isReadOnly() ? pane.largeView().selectAll() : pane.editor().selectAll();
    });
    menu->addSeparator();
    forPane("find", tr("&Find…"), QKeySequence::Find, [](TextPane& pane) { pane.findBar().open(false); });
    forPane("findNext", tr("Find &Next"), Qt::Key_F3, [](TextPane& pane) { pane.findBar().findNext(); });
    forPane("findPrevious", tr("Find Pre&vious"), Qt::SHIFT | Qt::Key_F3,
            [](TextPane& pane) { pane.findBar().findPrevious(); });
    forPane("replace", tr("R&eplace…"), Qt::CTRL | Qt::Key_H,
            [](TextPane& pane) { pane.findBar().open(true); });
    forPane("goToLine", tr("Go to &Line…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, &TextPane::askForLine);
    forEditor("goToBracket", tr("Go to Matching &Bracket"), Qt::CTRL | Qt::Key_M, &CodeEditor::goToBracket);
    menu->addSeparator();
    forEditor("toggleComment", tr("To&ggle Comment"), Qt::CTRL | Qt::Key_Slash, &CodeEditor::toggleComment);
    reservePlace(Menu::Edit, menu);
    QMenu* transformations = menu->addMenu(tr("Transfor&m"));
    m_grammarCommands << transformations->menuAction();
    TransformDialog::addCommands(*transformations, m_window,
                                 [this]() -> Session& { return m_window.workspace().session(); });
    menu = menu->addMenu(tr("Fol&ding"));
    forEditor("foldLines", tr("&Fold"), Qt::CTRL | Qt::Key_BracketLeft, &CodeEditor::foldAtCursor);
    forEditor("unfoldLines", tr("&Unfold"), Qt::CTRL | Qt::Key_BracketRight, &CodeEditor::unfoldAtCursor);
    forEditor("foldAllLines", tr("Fold &All"), Qt::CTRL | Qt::Key_BraceLeft, &CodeEditor::foldAll);
    forEditor("unfoldAllLines", tr("Unfold A&ll"), Qt::CTRL | Qt::Key_BraceRight, &CodeEditor::unfoldAll);
}

void Menus::addViewMenu(LayoutKeeper& layouts) {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    add(menu, "commandPalette", tr("&Command Palette…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
        [this] { showPalette(); });
    menu->addSeparator();
    m_panels = menu->addMenu(tr("&Show Panel"));
    m_grammarCommands << m_panels->menuAction();
    addForGrammar(menu, "maximisePanel", tr("&Maximise or Restore Panel"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
                  &Workspace::toggleMaximised);
    addForGrammar(menu, "closePanel", tr("Close &Panel"), Qt::CTRL | Qt::SHIFT | Qt::Key_W,
                  &Workspace::closeFocusedPanel);
    menu->addSeparator();
    menu->addActions(layouts.commands());
    addForGrammar(menu, "resetLayout", tr("&Reset Layout"), {}, [&layouts](Workspace&) { layouts.reset(); });
    reservePlace(Menu::View, menu);
    addLookCommands(*menu, m_window.store().settings());
    menu->addAction(&m_window.presentation());
}

void Menus::addGoMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Go"));
    reservePlace(Menu::Go, menu);
    addForGrammar(menu, "nextPanel", tr("Next &Panel"), Qt::CTRL | Qt::Key_F6,
                  [](Workspace& workspace) { workspace.moveFocus(1); });
    addForGrammar(menu, "previousPanel", tr("Previous Panel"), Qt::CTRL | Qt::SHIFT | Qt::Key_F6,
                  [](Workspace& workspace) { workspace.moveFocus(-1); });
    add(menu, "nextGrammar", tr("Next &Tab"), {}, [this] {
        m_window.tabs().turn(1);
    })->setShortcuts({QKeySequence::NextChild, Qt::CTRL | Qt::Key_PageDown});
    add(menu, "previousGrammar", tr("Previous Tab"), {}, [this] {
        m_window.tabs().turn(-1);
    })->setShortcuts({QKeySequence::PreviousChild, Qt::CTRL | Qt::Key_PageUp});
}

void Menus::addHelpMenu() {
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    add(menu, "manual", tr("&Manual"), QKeySequence::HelpContents, [this] {
        auto* manual = m_window.findChild<ManualWindow*>();
        manual = manual != nullptr ? manual : new ManualWindow(&m_window);
        manual->show();
        manual->activateWindow();
    });
    add(menu, "welcome", tr("&Welcome"), {}, [this] { m_window.showWelcome(); });
    m_window.course().listIn(*menu->addMenu(tr("&Lessons")));
    add(menu, "about", tr("&About Parsewright"), {}, [this] {
        QMessageBox::about(
            &m_window, tr("About Parsewright"),
            tr("Parsewright %1\nA workbench for grammars.\n\nIt is under the MIT licence. The parsers "
               "that it exports are yours.")
                .arg(QCoreApplication::applicationVersion()));
    })->setMenuRole(QAction::AboutRole);
}

void Menus::listRecent() {
    m_recent->clear();
    for (const QString& path : m_window.store().recentGrammars()) {
        m_recent->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), this,
                            [this, path] { m_window.files().openGrammar(path); });
    }
    const bool hasAny = !m_recent->isEmpty();
    m_recent->addSeparator();
    m_recent->addAction(tr("&Clear the List"), this, [this] { m_window.store().clearRecent(); })
        ->setEnabled(hasAny);
}

void Menus::listInputs() {
    for (QAction* entry : m_inputs->actions()) {
        if (entry->parent() == m_inputs) {
            delete entry;
        }
    }
    m_inputs->addSeparator();
    Workspace& workspace = m_window.workspace();
    const QDir folder = QFileInfo(workspace.session().grammar().path()).dir();
    for (const QString& path : workspace.inputPaths()) {
        QAction* entry =
            m_inputs->addAction(withoutMnemonic(QDir::toNativeSeparators(folder.relativeFilePath(path))),
                                this, [this, path] { m_window.files().openInput(path); });
        entry->setCheckable(true);
        entry->setChecked(path == workspace.session().input().path());
    }
}

void Menus::showPalette() {
    std::vector<Choice> choices;
    collectCommands(*m_window.menuBar(), {}, choices);
    Picker::offer(&m_window, tr("Type a command"), std::move(choices));
}

} // namespace pw
