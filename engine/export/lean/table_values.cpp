#include "base/interner.h"
#include "export/lean/lean_text.h"
#include "export/lean/values.h"

#include <algorithm>
#include <numeric>

namespace pw::lean {
namespace {

class TableWriter {
public:
    explicit TableWriter(const Subject& subject)
        : m_lr(subject.lr), m_grammar(m_lr.grammar), m_automaton(m_lr.automaton),
          m_numbers(subject.numbering) {}

    void write(const Cancellation& cancellation, TemplateValues& values) {
        for (const StateId state : m_numbers.states()) {
            cancellation.throwIfRequested();
            addTransitions(state);
            addReductions(state);
            addItems(state);
            for (NumberRows* rows : {&m_shifts, &m_reductions, &m_gotos, &m_kernels, &m_predictions}) {
                rows->endRow();
            }
        }
        values["nonterminalSets"] = nonterminalSets().literal();
        values.insert({{"shifts", m_shifts.literal()},
                       {"reductions", m_reductions.literal()},
                       {"gotos", m_gotos.literal()},
                       {"kernels", m_kernels.literal()},
                       {"predictions", m_predictions.literal()},
                       {"lookaheadSets", m_masks.literal()}});
    }

private:
    std::vector<uint32_t> terminalsIn(Bits tokens, const auto& isKept) const {
        std::vector<uint32_t> terminals;
        tokens.forEach([&](uint32_t token) {
            if (token < m_grammar.tokenCount && isKept(SymbolId{token})) {
                terminals.push_back(m_numbers.of(SymbolId{token}));
            }
        });
        return terminals;
    }

    uint32_t setOf(const std::vector<uint32_t>& terminals) {
        const uint32_t known = m_sets.count();
        const uint32_t set = m_sets.intern(terminals);
        if (set == known) {
            m_masks.addMask(terminals);
            m_masks.endRow();
        }
        return set;
    }

    uint32_t setOf(Bits tokens) {
        return setOf(terminalsIn(tokens, [](SymbolId) { return true; }));
    }

    uint32_t setOfAll() {
        std::vector<uint32_t> terminals(m_grammar.tokenCount);
        std::iota(terminals.begin(), terminals.end(), 0);
        return setOf(terminals);
    }

    void addTransitions(StateId state) {
        for (const auto& [symbol, target] : m_automaton.shifts(state)) {
            if (!m_lr.resolution.removes(state, symbol)) {
                m_shifts.add({m_numbers.of(symbol), m_numbers.of(target)});
            }
        }
        for (const auto& [symbol, target] : m_automaton.gotos(state)) {
            m_gotos.add({m_numbers.ofNonterminal(symbol), m_numbers.of(target)});
        }
    }

    void addReductions(StateId state) {
        const std::span<const Reduction> reductions = m_automaton.reductions(state);
        if (reductions.size() == 1 && m_automaton.shifts(state).empty()) {
            m_reductions.add({m_numbers.of(reductions[0].production), 0});
            return;
        }
        const std::span<const Conflict> conflicts = m_lr.resolution.conflictsIn(state);
        for (const Reduction& reduction : reductions) {
            const std::vector<uint32_t> terminals =
                terminalsIn(m_automaton.lookaheads[reduction.row], [&](SymbolId token) {
                    const auto conflict = std::ranges::lower_bound(conflicts, token, {}, &Conflict::token);
                    return conflict == conflicts.end() || conflict->token != token ||
                           conflict->chosen == Action{Action::Kind::Reduce, reduction.production};
                });
            if (!terminals.empty()) {
                m_reductions.add({m_numbers.of(reduction.production)});
                m_reductions.addMask(terminals);
            }
        }
    }

    void addItems(StateId state) {
        uint32_t row = m_automaton.states[state].firstRow;
        for (const ItemId item : m_automaton.kernel(state)) {
            const ProductionId production = m_grammar.items[item].production;
            const Bits lookahead = m_automaton.lookaheads[row++];
            m_kernels.add({m_numbers.of(production), m_grammar.dotOf(item),
                           production == acceptProduction ? setOfAll() : setOf(lookahead)});
        }
        for (const Transition& transition : m_automaton.gotos(state)) {
            m_predictions.add(
                {m_numbers.ofNonterminal(transition.symbol), setOf(m_automaton.lookaheads[row++])});
        }
    }

    NumberRows nonterminalSets() {
        NumberRows rows;
        for (const SymbolId symbol : m_numbers.nonterminals()) {
            rows.add({m_lr.sets.nullable[symbol] ? 1U : 0U, setOf(m_lr.sets.first[indexOf(symbol)])});
            for (const ProductionId production : m_grammar.symbols[symbol].productions) {
                if (m_grammar.productions[production].isUseful) {
                    rows.add({m_numbers.of(production)});
                }
            }
            rows.endRow();
        }
        return rows;
    }

    const LrAnalysis& m_lr;
    const LoweredGrammar& m_grammar;
    const Automaton& m_automaton;
    const Numbering& m_numbers;
    Interner<uint32_t> m_sets;
    NumberRows m_masks;
    NumberRows m_shifts;
    NumberRows m_reductions;
    NumberRows m_gotos;
    NumberRows m_kernels;
    NumberRows m_predictions;
};

} // namespace

void addTableValues(const Subject& subject, const Cancellation& cancellation, TemplateValues& values) {
    TableWriter(subject).write(cancellation, values);
}

} // namespace pw::lean
