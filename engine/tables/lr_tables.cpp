#include "tables/lr_tables.h"

#include "pipeline/compilation.h"
#include "tables/comb.h"

#include <algorithm>

namespace pw {
namespace {

class LrTableBuilder {
public:
    LrTableBuilder(const Compilation& compilation, const LrAnalysis& lr, Comb& comb)
        : m_forks(forks(compilation)), m_errorToken(compilation.grammar.errorToken),
          m_firstPeek(firstPeekAction(compilation)), m_lr(lr), m_grammar(lr.grammar),
          m_automaton(lr.automaton), m_resolution(lr.resolution), m_states{0, lr.resolution.stateCount},
          m_comb(comb), m_actions(m_grammar.tokenCount), m_tokens(1, m_grammar.tokenCount) {}

    void run(const Cancellation& cancellation, TableArrays& arrays) {
        const IdVector<SymbolId, uint32_t> usualGotos = findUsualGotos();
        for (const Production& production : m_grammar.productions) {
            arrays.productions.insert(
                arrays.productions.end(),
                {indexOf(production.left), production.length, usualGotos[production.left], 0,
                 (production.rank * PW_RANK_STEP) + (production.merges ? PW_RANK_MERGES : 0)});
        }
        for (const StateId state : m_states) {
            cancellation.throwIfRequested();
            const uint32_t usual = m_automaton.reducesByDefault ? usualAction(state) : uint32_t{PW_LR_ERROR};
            arrays.lrStates.insert(
                arrays.lrStates.end(),
                {addActionRow(state, usual), usual, addGotoRow(state, usualGotos),
                 m_lr.tokenSetOfState.empty() ? 0 : m_lr.tokenSetOfState[state] * PW_MODE_SIZE});
        }
        for (const LookaheadTrie::Node& node : m_resolution.trie.nodes) {
            arrays.lrStates.insert(arrays.lrStates.end(), {addPeekRow(node), PW_LR_ERROR, m_comb.addRow({}),
                                                           node.tokenSet * PW_MODE_SIZE});
        }
        arrays.lrStates.insert(arrays.lrStates.end(), m_forkRows.begin(), m_forkRows.end());
    }

private:
    uint32_t reduceAction(ProductionId production) const {
        return m_resolution.stateCount + indexOf(production);
    }

    uint32_t addPeekRow(const LookaheadTrie::Node& node) {
        m_pairs.clear();
        for (const LookaheadTrie::Edge& edge :
             node.decides ? node.edges : std::span<const LookaheadTrie::Edge>()) {
            const uint32_t choice = edge.choices[0];
            const uint32_t action = choice >= Resolution::shiftChoice ? choice - Resolution::shiftChoice
                                                                      : reduceAction(ProductionId{choice});
            addPair(indexOf(edge.token), edge.deeper ? m_firstPeek + *edge.deeper : action, PW_LR_ERROR);
        }
        return m_comb.addRow(m_pairs);
    }

    uint32_t usualAction(StateId state) const {
        uint32_t usual = PW_LR_ERROR;
        // As in Bison, an error is then found in the state that can recover from it.
        if (m_errorToken && m_automaton.target(state, symbolOf(*m_errorToken)) &&
            !m_resolution.removes(state, symbolOf(*m_errorToken))) {
            return usual;
        }
        uint32_t most = 0;
        for (const Reduction& reduction : m_automaton.reductions(state)) {
            uint32_t count = m_automaton.lookaheads[reduction.row].count();
            for (const Conflict& conflict : m_resolution.conflictsIn(state)) {
                const bool loses = conflict.chosen != Action{Action::Kind::Reduce, reduction.production};
                count -= loses && m_automaton.lookaheads[reduction.row].test(indexOf(conflict.token)) ? 1 : 0;
            }
            if (count > most) {
                most = count;
                usual = reduceAction(reduction.production);
            }
        }
        return usual;
    }

    uint32_t addActionRow(StateId state, uint32_t usual) {
        const auto set = [&](uint32_t token, uint32_t action) {
            m_tokens.set(0, token);
            m_actions[token] = action;
        };
        for (const Reduction& reduction : m_automaton.reductions(state)) {
            if (const uint32_t action = reduceAction(reduction.production); action != usual) {
                m_automaton.lookaheads[reduction.row].forEach([&](uint32_t token) { set(token, action); });
            }
        }
        for (const Transition& shift : m_automaton.shifts(state)) {
            const bool accepts =
                shift.symbol == symbolOf(endOfInput) &&
                m_grammar.items[m_automaton.kernel(shift.target)[0]].production == acceptProduction;
            set(indexOf(shift.symbol), accepts ? reduceAction(acceptProduction) : indexOf(shift.target));
        }
        for (const Conflict& conflict : m_resolution.conflictsIn(state)) {
            if (m_forks && conflict.isUnresolved() && conflict.chosen.kind != Action::Kind::Error) {
                set(indexOf(conflict.token), addFork(conflict));
            } else if (conflict.deeper) {
                set(indexOf(conflict.token), m_firstPeek + *conflict.deeper);
            } else if (conflict.chosen.kind != Action::Kind::Shift) {
                const bool reduces = conflict.chosen.kind == Action::Kind::Reduce;
                set(indexOf(conflict.token),
                    reduces ? reduceAction(conflict.chosen.production) : uint32_t{PW_LR_ERROR});
            }
        }
        m_pairs.clear();
        m_tokens[0].forEach([&](uint32_t token) { addPair(token, m_actions[token], usual); });
        m_tokens.clear(0);
        return m_comb.addRow(m_pairs);
    }

