// After Isradisaikul and Myers, "Finding counterexamples from parsing conflicts" (PLDI 2015): two parsers
// leave the conflict by different actions and work outwards, over one stack and one input, until they agree.
// It departs from the paper in three ways, each of which cuts the search: the stack's bottom is a set of
// states; the queue is ordered by the size of the whole example, as in A*; and two sides whose FIRST sets are
// disjoint are dropped.
#include "explain/skeleton_search.h"

#include "pipeline/compilation.h"

#include <array>
#include <utility>

namespace pw {
namespace {

/// States and items are looked at this much faster than steps are taken.
constexpr uint64_t stackWorkPerStep = 16;

/// Lists of symbols that share their tails. Equal lists have equal numbers.
class SymbolLists {
public:
    using Id = uint32_t;
    static constexpr Id empty = 0;

    struct Cell {
        SymbolId head;
        Id tail;
        Cost cost;
        bool isNullable;
    };

    explicit SymbolLists(const ShortestWays& ways)
        : m_ways(ways), m_lr(ways.analysis()), m_first(1, m_lr.grammar.tokenCount) {
        m_numbers.intern({});
    }

    const Cell& operator[](Id id) const { return m_cells[id]; }
    Bits first(Id id) const { return m_first[id]; }

    /// What follows the item's dot, then the tail.
    Id prepend(ItemId item, Id tail) {
        const std::span<const Item> rest =
            m_lr.grammar.rightSide(m_lr.grammar.items[item].production).subspan(m_lr.grammar.dotOf(item));
        for (size_t position = rest.size(); position-- > 0;) {
            tail = prepend(rest[position].next, tail);
        }
        return tail;
    }

private:
    Id prepend(SymbolId head, Id tail) {
        const Id id = m_numbers.intern(std::array{indexOf(head), tail});
        if (id == m_cells.size()) {
            const bool isNullable = m_lr.sets.nullable[head];
            m_cells.push_back({head, tail, addCosts(m_ways.costOf(head), m_cells[tail].cost),
                               isNullable && m_cells[tail].isNullable});
            m_first.resize(id + 1);
            m_first.assign(id, m_lr.sets.first[indexOf(head)]);
            if (isNullable) {
                m_first.unite(id, m_first[tail]);
            }
        }
        return id;
    }

    const ShortestWays& m_ways;
    const LrAnalysis& m_lr;
    Interner<uint32_t> m_numbers;
    std::vector<Cell> m_cells{{noSymbol, empty, 0, true}};
    BitMatrix m_first;
};

/// One of the parsers. Once it has read `rest`, it has `rule` in place of the top `depth` symbols.
struct Side {
    SymbolLists::Id rest;
    SymbolId rule;
    uint32_t depth;

    bool operator==(const Side&) const = default;
};

/// How a node of the search came from its parent.
struct Turn {
    enum class Kind : uint8_t {
        /// Both sides read their next symbol.
        Match,
        /// The next symbol is replaced by the right side that `item` begins.
        Expand,
        /// With nothing left to read, the side goes on in `item`.
        Climb,
    };

    Kind kind;
    std::array<bool, 2> movesSide;
    ItemId item;
};

struct Node {
    StackTops::Id stack;
    std::array<Side, 2> sides;
    bool awaitsToken;
    /// Of the turns so far, and of the symbols that they read.
    Cost spent;
    uint32_t parent;
    Turn turn;

    bool isJoined() const { return sides[0] == sides[1]; }
};

class Search {
public:
    Search(const ShortestWays& ways, const Predecessors& predecessors, const SkeletonQuery& query)
        : m_ways(ways), m_lr(ways.analysis()), m_grammar(m_lr.grammar), m_query(query), m_lists(ways),
          m_stacks(ways, predecessors, query.avoidsRemovedShifts) {}

    void run(const std::function<bool(const Skeletons&)>& accept, const Cancellation& cancellation) {
        for (const ItemId first : itemsOf(m_query.actions.front())) {
            if (m_query.actions.size() == 1) {
                start(first, first);
                continue;
            }
            for (const ItemId second : itemsOf(m_query.actions.back())) {
                start(first, second);
            }
        }
        while (!m_queue.empty() && work() < m_query.budget) {
            cancellation.throwIfRequested();
            const uint32_t index = m_queue.top().second;
            m_queue.pop();
            if (m_nodes[index].awaitsToken || !m_nodes[index].isJoined()) {
                branch(index);
            } else if (accept(replay(index))) {
                break;
            }
        }
    }

private:
    uint64_t work() const { return m_steps + (m_stacks.work() / stackWorkPerStep); }

    std::vector<ItemId> itemsOf(Action action) const {
        if (action.kind == Action::Kind::Reduce) {
            const Production& production = m_grammar.productions[action.production];
            return {idAt<ItemId>(indexOf(production.firstItem) + production.length)};
        }
        std::vector<ItemId> items;
        for (const ItemId item :
             m_lr.automaton.kernel(*m_lr.automaton.target(m_query.state, m_query.token))) {
            items.push_back(retreated(item));
        }
        return items;
    }

