#include "tables/validator.h"

#include "diagnostics/grammar_problems.h"
#include "pipeline/compilation.h"
#include "runtime/lr_stack.h"

#include <map>
#include <set>

namespace pw {
namespace {

struct Fault {
    Diagnostic diagnostic;
};

bool includes(Bits whole, Bits part) {
    for (size_t i = 0; i < part.words().size(); ++i) {
        if ((part.words()[i] & ~whole.words()[i]) != 0) {
            return false;
        }
    }
    return true;
}

class Validator {
public:
    Validator(const pw_tables& tables, const LrAnalysis& claims)
        : m_tables(tables), m_claims(claims), m_grammar(claims.grammar),
          m_incoming(tables.state_count, noSymbol), m_sources(tables.state_count),
          m_gotos(tables.state_count) {}

    void checkSafety() {
        std::vector<std::set<uint32_t>> reductions(m_tables.state_count);
        for (uint32_t state = 0; state < m_tables.state_count; ++state) {
            for (uint32_t token = 0; token < m_grammar.tokenCount; ++token) {
                forEachAction(state, token, [&](uint32_t action) {
                    if (action < m_tables.state_count) {
                        addEdge(state, SymbolId{token}, action);
                        return;
                    }
                    require(action != m_tables.state_count || token == PW_END_TOKEN, problems::unsafeTable,
                            state, acceptProduction);
                    reductions[state].insert(action - m_tables.state_count);
                });
            }
            addGotos(state);
        }
        for (uint32_t state = 0; state < m_tables.state_count; ++state) {
            for (const uint32_t production : reductions[state]) {
                checkReduction(state, ProductionId{production});
            }
        }
    }

    void checkCompleteness() {
        checkSets();
        const ItemId start = m_grammar.productions[acceptProduction].firstItem;
        require(kernelLookahead(0, start).has_value(), problems::incompleteTable, 0, acceptProduction);
        for (uint32_t state = 0; state < m_tables.state_count; ++state) {
            const std::vector<ItemWithLookahead> items =
                m_claims.automaton.closure(StateId{state}, m_grammar);
            std::map<ItemId, Bits> lookaheads;
            for (const ItemWithLookahead& entry : items) {
                lookaheads.emplace(entry.item, entry.lookahead);
            }
            for (const ItemWithLookahead& entry : items) {
                require(isServed(state, entry) && isClosed(entry, lookaheads), problems::incompleteTable,
                        state, m_grammar.items[entry.item].production);
            }
        }
    }

private:
    void require(bool holds, const Problem& problem, uint32_t state, ProductionId production) const {
        if (!holds) {
            throw Fault{makeDiagnostic(problem, m_grammar.productions[production].span,
                                       {std::to_string(state), m_grammar.productionText(production)})};
        }
    }

    /// All that the parser may do, whatever further tokens say and however it forks.
    template <class Visit>
    void forEachAction(uint32_t state, uint32_t token, const Visit& visit) const {
        const pw_cell* row = pw_lr_state(&m_tables, state);
        const uint32_t first =
            row[PW_LR_ACTIONS] == 0 ? row[PW_LR_DEFAULT] : pw_lr_action(&m_tables, state, token);
        if (first < m_tables.first_peek) {
            return first == PW_LR_ERROR ? void() : visit(first);
        }
        std::set<uint32_t> seen{PW_LR_ERROR};
        for (std::vector<uint32_t> work{first}; !work.empty();) {
            const uint32_t action = work.back();
            work.pop_back();
            if (!seen.insert(action).second) {
                continue;
            }
            if (action < m_tables.first_peek) {
                visit(action);
                continue;
            }
            row = pw_lr_further_row(&m_tables, action);
            if (row[PW_LR_ACTIONS] == 0) {
                work.insert(work.end(), {row[PW_LR_DEFAULT], row[PW_LR_GOTOS]});
            }
            for (uint32_t next = 0; row[PW_LR_ACTIONS] != 0 && next < m_grammar.tokenCount; ++next) {
                work.push_back(pw_look_up(&m_tables, row[PW_LR_ACTIONS], next, PW_LR_ERROR));
            }
        }
    }

    void addEdge(uint32_t state, SymbolId symbol, uint32_t target) {
        const bool fits = target != 0 && target < m_tables.state_count &&
                          (m_incoming[target] == noSymbol || m_incoming[target] == symbol);
        require(fits, problems::unsafeTable, state, acceptProduction);
        m_incoming[target] = symbol;
        m_sources[target].push_back(state);
    }

    /// The table answers for any nonterminal, so the claims say which answers are meant.
    void addGotos(uint32_t state) {
        for (const Transition& transition : m_claims.automaton.gotos(StateId{state})) {
            const std::vector<ProductionId>& productions = m_grammar.symbols[transition.symbol].productions;
            const uint32_t target =
                pw_lr_goto(&m_tables, state, pw_production(&m_tables, indexOf(productions[0])));
            addEdge(state, transition.symbol, target);
            m_gotos[state].emplace(transition.symbol, target);
        }
    }

