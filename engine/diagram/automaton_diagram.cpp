#include "diagram/automaton_diagram.h"

#include "diagram/layout.h"
#include "lr/predecessors.h"
#include "pipeline/compilation.h"
#include "teach/textbook_view.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw {
namespace {

constexpr uint32_t edgeBudget = 130;
constexpr uint32_t symbolColumns = 22;
constexpr uint32_t mostConflictLines = 3;

class StateText {
    Q_DECLARE_TR_FUNCTIONS(StateText)
};

/// The columns that each part of a picture may take. A neighbour with none shows only its number.
struct Widths {
    uint32_t item;
    uint32_t lookahead;
    uint32_t before;
    uint32_t after;
    uint32_t symbol;
};

constexpr std::array<Widths, Network::Detail::levels> widthsByLevel{
    {{64, 32, 30, 34, 26}, {52, 18, 0, 26, 22}, {46, 12, 0, 18, 18}, {44, 10, 0, 0, 18}, {32, 6, 0, 0, 12}}};
constexpr Widths inWhole{52, 16, 0, 0, symbolColumns};

/// A long item loses its beginning before it loses its dot and the symbol after that.
std::string itemLabel(const LoweredGrammar& grammar, ItemId item, uint32_t columns) {
    std::string text = grammar.itemText(item);
    const auto needed = [&] { return columnsOf(text.substr(0, text.find(' ', text.find("•") + 4))) + 2; };
    if (columnsOf(text) > columns && needed() > columns) {
        // No more than this can be kept, however long the production is.
        const size_t dot = text.find("•");
        const size_t reach = size_t{4} * columns;
        const size_t afterArrow = text.find("→ ") + std::string_view("→").size();
        text.replace(0, dot > afterArrow + reach ? text.find(' ', dot - reach) : afterArrow, "…");
        constexpr size_t firstSymbol = std::string_view("… ").size();
        while (columnsOf(text) > columns && needed() > columns &&
               text.find(' ', firstSymbol) < text.find("•")) {
            text.erase(firstSymbol, text.find(' ', firstSymbol) + 1 - firstSymbol);
        }
    }
    return labelText(text, columns);
}

void addConflicts(Graph::Node& node, const LrAnalysis& lr, StateId state, uint32_t columns) {
    uint32_t count = 0;
    for (const Conflict& conflict : lr.resolution.conflictsIn(state)) {
        if (conflict.isUnresolved() && ++count <= mostConflictLines) {
            node.figure = Figure::Alert;
            node.lines.push_back(
                {labelText("⚠ " + conflictText(lr.grammar, conflict), columns), Tone::Alert});
        }
    }
    if (count > mostConflictLines) {
        node.lines.push_back({"⚠ … +" + std::to_string(count - mostConflictLines), Tone::Alert});
    }
}

Graph::Node fullBox(const LrAnalysis& lr, StateId state, bool withClosure, size_t lines, Widths widths) {
    std::vector<ItemWithLookahead> items = TextbookView(lr).closure(state);
    if (!withClosure) {
        std::erase_if(items, [](const ItemWithLookahead& item) { return !item.isKernel; });
    }
    Graph::Node conflicts;
    addConflicts(conflicts, lr, state, widths.item + widths.lookahead);
    const size_t room = lines - 1 - conflicts.lines.size();
    const size_t shown = items.size() <= room ? items.size() : room - 1;
    Graph::Node node{conflicts.figure,
                     {{StateText::tr("State %1").arg(indexOf(state)).toStdString(), Tone::Strong}}};
    for (const ItemWithLookahead& item : std::span(items).first(shown)) {
        node.lines.push_back(
            {itemLabel(lr.grammar, item.item, widths.item), item.isKernel ? Tone::Plain : Tone::Muted,
             widths.lookahead == 0 ? "" : tokenNames(lr.grammar, item.lookahead, widths.lookahead)});
    }
    if (shown < items.size()) {
        node.lines.push_back({"… +" + std::to_string(items.size() - shown), Tone::Muted});
    }
    std::ranges::copy(conflicts.lines, std::back_inserter(node.lines));
    return node;
}

Graph::Node briefBox(const LrAnalysis& lr, StateId state, uint32_t columns) {
    const std::span<const ItemId> kernel = lr.automaton.kernel(state);
    Graph::Node node{Figure::Box, {{std::to_string(indexOf(state)), Tone::Strong}}};
    Graph::Line& line = node.lines.front();
    if (columns > 0) {
        const std::string others = kernel.size() == 1 ? "" : " (+" + std::to_string(kernel.size() - 1) + ")";
        line.aside = itemLabel(lr.grammar, kernel.front(), columns - columnsOf(others)) + others;
    }
    if (std::ranges::any_of(lr.resolution.conflictsIn(state), &Conflict::isUnresolved)) {
        node.figure = Figure::Alert;
        line = {"⚠ " + line.text, Tone::Alert, line.aside};
    }
    return node;
}

bool haveOneKernel(const LrAnalysis& before, StateId old, const LrAnalysis& after, StateId state) {
    const auto name = [](const LoweredGrammar& grammar, ItemId item) -> const std::string& {
        return grammar.symbols[grammar.productions[grammar.items[item].production].left].name;
    };
    return std::ranges::equal(before.automaton.kernel(old), after.automaton.kernel(state),
                              [&](ItemId was, ItemId item) {
                                  return before.grammar.dotOf(was) == after.grammar.dotOf(item) &&
                                         name(before.grammar, was) == name(after.grammar, item) &&
                                         before.grammar.itemText(was) == after.grammar.itemText(item);
                              });
}

} // namespace