    /// `depth` symbols lie above those before the item's dot.
    Side sideIn(ItemId item, uint32_t depth) {
        return {m_lists.prepend(item, SymbolLists::empty),
                m_grammar.productions[m_grammar.items[item].production].left, depth};
    }

    void start(ItemId first, ItemId second) {
        const ItemId longer = m_grammar.dotOf(first) > m_grammar.dotOf(second) ? first : second;
        if (const std::optional<StackTops::Id> stack = m_stacks.add(m_query.stack, longer, 0)) {
            const auto index = static_cast<uint32_t>(m_nodes.size());
            const std::array sides{sideIn(first, m_grammar.dotOf(first)),
                                   sideIn(second, m_grammar.dotOf(second))};
            push({.stack = *stack, .sides = sides, .awaitsToken = true, .parent = index});
            m_startItems[index] = {first, second};
        }
    }

    bool isViable(const Node& node) const {
        const auto isNullable = [&](const Side& side) { return m_lists[side.rest].isNullable; };
        if (node.awaitsToken) {
            return std::ranges::all_of(node.sides, [&](const Side& side) {
                return isNullable(side) || m_lists.first(side.rest).test(indexOf(m_query.token));
            });
        }
        const std::span<const uint64_t> ours = m_lists.first(node.sides[0].rest).words();
        const std::span<const uint64_t> theirs = m_lists.first(node.sides[1].rest).words();
        for (size_t word = 0; word < ours.size(); ++word) {
            if ((ours[word] & theirs[word]) != 0) {
                return true;
            }
        }
        return std::ranges::any_of(node.sides, isNullable);
    }

    void push(const Node& node) {
        ++m_steps;
        if (!isViable(node)) {
            return;
        }
        const auto& [a, b] = node.sides;
        // Once the sides agree, it no longer matters what they have taken off the stack.
        const bool isOnBottom =
            node.isJoined() && node.awaitsToken && a.depth == m_stacks[node.stack].symbols.size();
        const std::array key =
            isOnBottom
                ? std::array{m_stacks.bottomsNumber(node.stack), a.rest, indexOf(a.rule), 0U, 0U, 0U, 0U, 2U}
                : std::array{node.stack, a.rest,          indexOf(a.rule), a.depth,
                             b.rest,     indexOf(b.rule), b.depth,         uint32_t{node.awaitsToken}};
        const uint32_t number = m_seen.intern(key);
        const Cost soFar = node.spent + m_stacks.costOf(node.stack);
        m_leastCosts.resize(m_seen.count(), UINT32_MAX);
        if (soFar >= m_leastCosts[number]) {
            return;
        }
        m_leastCosts[number] = soFar;
        const Cost toRead = std::max({m_lists[a.rest].cost, m_lists[b.rest].cost,
                                      node.awaitsToken ? m_ways.costOf(m_query.token) : 0});
        // Sides that are far apart are put off, though that may pass over the shortest example.
        const Cost apart = a.rest == b.rest ? 0 : (m_lists[a.rest].cost + m_lists[b.rest].cost) / 2;
        m_queue.emplace(soFar + toRead + apart, static_cast<uint32_t>(m_nodes.size()));
        m_nodes.push_back(node);
    }

    void pushTurn(uint32_t parent, size_t side, Turn::Kind kind, ItemId item, Side moved,
                  StackTops::Id stack) {
        Node node = m_nodes[parent];
        const bool isJoined = node.isJoined();
        node.turn = {kind, {isJoined || side == 0, isJoined || side == 1}, item};
        node.sides[side] = moved;
        node.sides[1 - side] = isJoined ? moved : node.sides[1 - side];
        node.stack = stack;
        node.parent = parent;
        node.spent += 1;
        push(node);
    }

    void branch(uint32_t index) {
        const Node node = m_nodes[index];
        const auto headOf = [&](size_t side) { return m_lists[node.sides[side].rest].head; };
        if (headOf(0) == headOf(1) && headOf(0) != noSymbol &&
            (!node.awaitsToken || headOf(0) == m_query.token)) {
            match(index);
        }
        for (size_t side = 0; side < (node.isJoined() ? 1 : 2); ++side) {
            const SymbolId head = headOf(side);
            const bool otherIsDone = headOf(1 - side) == noSymbol;
            if (head == noSymbol) {
                if (!otherIsDone || node.sides[side].depth <= node.sides[1 - side].depth) {
                    climb(index, side);
                }
            } else if (!otherIsDone || m_lists[node.sides[side].rest].isNullable) {
                expand(index, side, otherIsDone);
            }
        }
    }

    void match(uint32_t index) {
        Node node = m_nodes[index];
        node.spent += m_ways.costOf(m_lists[node.sides[0].rest].head);
        for (Side& side : node.sides) {
            side.rest = m_lists[side.rest].tail;
        }
        node.awaitsToken = false;
        node.parent = index;
        node.turn = {Turn::Kind::Match, {true, true}};
        push(node);
    }