    void checkReduction(uint32_t state, ProductionId id) const {
        require(indexOf(id) < m_grammar.productions.size(), problems::unsafeTable, state, acceptProduction);
        const Production& production = m_grammar.productions[id];
        const pw_cell* row = pw_production(&m_tables, indexOf(id));
        bool holds = row[PW_PRODUCTION_LEFT] == indexOf(production.left) &&
                     row[PW_PRODUCTION_LENGTH] == production.length;
        std::set<uint32_t> uncovered{state};
        // The end of the input is not shifted.
        for (size_t left = id == acceptProduction ? 1 : production.length; holds && left > 0; --left) {
            std::set<uint32_t> beneath;
            for (const uint32_t one : uncovered) {
                holds &= m_incoming[one] == m_grammar.rightSide(id)[left - 1].next;
                beneath.insert(m_sources[one].begin(), m_sources[one].end());
            }
            uncovered = std::move(beneath);
        }
        for (const uint32_t one : uncovered) {
            const auto found = m_gotos[one].find(production.left);
            holds &= id == acceptProduction
                         ? one == 0
                         : found != m_gotos[one].end() && found->second == pw_lr_goto(&m_tables, one, row);
        }
        require(holds, problems::unsafeTable, state, id);
    }

    /// Whether `whole` holds all that can begin the symbols from an item's dot on, followed by `after`.
    bool holdsFirstOf(Bits whole, ItemId item, std::optional<Bits> after) const {
        for (; m_grammar.items[item].next != noSymbol; item = advanced(item)) {
            const SymbolId symbol = m_grammar.items[item].next;
            if (m_grammar.isToken(symbol)) {
                return whole.test(indexOf(symbol));
            }
            if (!includes(whole, m_claims.sets.first[indexOf(symbol)])) {
                return false;
            }
            if (!m_claims.sets.nullable[symbol]) {
                return true;
            }
        }
        return !after || includes(whole, *after);
    }

    void checkSets() const {
        const SymbolSets& sets = m_claims.sets;
        for (const SymbolId symbol : m_grammar.nonterminals()) {
            for (const ProductionId id : m_grammar.symbols[symbol].productions) {
                const bool isNullable = std::ranges::all_of(
                    m_grammar.rightSide(id), [&](Item item) { return sets.nullable[item.next]; });
                require(
                    (!isNullable || sets.nullable[symbol]) &&
                        holdsFirstOf(sets.first[indexOf(symbol)], m_grammar.productions[id].firstItem, {}),
                    problems::incompleteTable, 0, id);
            }
        }
    }

    std::optional<Bits> kernelLookahead(uint32_t state, ItemId item) const {
        const std::span<const ItemId> kernel = m_claims.automaton.kernel(StateId{state});
        const auto found = std::ranges::find(kernel, item);
        const uint32_t row = m_claims.automaton.states.at(state).kernelRow(found - kernel.begin());
        return found != kernel.end() ? std::optional(m_claims.automaton.lookaheads[row]) : std::nullopt;
    }

    bool mayTake(uint32_t state, uint32_t token, const auto& isWanted) const {
        bool found = false;
        forEachAction(state, token, [&](uint32_t action) { found |= isWanted(action); });
        return found;
    }

    /// Whether the table does what the item calls for.
    bool isServed(uint32_t state, const ItemWithLookahead& entry) const {
        const Item& item = m_grammar.items[entry.item];
        const auto isReduction = [&](uint32_t action) {
            return action == m_tables.state_count + indexOf(item.production);
        };
        const auto carriesItem = [&](uint32_t target) {
            const auto lookahead =
                target < m_tables.state_count ? kernelLookahead(target, advanced(entry.item)) : std::nullopt;
            return lookahead && includes(*lookahead, entry.lookahead);
        };
        if (item.production == acceptProduction && m_grammar.dotOf(entry.item) > 0) {
            return item.next == noSymbol || mayTake(state, PW_END_TOKEN, isReduction);
        }
        if (item.next == noSymbol) {
            bool reduces = true;
            entry.lookahead.forEach([&](uint32_t token) { reduces &= mayTake(state, token, isReduction); });
            return reduces;
        }
        if (m_grammar.isToken(item.next)) {
            return mayTake(state, indexOf(item.next), carriesItem);
        }
        const auto found = m_gotos[state].find(item.next);
        return found != m_gotos[state].end() && carriesItem(found->second);
    }

    bool isClosed(const ItemWithLookahead& entry, const std::map<ItemId, Bits>& lookaheads) const {
        const SymbolId next = m_grammar.items[entry.item].next;
        return next == noSymbol ||
               std::ranges::all_of(m_grammar.symbols[next].productions, [&](ProductionId id) {
                   const auto found = lookaheads.find(m_grammar.productions[id].firstItem);
                   return found != lookaheads.end() &&
                          holdsFirstOf(found->second, advanced(entry.item), entry.lookahead);
               });
    }

    const pw_tables& m_tables;
    const LrAnalysis& m_claims;
    const LoweredGrammar& m_grammar;
    std::vector<SymbolId> m_incoming;
    std::vector<std::vector<uint32_t>> m_sources;
    std::vector<std::map<SymbolId, uint32_t>> m_gotos;
};

} // namespace

Validation validate(const pw_tables& tables, const LrAnalysis& claims) {
    Validator validator(tables, claims);
    Validation result;
    try {
        validator.checkSafety();
    } catch (const Fault& fault) {
        return {fault.diagnostic, fault.diagnostic};
    }
    try {
        validator.checkCompleteness();
    } catch (const Fault& fault) {
        result.incomplete = fault.diagnostic;
    }
    return result;
}

} // namespace pw