    uint32_t addFork(const Conflict& conflict) {
        std::span<const ProductionId> reductions = conflict.reductionsLeft;
        uint32_t rest =
            conflict.shiftRemains ? m_actions[indexOf(conflict.token)] : reduceAction(reductions.back());
        for (size_t left = reductions.size() - (conflict.shiftRemains ? 0 : 1); left > 0; --left) {
            m_forkRows.insert(m_forkRows.end(), {0, reduceAction(reductions[left - 1]), rest, 0});
            rest = m_firstPeek + static_cast<uint32_t>(m_forkRows.size() / PW_LR_SIZE) - 1;
        }
        return rest;
    }

    uint32_t addGotoRow(StateId state, const IdVector<SymbolId, uint32_t>& usualGotos) {
        m_pairs.clear();
        for (const Transition& transition : m_automaton.gotos(state)) {
            addPair(indexOf(transition.symbol), indexOf(transition.target), usualGotos[transition.symbol]);
        }
        return m_comb.addRow(m_pairs);
    }

    void addPair(uint32_t symbol, uint32_t value, uint32_t usual) {
        if (value != usual) {
            m_pairs.push_back(symbol);
            m_pairs.push_back(value);
        }
    }

    IdVector<SymbolId, uint32_t> findUsualGotos() const {
        IdVector<SymbolId, uint32_t> usual(m_grammar.symbols.size());
        std::vector<uint32_t> arrivals(m_automaton.states.size());
        for (const StateId state : m_states) {
            for (const Transition& transition : m_automaton.gotos(state)) {
                if (++arrivals[indexOf(transition.target)] > arrivals[usual[transition.symbol]]) {
                    usual[transition.symbol] = indexOf(transition.target);
                }
            }
        }
        return usual;
    }

    const bool m_forks;
    const std::optional<TokenId> m_errorToken;
    const uint32_t m_firstPeek;
    const LrAnalysis& m_lr;
    const LoweredGrammar& m_grammar;
    const Automaton& m_automaton;
    const Resolution& m_resolution;
    const IdRange<StateId> m_states;
    Comb& m_comb;
    std::vector<uint32_t> m_actions;
    BitMatrix m_tokens;
    std::vector<uint32_t> m_pairs;
    Cells m_forkRows;
};

} // namespace

void addLrTables(const Compilation& compilation, const Cancellation& cancellation, Comb& comb,
                 TableArrays& arrays) {
    LrTableBuilder(compilation, *compilation.lr, comb).run(cancellation, arrays);
}

void placeLrRows(const Compilation& compilation, const Comb& comb, TableArrays& arrays) {
    const LrAnalysis& lr = *compilation.lr;
    for (uint32_t number = 0; number < lr.resolution.stateCount + lr.resolution.trie.nodes.size(); ++number) {
        uint32_t* row = &arrays.lrStates[size_t{number} * PW_LR_SIZE];
        const bool readsToken =
            number >= lr.resolution.stateCount || lr.automaton.needsToken(StateId{number});
        row[PW_LR_ACTIONS] = readsToken ? comb.baseOf(row[PW_LR_ACTIONS]) : 0;
        row[PW_LR_GOTOS] = comb.baseOf(row[PW_LR_GOTOS]);
    }
}

uint32_t errorTokenOf(const Compilation& compilation) {
    const std::optional<TokenId> token = compilation.grammar.errorToken;
    return token && compilation.analysis()->grammar.symbols[symbolOf(*token)].isUseful ? indexOf(*token) : 0;
}

bool forks(const Compilation& compilation) {
    // GLR recovers from errors in a way of its own, with or without conflicts.
    return compilation.method.algorithm == Algorithm::Glr &&
           (errorTokenOf(compilation) != 0 ||
            std::ranges::any_of(compilation.lr->resolution.conflicts, &Conflict::isUnresolved));
}

uint32_t firstPeekAction(const Compilation& compilation) {
    const LrAnalysis& lr = *compilation.lr;
    return lr.resolution.trie.nodes.empty() && !forks(compilation)
               ? UINT32_MAX
               : lr.resolution.stateCount + lr.grammar.productions.count();
}

} // namespace pw
