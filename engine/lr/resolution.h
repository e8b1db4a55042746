#pragma once

#include "analysis/symbol_sets.h"
#include "lookahead/trie.h"
#include "lr/automaton.h"

namespace pw {

struct Action {
    enum class Kind : uint8_t { Error, Shift, Reduce };

    Kind kind = Kind::Error;
    ProductionId production{};

    bool operator==(const Action&) const = default;
};

/// What precedence made of one reduction that competes with a shift.
struct Verdict {
    ProductionId production;
    Action::Kind winner;
    /// Otherwise the levels differed.
    bool byAssociativity;
};

/// Absent if precedence does not decide.
std::optional<Verdict> judge(const LoweredGrammar& grammar, ProductionId production, SymbolId token);

/// Finds the tokens for which a state has more than one action.
class ContestedTokens {
public:
    explicit ContestedTokens(const LoweredGrammar& grammar) : m_sets(2, grammar.tokenCount) {}

    /// Valid until the next call.
    Bits in(const Automaton& automaton, StateId state);

private:
    BitMatrix m_sets;
};

/// A state and a token for which the automaton has more than one action.
struct Conflict {
    StateId state;
    SymbolId token;
    std::vector<Verdict> verdicts;
    /// What still competes after the verdicts.
    bool shiftRemains = false;
    std::vector<ProductionId> reductionsLeft;
    /// What the parser does: of what remains, the shift, or else the earliest production.
    Action chosen;
    /// The node of `Resolution::trie` that decides by further tokens, in place of `chosen`.
    std::optional<uint32_t> deeper;

    bool isShiftReduce() const { return !deeper && shiftRemains && !reductionsLeft.empty(); }
    bool isReduceReduce() const { return !deeper && reductionsLeft.size() > 1; }
    bool isUnresolved() const { return isShiftReduce() || isReduceReduce(); }
};

/// An automaton's conflicts, settled by Yacc's rules.
struct Resolution {
    /// The states from this number on can only be reached through shifts that lost.
    uint32_t stateCount = 0;
    /// Those of reachable states, sorted by state and token.
    std::vector<Conflict> conflicts;
    /// Unresolved, counted as Bison counts.
    uint32_t shiftReduceCount = 0;
    uint32_t reduceReduceCount = 0;

    /// Its choices are `shiftChoice` plus a state, or a production.
    LookaheadTrie trie;
    static constexpr uint32_t shiftChoice = 1U << 31;

    void countConflicts();
    std::span<const Conflict> conflictsIn(StateId state) const;
    /// Null if there is none.
    const Conflict* conflictOn(StateId state, SymbolId token) const;
    /// Whether precedence took this transition away.
    bool removes(StateId state, SymbolId symbol) const;
};

/// Also renumbers the automaton so that its reachable states come first, unless all are to be kept.
Resolution resolveConflicts(Automaton& automaton, const LoweredGrammar& grammar, const SymbolSets& sets,
                            bool keepUnreachableStates);

} // namespace pw
