#include "diagram/automaton_diagram.h"

#include "pipeline/compilation.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>

namespace pw {
namespace {

constexpr uint32_t edgeBudget = 130;
constexpr uint32_t neighboursPerPage = 8;
constexpr uint32_t itemColumns = 52;
constexpr uint32_t symbolColumns = 22;
constexpr uint32_t mostConflictLines = 3;

class StateText {
    Q_DECLARE_TR_FUNCTIONS(StateText)
};

/// How much of a state its box tells.
struct Detail {
    uint32_t items;
    bool withClosure;
    uint32_t lookaheadBytes;
};

constexpr Detail inFocus{12, true, 28};
constexpr Detail inWhole{8, false, 16};
constexpr Detail asNeighbour{1, false, 0};

/// A long item loses its beginning before it loses its dot.
std::string itemLabel(const LoweredGrammar& grammar, ItemId item, uint32_t columns) {
    std::string text = grammar.itemText(item);
    const size_t dot = text.find("•");
    const size_t kept = columns / 2;
    if (columnsOf(text) > columns && dot != std::string::npos && dot > kept) {
        text.replace(0, text.find(' ', dot - kept), "…");
    }
    return labelText(text, columns);
}

void addConflicts(Graph::Node& node, const LrAnalysis& lr, StateId state) {
    uint32_t count = 0;
    for (const Conflict& conflict : lr.resolution.conflictsIn(state)) {
        if (conflict.isUnresolved() && ++count <= mostConflictLines) {
            node.figure = Figure::Alert;
            node.lines.push_back(
                {labelText("⚠ " + conflictText(lr.grammar, conflict), itemColumns), Tone::Alert});
        }
    }
    if (count > mostConflictLines) {
        node.lines.push_back({"⚠ … +" + std::to_string(count - mostConflictLines), Tone::Alert});
    }
}

Graph::Node stateNode(const LrAnalysis& lr, StateId state, Detail detail) {
    std::vector<ItemWithLookahead> items = lr.automaton.closure(state, lr.grammar);
    if (!detail.withClosure) {
        std::erase_if(items, [](const ItemWithLookahead& item) { return !item.isKernel; });
    }
    const size_t shown = std::min<size_t>(items.size(), detail.items);
    const std::string rest = shown < items.size() ? "… +" + std::to_string(items.size() - shown) : "";
    const std::string number = std::to_string(indexOf(state));

    Graph::Node node;
    if (detail.items == 1) {
        constexpr uint32_t briefColumns = 26;
        const std::string item = itemLabel(lr.grammar, items.front().item, briefColumns);
        node.lines.push_back({number, Tone::Strong,
                              rest.empty() ? item : item + " (+" + std::to_string(items.size() - 1) + ')'});
    } else {
        node.lines.push_back({StateText::tr("State %1").arg(indexOf(state)).toStdString(), Tone::Strong});
        for (const ItemWithLookahead& item : std::span(items).first(shown)) {
            node.lines.push_back({itemLabel(lr.grammar, item.item, itemColumns),
                                  item.isKernel ? Tone::Plain : Tone::Muted,
                                  tokenNames(lr.grammar, item.lookahead, detail.lookaheadBytes)});
        }
        if (!rest.empty()) {
            node.lines.push_back({rest, Tone::Muted});
        }
    }
    addConflicts(node, lr, state);
    return node;
}

/// Those that precedence left.
std::vector<Transition> liveTransitions(const LrAnalysis& lr, StateId state) {
    std::vector<Transition> live;
    std::ranges::copy_if(lr.automaton.transitions(state), std::back_inserter(live),
                         [&](Transition one) { return !lr.resolution.removes(state, one.symbol); });
    return live;
}

Graph::Edge edgeOn(const LrAnalysis& lr, SymbolId symbol, uint32_t from, uint32_t to) {
    return {from, to, labelText(lr.grammar.symbols[symbol].name, symbolColumns), !lr.grammar.isToken(symbol)};
}

/// As transitions whose `target` is the state that they come from.
std::vector<Transition> incomingTransitions(const LrAnalysis& lr, StateId state) {
    std::vector<Transition> incoming;
    if (state == initialState) {
        return incoming;
    }
    const ItemId before = idAt<ItemId>(indexOf(lr.automaton.kernel(state).front()) - 1);
    const SymbolId symbol = lr.grammar.items[before].next;
    for (const StateId from : IdRange<StateId>{0, lr.resolution.stateCount}) {
        if (from != state && lr.automaton.target(from, symbol) == state &&
            !lr.resolution.removes(from, symbol)) {
            incoming.push_back({symbol, from});
        }
    }
    return incoming;
}

enum class Side : uint8_t { Before, After };

void addNeighbours(AutomatonGraph& result, const LrAnalysis& lr, const std::vector<Transition>& all,
                   Side side) {
    const auto link = [&](Graph::Edge edge) {
        if (side == Side::Before) {
            std::swap(edge.from, edge.to);
        }
        result.graph.edges.push_back(std::move(edge));
    };
    const auto add = [&](Graph::Node node, StateFocus place) {
        result.graph.nodes.push_back(std::move(node));
        result.places.push_back(place);
        return static_cast<uint32_t>(result.places.size() - 1);
    };

    const size_t firstNode = result.graph.nodes.size();
    StateFocus focus = result.places.front();
    uint32_t& page = side == Side::Before ? focus.predecessorPage : focus.successorPage;
    const size_t first = std::min<size_t>(all.size(), size_t{page} * neighboursPerPage);
    const size_t last = std::min<size_t>(all.size(), first + neighboursPerPage);
    for (const Transition& one : std::span(all).subspan(first, last - first)) {
        const bool isLoop = one.target == focus.state;
        link(edgeOn(lr, one.symbol, 0,
                    isLoop ? 0 : add(stateNode(lr, one.target, asNeighbour), {one.target})));
    }
    if (last - first < all.size()) {
        page = last < all.size() ? page + 1 : 0;
        const QString text = StateText::tr("%1–%2 of %3, more…").arg(first + 1).arg(last).arg(all.size());
        link({0, add({Figure::Folded, {{text.toStdString(), Tone::Muted}}}, focus), {}, true});
    }
    // Graphviz centres the boxes of a rank, so only equal widths give a straight column.
    uint32_t widest = 0;
    const std::span<Graph::Node> column = std::span(result.graph.nodes).subspan(firstNode);
    for (const Graph::Node& node : column) {
        widest = std::max(widest, columnsOf(node));
    }
    for (Graph::Node& node : column) {
        node.leastColumns = widest;
    }
}

} // namespace

bool canDrawWhole(const LrAnalysis& lr) {
    return lr.automaton.allTransitions.size() <= edgeBudget;
}

AutomatonGraph wholeAutomaton(const LrAnalysis& lr) {
    AutomatonGraph result;
    for (const StateId state : IdRange<StateId>{0, lr.resolution.stateCount}) {
        result.graph.nodes.push_back(stateNode(lr, state, inWhole));
        result.places.push_back({state});
        for (const Transition& one : liveTransitions(lr, state)) {
            result.graph.edges.push_back(edgeOn(lr, one.symbol, indexOf(state), indexOf(one.target)));
        }
    }
    return result;
}

AutomatonGraph neighbourhood(const LrAnalysis& lr, StateFocus focus) {
    AutomatonGraph result;
    result.graph.kind = Graph::Kind::Fan;
    result.graph.nodes.push_back(stateNode(lr, focus.state, inFocus));
    result.places.push_back(focus);
    addNeighbours(result, lr, incomingTransitions(lr, focus.state), Side::Before);
    addNeighbours(result, lr, liveTransitions(lr, focus.state), Side::After);
    return result;
}

std::string tokenNames(const LoweredGrammar& grammar, Bits tokens, uint32_t mostBytes) {
    std::string names;
    uint32_t leftOut = 0;
    tokens.forEach([&](uint32_t token) {
        const std::string name = labelText(grammar.symbols[idAt<SymbolId>(token)].name, symbolColumns);
        if (leftOut > 0 || names.size() + name.size() > mostBytes) {
            ++leftOut;
        } else {
            names += (names.empty() ? "" : " ") + name;
        }
    });
    return leftOut == 0 ? names : names + " … +" + std::to_string(leftOut);
}

std::string conflictText(const LoweredGrammar& grammar, const Conflict& conflict) {
    const QString text = conflict.isShiftReduce() ? StateText::tr("shift/reduce conflict on %1")
                                                  : StateText::tr("reduce/reduce conflict on %1");
    return text.arg(toQString(grammar.symbols[conflict.token].name)).toStdString();
}

} // namespace pw
