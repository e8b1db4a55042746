#include "export/yacc/machine.h"

#include "runtime/lr_stack.h"
#include "tables/comb.h"

namespace pw::yacc {
namespace {

class MachineBuilder {
public:
    MachineBuilder(const Source& source, const Settings& settings, const SymbolTable& symbols,
                   const Tables& tables)
        : m_grammar(source.lowered()), m_automaton(source.compilation.lr->automaton), m_symbols(symbols),
          m_tables(tables.view()), m_defaults(settings["lr.default-reduction"]),
          m_ruleNumbers(m_grammar.productions.size()), m_usualGotos(m_grammar.symbols.size()) {}

    Machine build() {
        for (const ProductionId id : m_grammar.productions.ids()) {
            const Production& production = m_grammar.productions[id];
            if (production.isUseful || id == acceptProduction) {
                m_ruleNumbers[id] = static_cast<uint32_t>(m_machine.rules.size());
                m_usualGotos[production.left] = pw_production(&m_tables, indexOf(id))[PW_PRODUCTION_GOTO];
                m_machine.rules.push_back({id, *m_symbols.kindOf(production.left), production.length,
                                           m_usualGotos[production.left]});
            }
        }
        m_machine.states.resize(m_tables.state_count);
        for (const StateId state : IdRange<StateId>{0, m_tables.state_count}) {
            addTransitions(state);
            addActions(state);
        }
        return std::move(m_machine);
    }

private:
    void addTransitions(StateId id) {
        std::vector<uint32_t>& gotos = m_machine.states[indexOf(id)].gotos;
        for (const auto [symbol, target] : m_automaton.transitions(id)) {
            if (indexOf(target) < m_tables.state_count) {
                m_machine.states[indexOf(target)].symbol = *m_symbols.kindOf(symbol);
            }
            if (!m_grammar.isToken(symbol) && indexOf(target) != m_usualGotos[symbol]) {
                gotos.insert(gotos.end(), {indexOf(*m_symbols.kindOf(symbol)), indexOf(target)});
            }
        }
    }

    uint32_t reduceAction(ProductionId production) const {
        return m_tables.state_count + m_ruleNumbers[production];
    }

    uint32_t renumbered(StateId state, uint32_t action) const {
        if (action == m_tables.state_count) {
            return indexOf(*m_automaton.target(state, symbolOf(endOfInput)));
        }
        return action < m_tables.state_count ? action
                                             : reduceAction(ProductionId{action - m_tables.state_count});
    }

    void addActions(StateId id) {
        Machine::State& state = m_machine.states[indexOf(id)];
        const std::span<const Reduction> reductions = m_automaton.reductions(id);
        if (reductions.size() == 1 && m_automaton.shifts(id).empty() &&
            (m_defaults != "accepting" || reductions[0].production == acceptProduction)) {
            state.usual = reduceAction(reductions[0].production);
            return;
        }
        const uint32_t usual = pw_lr_state(&m_tables, indexOf(id))[PW_LR_DEFAULT];
        state.usual = m_defaults == "most" ? renumbered(id, usual) : uint32_t{PW_LR_ERROR};
        for (const SymbolKind kind : m_symbols.tokens()) {
            const SymbolId token = m_symbols[kind].lowered;
            if (token == noSymbol) {
                continue;
            }
            const uint32_t action =
                m_automaton.needsToken(id) ? pw_lr_action(&m_tables, indexOf(id), indexOf(token)) : usual;
            const auto isFor = [&](const Reduction& reduction) {
                return m_tables.state_count + indexOf(reduction.production) == action &&
                       m_automaton.lookaheads[reduction.row].test(indexOf(token));
            };
            if (renumbered(id, action) != state.usual &&
                (action != usual || std::ranges::any_of(reductions, isFor))) {
                state.actions.insert(state.actions.end(), {indexOf(kind), renumbered(id, action)});
            }
        }
    }

    const LoweredGrammar& m_grammar;
    const Automaton& m_automaton;
    const SymbolTable& m_symbols;
    const pw_tables& m_tables;
    const std::string& m_defaults;
    IdVector<ProductionId, uint32_t> m_ruleNumbers;
    IdVector<SymbolId, uint32_t> m_usualGotos;
    Machine m_machine;
};

} // namespace

Machine machineOf(const Source& source, const Settings& settings, const SymbolTable& symbols,
                  const Tables& tables) {
    return MachineBuilder(source, settings, symbols, tables).build();
}

PackedMachine pack(const Machine& machine, uint32_t symbolCount, const Cancellation& cancellation) {
    Comb comb;
    std::vector<std::pair<uint32_t, uint32_t>> rows;
    rows.reserve(machine.states.size());
    for (const Machine::State& state : machine.states) {
        const uint32_t actions = comb.addRow(state.actions);
        rows.emplace_back(actions, comb.addRow(state.gotos));
    }
    PackedMachine packed{.cells = comb.pack(symbolCount, cancellation)};
    for (size_t number = 0; number < rows.size(); ++number) {
        const Machine::State& state = machine.states[number];
        packed.states.insert(packed.states.end(),
                             {state.actions.empty() ? 0 : comb.baseOf(rows[number].first), state.usual,
                              comb.baseOf(rows[number].second), 0});
    }
    for (const Machine::Rule& rule : machine.rules) {
        packed.productions.insert(packed.productions.end(),
                                  {indexOf(rule.left), rule.length, rule.usualGoto, 0, 0});
    }
    return packed;
}

} // namespace pw::yacc