uint32_t StateNetwork::size() const {
    return TextbookView(m_lr).stateCount();
}

std::vector<uint32_t> StateNetwork::successors(uint32_t node) const {
    std::vector<uint32_t> targets;
    for (const Transition& one : m_lr.automaton.transitions(StateId{node})) {
        if (indexOf(one.target) < size() && !m_lr.resolution.removes(StateId{node}, one.symbol)) {
            targets.push_back(indexOf(one.target));
        }
    }
    return targets;
}

std::vector<uint32_t> StateNetwork::predecessors(uint32_t node) const {
    std::vector<uint32_t> sources;
    if (StateId{node} == initialState) {
        return sources;
    }
    const SymbolId symbol = symbolInto(m_lr.automaton, m_lr.grammar, StateId{node});
    for (const StateId from : IdRange<StateId>{0, size()}) {
        if (m_lr.automaton.target(from, symbol) == StateId{node} && !m_lr.resolution.removes(from, symbol)) {
            sources.push_back(indexOf(from));
        }
    }
    return sources;
}

Graph::Edge StateNetwork::edge(uint32_t from, uint32_t to, Role role, Detail detail) const {
    const SymbolId symbol = symbolInto(m_lr.automaton, m_lr.grammar, StateId{to});
    // The state's own items show the symbol too, before their dots.
    const bool isLabelled = role != Role::Centre || detail.level == 0;
    return {from, to,
            isLabelled ? labelText(m_lr.grammar.symbols[symbol].name, widthsByLevel[detail.level].symbol)
                       : "",
            !m_lr.grammar.isToken(symbol)};
}

Graph::Node StateNetwork::box(uint32_t node, Role role, Detail detail) const {
    constexpr size_t expandedLines = 8;
    Widths widths = widthsByLevel[detail.level];
    widths.lookahead = m_showsLookaheads ? widths.lookahead : 0;
    if (role == Role::Before || role == Role::After) {
        return briefBox(m_lr, StateId{node}, role == Role::Before ? widths.before : widths.after);
    }
    return fullBox(m_lr, StateId{node}, role == Role::Centre,
                   role == Role::Centre ? detail.lines : expandedLines, widths);
}

bool StateNetwork::canDrawWhole() const {
    return m_lr.automaton.allTransitions.size() <= edgeBudget;
}

LinkedDiagram StateNetwork::whole() const {
    constexpr size_t lines = 12;
    Widths widths = inWhole;
    widths.lookahead = m_showsLookaheads ? widths.lookahead : 0;
    Graph graph;
    LinkedDiagram picture;
    for (uint32_t state = 0; state < size(); ++state) {
        graph.nodes.push_back(fullBox(m_lr, StateId{state}, false, lines, widths));
        picture.targets.push_back({Subject{state}});
        for (const uint32_t target : successors(state)) {
            graph.edges.push_back(edge(state, target, Role::After, {}));
        }
    }
    picture.diagram = layOut(graph);
    return picture;
}

std::vector<Waypoint> StateNetwork::index() const {
    constexpr uint32_t columns = 110;
    std::vector<Waypoint> entries;
    for (uint32_t state = 0; state < size(); ++state) {
        for (const ItemId item : m_lr.automaton.kernel(StateId{state})) {
            entries.push_back({state, nameOf(state), itemLabel(m_lr.grammar, item, columns)});
        }
    }
    return entries;
}

uint32_t StateNetwork::counterpart(const LrAnalysis& before, uint32_t state,
                                   const std::vector<Waypoint>& path) const {
    StateId reached = initialState;
    for (size_t i = 1; i < path.size(); ++i) {
        const std::string& name =
            before.grammar.symbols[symbolInto(before.automaton, before.grammar, StateId{path[i].number})]
                .name;
        const std::span<const Transition> ways = m_lr.automaton.transitions(reached);
        const auto way = std::ranges::find_if(ways, [&](const Transition& one) {
            return indexOf(one.target) < size() && m_lr.grammar.symbols[one.symbol].name == name;
        });
        if (way == ways.end()) {
            break;
        }
        reached = way->target;
    }
    // Several states may have one kernel, and then the path tells them apart.
    if (!haveOneKernel(before, StateId{state}, m_lr, reached)) {
        for (const StateId candidate : IdRange<StateId>{0, size()}) {
            if (haveOneKernel(before, StateId{state}, m_lr, candidate)) {
                return indexOf(candidate);
            }
        }
    }
    return indexOf(reached);
}

std::string tokenNames(const LoweredGrammar& grammar, Bits tokens, uint32_t mostBytes) {
    std::string names;
    uint32_t leftOut = 0;
    for (const SymbolId token : tokensIn(grammar, tokens)) {
        const std::string name = labelText(grammar.symbols[token].name, symbolColumns);
        if (leftOut > 0 || names.size() + name.size() > mostBytes) {
            ++leftOut;
        } else {
            names += (names.empty() ? "" : " ") + name;
        }
    }
    return leftOut == 0 ? names : names + (names.empty() ? "… +" : " … +") + std::to_string(leftOut);
}

std::string conflictText(const LoweredGrammar& grammar, const Conflict& conflict) {
    const QString text = conflict.isShiftReduce() ? StateText::tr("shift/reduce conflict on %1")
                                                  : StateText::tr("reduce/reduce conflict on %1");
    return text.arg(toQString(grammar.symbols[conflict.token].name)).toStdString();
}

} // namespace pw
