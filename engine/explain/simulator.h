#pragma once

#include "explain/derivation.h"
#include "lr/resolution.h"

namespace pw {

struct LrAnalysis;

using StateStack = std::vector<StateId>;

/// Runs the resolved automaton on tokens. Unlike the runtime, it needs no packed tables and starts anywhere.
class Simulator {
public:
    enum class Lookaheads : uint8_t {
        AsBuilt,
        /// Those that canonical LR(1) has for the stack at hand. It then accepts just what IELR does.
        Exact,
    };
    enum class Status : uint8_t { Running, Accepted, Rejected };

    struct Outcome {
        Status status;
        Derivation moves;
    };

    explicit Simulator(const LrAnalysis& lr, Lookaheads lookaheads = Lookaheads::AsBuilt)
        : m_lr(lr), m_lookaheads(lookaheads) {}

    const LrAnalysis& analysis() const { return m_lr; }

    /// As built, on one token of lookahead.
    Action actionIn(StateId state, SymbolId token) const;
    /// The same, but with all that a fork takes or further tokens choose between. None is an error.
    void listActions(StateId state, SymbolId token, bool forks, std::vector<Action>& actions) const;
    /// The automaton must allow the move.
    void apply(StateStack& stack, const Move& move) const;
    /// Goes on until the first of the tokens is shifted, and appends to `moves`.
    Status feed(StateStack& stack, std::span<const SymbolId> ahead, Derivation& moves) const;
    /// Makes the given moves, then parses the rest of the tokens, which end with `$end`.
    Outcome run(const Tokens& tokens, std::span<const Move> forced = {}) const;
    /// Whether these are its first moves on the tokens.
    bool beginsWith(const Tokens& tokens, std::span<const Move> moves) const;

private:
    Action actionOn(const StateStack& stack, std::span<const SymbolId> ahead) const;
    bool canFollow(const StateStack& stack, ProductionId production, SymbolId token) const;

    const LrAnalysis& m_lr;
    Lookaheads m_lookaheads;
};

/// Those that still compete, the parser's own choice first.
std::vector<Action> actionsOf(const Conflict& conflict);

/// The move that an action other than an error makes.
Move moveOf(const LoweredGrammar& grammar, Action action, SymbolId token);

/// Whether precedence took the shift away. Its last verdict did, then.
inline bool losesShift(const Conflict& conflict) {
    return !conflict.verdicts.empty() && !conflict.shiftRemains;
}

/// Whether everything after the item's dot can begin with the token.
bool restBeginsWith(const LrAnalysis& lr, ItemId item, SymbolId token);

} // namespace pw