    void expand(uint32_t index, size_t side, bool onlyToNothing) {
        const Node node = m_nodes[index];
        Side moved = node.sides[side];
        const SymbolLists::Cell cell = m_lists[moved.rest];
        const SymbolId otherHead = m_lists[node.sides[1 - side].rest].head;
        const SymbolId wanted = node.awaitsToken ? m_query.token : otherHead;
        const ItemId cheapest = m_grammar.productions[m_ways.cheapestProduction(cell.head)].firstItem;
        for (const ProductionId production : m_grammar.symbols[cell.head].productions) {
            const ItemId item = m_grammar.productions[production].firstItem;
            // One way to derive nothing is enough.
            const bool erases =
                m_lr.sets.restIsNullable[item] && (item == cheapest || !m_lr.sets.restIsNullable[cheapest]);
            const bool fits = m_grammar.isToken(wanted) ? restBeginsWith(m_lr, item, wanted)
                                                        : m_grammar.productions[production].length > 0;
            if (erases || (fits && !onlyToNothing)) {
                moved.rest = m_lists.prepend(item, cell.tail);
                pushTurn(index, side, Turn::Kind::Expand, item, moved, node.stack);
            }
        }
    }

    void climb(uint32_t index, size_t side) {
        const Node node = m_nodes[index];
        const Side& done = node.sides[side];
        const SymbolId otherHead = m_lists[node.sides[1 - side].rest].head;
        const SymbolId wanted = node.awaitsToken ? m_query.token : otherHead;
        const auto token = m_grammar.isToken(wanted) ? std::optional(wanted) : std::nullopt;
        for (const auto& [item, stack] : m_stacks.contexts(node.stack, done.depth, done.rule, token)) {
            pushTurn(index, side, Turn::Kind::Climb, item,
                     sideIn(item, done.depth + m_grammar.dotOf(item) - 1), stack);
        }
    }

    Skeletons replay(uint32_t index) const {
        Skeletons found{.stack = m_stacks.wholeStack(m_nodes[index].stack)};
        std::vector<Turn> turns;
        for (; m_nodes[index].parent != index; index = m_nodes[index].parent) {
            turns.push_back(m_nodes[index].turn);
        }
        std::ranges::reverse(turns);
        for (size_t side = 0; side < m_query.actions.size(); ++side) {
            found.continuations.push_back(continuationOf(side, m_startItems.at(index)[side], turns));
        }
        return found;
    }

    Continuation continuationOf(size_t side, ItemId first, const std::vector<Turn>& turns) const {
        Derivation moves;
        std::optional<size_t> agreement;
        // The productions being read, the innermost last.
        std::vector<ItemId> open{first};
        const auto reduceFinished = [&] {
            for (; !open.empty() && m_grammar.items[open.back()].next == noSymbol; open.pop_back()) {
                if (const ProductionId done = m_grammar.items[open.back()].production;
                    done != acceptProduction) {
                    moves.push_back(reductionBy(m_grammar, done));
                }
            }
        };
        const auto pass = [&] {
            return m_grammar.items[std::exchange(open.back(), advanced(open.back()))].next;
        };
        reduceFinished();
        for (const Turn& turn : turns) {
            if (!turn.movesSide[side]) {
                continue;
            }
            if (turn.kind == Turn::Kind::Climb && turn.movesSide[1 - side] && m_query.actions.size() > 1) {
                agreement = agreement.value_or(moves.size());
            }
            if (turn.kind == Turn::Kind::Match) {
                moves.push_back({pass()});
            } else {
                if (turn.kind == Turn::Kind::Expand) {
                    pass();
                }
                open.push_back(turn.item);
            }
            reduceFinished();
        }
        while (!open.empty()) {
            moves.push_back({pass()});
            reduceFinished();
        }
        const size_t essential = agreement.value_or(moves.size());
        return {std::move(moves), essential};
    }

    const ShortestWays& m_ways;
    const LrAnalysis& m_lr;
    const LoweredGrammar& m_grammar;
    const SkeletonQuery& m_query;
    SymbolLists m_lists;
    StackTops m_stacks;
    std::vector<Node> m_nodes;
    /// For the nodes that are their own parents.
    std::map<uint32_t, std::array<ItemId, 2>> m_startItems;
    Interner<uint32_t> m_seen;
    std::vector<Cost> m_leastCosts;
    MinQueue<std::pair<Cost, uint32_t>> m_queue;
    uint64_t m_steps = 0;
};

} // namespace

void searchSkeletons(const ShortestWays& ways, const Predecessors& predecessors, const SkeletonQuery& query,
                     const std::function<bool(const Skeletons&)>& accept, const Cancellation& cancellation) {
    Search(ways, predecessors, query).run(accept, cancellation);
}

} // namespace pw
