#include "shell/panel_table.h"

#include "conflicts/conflicts_panel.h"
#include "conflicts/reading_view.h"
#include "constructions/constructions_panel.h"
#include "constructions/derivations_panel.h"
#include "editor/code_editor.h"
#include "editor/text_pane.h"
#include "panels/automaton_panel.h"
#include "panels/grammar_panel.h"
#include "panels/input_panel.h"
#include "panels/playback_bar.h"
#include "panels/problems_panel.h"
#include "panels/stack_panel.h"
#include "panels/symbols_panel.h"
#include "panels/tree_panel.h"
#include "rewriting/rewrites_panel.h"
#include "rewriting/rules_panel.h"
#include "shell/workspace.h"
#include "teaching/classes_panel.h"
#include "teaching/moves_panel.h"
#include "testing/tests_panel.h"
#include "timeline/breakpoints_panel.h"
#include "timeline/forks_panel.h"
#include "timeline/lexer_panel.h"
#include "timeline/profile_panel.h"
#include "views/diagrams_panel.h"
#include "views/outline_panel.h"
#include "views/tables_panel.h"
#include "views/tokens_panel.h"

#include <QMenu>

namespace pw {
namespace {

constexpr Spot in(Place place) {
    return {place, true};
}

constexpr Spot closed(Place place) {
    return {place, false};
}

/// For a panel made from a session, or from a session and its playback.
template <class Kind>
Panel* make(Workspace& workspace) {
    if constexpr (std::is_constructible_v<Kind, Session&, Playback&>) {
        return new Kind(workspace.session(), workspace.playback());
    } else {
        return new Kind(workspace.session());
    }
}

/// For a panel that borrows the playback bar.
template <class Kind>
Panel* makePlaying(Workspace& workspace) {
    return new Kind(workspace.session(), *workspace.findChild<PlaybackBar*>());
}

Panel* makeProblems(Workspace& workspace) {
    auto* problems = new ProblemsPanel(workspace.session());
    QObject::connect(problems, &ProblemsPanel::explanationRequested, &workspace.panel<ConflictsPanel>(),
                     &Panel::present);
    return problems;
}

Panel* makeLexer(Workspace& workspace) {
    auto* lexer = new LexerPanel(workspace.session(), workspace.playback());
    QObject::connect(&workspace.inputPanel().pane().editor(), &CodeEditor::contextMenuOpening, lexer,
                     [lexer](QMenu* menu) {
                         menu->insertActions(menu->insertSeparator(menu->actions().value(0)),
                                             lexer->commands(Menu::Run));
                     });
    return lexer;
}

Panel* makeRewrites(Workspace& workspace) {
    return new RewritesPanel(workspace.session(), workspace.playback(), workspace.panel<RulesPanel>());
}

Panel* makeSymbols(Workspace& workspace) {
    return new SymbolsPanel(workspace.grammarPanel().symbols());
}

Panel* makeTests(Workspace& workspace) {
    Session& session = workspace.session();
    auto* panel =
        new TestsPanel(session, workspace.playback(), workspace.grammarPanel().paneOf(session.grammar()));
    panel->setRules(workspace.panel<RulesPanel>().pane());
    for (const ReadingView* reading : workspace.findChildren<ReadingView*>()) {
        QObject::connect(reading, &ReadingView::keepRequested, &panel->tests(), &KeptTests::keep);
    }
    return panel;
}

} // namespace

// Adding a panel
//
// Derive from `Panel`, whose constructor takes the title, and add a row here. Each open grammar then gets
// one, in a dock, with an entry in the View menu and the command palette. Panels that share a place are tabs
// in the order of their rows, the first in front. A factory may use the panels of earlier rows.
//
// `Panel::addCommand` puts a named command in a menu and the palette. `Panel::present` opens the panel and
// brings it to the front. A panel that is closed or behind another is hidden, so it can put costly work off
// until its `showEvent`. Tests reach it with `Workspace::panel<Kind>()`.
const std::vector<PanelRow>& panelTable() {
    using enum Place;
    // The spots are those in Edit, Debug and Teach.
    static const std::vector<PanelRow> table{
        {"grammar", make<GrammarPanel>, {in(Source), in(Source), in(Source)}},
        {"rules", make<RulesPanel>, {in(Source), in(Source), closed(Source)}},
        {"input", make<InputPanel>, {in(Input), in(Input), in(Input)}},
        {"automaton", make<AutomatonPanel>, {in(Upper), in(Upper), in(Upper)}},
        {"tree", make<TreePanel>, {in(Lower), in(Lower), in(Lower)}},
        {"conflicts", make<ConflictsPanel>, {in(Upper), closed(Upper), in(Upper)}},
        {"tables", make<TablesPanel>, {in(Upper), closed(Upper), in(Upper)}},
        {"diagrams", make<DiagramsPanel>, {in(Upper), closed(Upper), in(Upper)}},
        {"classes", make<ClassesPanel>, {closed(Upper), closed(Upper), in(Upper)}},
        {"rewrites", makeRewrites, {in(Upper), in(Upper), closed(Upper)}},
        {"tree-outline", make<OutlinePanel>, {in(Lower), in(Lower), closed(Lower)}},
        {"tokens", make<TokensPanel>, {in(Lower), in(Lower), in(Lower)}},
        {"moves", make<MovesPanel>, {closed(Lower), closed(Lower), in(Lower)}},
        {"problems", makeProblems, {in(Messages), closed(Messages), closed(Messages)}},
        {"stack", make<StackPanel>, {closed(Side), in(Side), in(Side)}},
        {"symbols", makeSymbols, {closed(Margin), closed(Margin), closed(Margin)}},
        {"lexer", makeLexer, {in(Lower), in(Lower), in(Lower)}},
        {"profile", make<ProfilePanel>, {closed(Lower), in(Lower), closed(Lower)}},
        {"forks", make<ForksPanel>, {closed(Lower), closed(Lower), closed(Lower)}},
        {"breakpoints", make<BreakpointsPanel>, {closed(Side), in(Side), closed(Side)}},
        {"tests", makeTests, {in(Upper), closed(Upper), closed(Upper)}},
        {"constructions", makePlaying<ConstructionsPanel>, {closed(Upper), closed(Upper), in(Upper)}},
        {"derivations", makePlaying<DerivationsPanel>, {closed(Upper), closed(Upper), in(Upper)}},
    };
    return table;
}

} // namespace pw
