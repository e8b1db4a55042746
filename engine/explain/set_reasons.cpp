#include "explain/set_reasons.h"

#include "analysis/symbol_sets.h"
#include "diagnostics/explain_problems.h"
#include "lr/predecessors.h"

#include <algorithm>
#include <set>

namespace pw {
namespace {

/// A breadth-first search that remembers why it went to each place.
template <class Place>
class Trail {
public:
    explicit Trail(Place start) : m_links{{start, 0, {}}}, m_seen{start} {}

    /// Moves on to the next place.
    std::optional<Place> next() {
        return ++m_current < m_links.size() ? std::optional(m_links[m_current].place) : std::nullopt;
    }

    /// `reason` is called only if the place is new.
    template <class Reason>
    void add(Place place, const Reason& reason) {
        if (m_seen.insert(place).second) {
            m_links.push_back({place, m_current, reason()});
        }
    }

    /// Those that led to the current place, then the given ones.
    Reasons endWith(const Reasons& last) const {
        Reasons reasons(last.rbegin(), last.rend());
        for (size_t at = m_current; at != 0; at = m_links[at].parent) {
            if (m_links[at].reason) {
                reasons.push_back(*m_links[at].reason);
            }
        }
        return {reasons.rbegin(), reasons.rend()};
    }

private:
    struct Link {
        Place place;
        size_t parent;
        std::optional<Remark> reason;
    };

    std::vector<Link> m_links;
    std::set<Place> m_seen;
    size_t m_current = SIZE_MAX;
};

/// Why the token can come straight after the symbol at the item's dot, within the production.
Reasons whyNext(const LoweredGrammar& grammar, const SymbolSets& sets, ItemId item, SymbolId token) {
    for (ItemId later = advanced(item); grammar.items[later].next != noSymbol; later = advanced(later)) {
        const SymbolId symbol = grammar.items[later].next;
        if (sets.first[indexOf(symbol)].test(indexOf(token))) {
            Reasons reasons = whyInFirst(grammar, sets, symbol, token);
            reasons.insert(
                reasons.begin(),
                {later == advanced(item) ? &problems::reasonFollows : &problems::reasonFollowsPastEmpty,
                 grammar.itemSpans[later],
                 {grammar.symbols[symbol].name, grammar.symbols[grammar.items[item].next].name,
                  grammar.productionText(grammar.items[item].production)}});
            return reasons;
        }
        if (!sets.nullable[symbol]) {
            break;
        }
    }
    return {};
}

/// The symbol at the item's dot can end the production.
Remark endsRule(const LoweredGrammar& grammar, ItemId item) {
    const ProductionId production = grammar.items[item].production;
    const bool isLast = grammar.items[advanced(item)].next == noSymbol;
    return {isLast ? &problems::reasonEnds : &problems::reasonEndsBeforeEmpty,
            grammar.itemSpans[item],
            {grammar.symbols[grammar.items[item].next].name,
             grammar.symbols[grammar.productions[production].left].name, grammar.productionText(production)}};
}

} // namespace

Reasons whyInFirst(const LoweredGrammar& grammar, const SymbolSets& sets, SymbolId rule, SymbolId token) {
    Trail trail(rule);
    while (const std::optional<SymbolId> symbol = trail.next()) {
        if (symbol == token) {
            return trail.endWith({});
        }
        for (const ProductionId production : grammar.symbols[*symbol].productions) {
            const ItemId first = grammar.productions[production].firstItem;
            for (ItemId item = first; grammar.items[item].next != noSymbol; item = advanced(item)) {
                const SymbolId next = grammar.items[item].next;
                if (sets.first[indexOf(next)].test(indexOf(token))) {
                    trail.add(next, [&] {
                        return Remark{item == first ? &problems::reasonBegins
                                                    : &problems::reasonBeginsPastEmpty,
                                      grammar.itemSpans[item],
                                      {grammar.symbols[next].name, grammar.symbols[*symbol].name,
                                       grammar.productionText(production)}};
                    });
                }
                if (!sets.nullable[next]) {
                    break;
                }
            }
        }
    }
    return {};
}

Reasons whyInFollow(const LoweredGrammar& grammar, const SymbolSets& sets, SymbolId rule, SymbolId token) {
    IdVector<SymbolId, std::vector<ItemId>> uses(grammar.symbols.size());
    for (const ItemId item : grammar.items.ids()) {
        if (grammar.items[item].next != noSymbol &&
            grammar.productions[grammar.items[item].production].isUseful) {
            uses[grammar.items[item].next].push_back(item);
        }
    }
    Trail trail(rule);
    while (const std::optional<SymbolId> symbol = trail.next()) {
        for (const ItemId item : uses[*symbol]) {
            if (const Reasons last = whyNext(grammar, sets, item, token); !last.empty()) {
                return trail.endWith(last);
            }
            if (sets.restIsNullable[advanced(item)]) {
                trail.add(grammar.productions[grammar.items[item].production].left,
                          [&] { return endsRule(grammar, item); });
            }
        }
    }
    return {};
}

Reasons whyInLookahead(const LoweredGrammar& grammar, const SymbolSets& sets, const Automaton& automaton,
                       StateId state, ItemId item, SymbolId token) {
    const Predecessors predecessors(automaton, grammar);
    const auto leftOf = [&](ItemId one) { return grammar.productions[grammar.items[one].production].left; };
    Trail trail(std::pair(state, item));
    while (const auto place = trail.next()) {
        const StateId here = place->first;
        const ItemId current = place->second;
        if (grammar.dotOf(current) > 0) {
            for (const StateId source : predecessors[here]) {
                trail.add({source, retreated(current)}, [] { return std::nullopt; });
            }
            continue;
        }
        const std::optional<StateId> target = automaton.target(here, leftOf(current));
        const auto inState = [&](Remark remark) {
            remark.problem =
                remark.problem == &problems::reasonEnds || remark.problem == &problems::reasonEndsBeforeEmpty
                    ? &problems::reasonEndsInState
                    : &problems::reasonFollowsInState;
            remark.arguments.push_back(std::to_string(indexOf(here)));
            return remark;
        };
        for (const ItemId user : target ? automaton.kernel(*target) : std::span<const ItemId>()) {
            if (Reasons last = whyNext(grammar, sets, retreated(user), token); !last.empty()) {
                last.front() = inState(last.front());
                return trail.endWith(last);
            }
            if (sets.restIsNullable[user]) {
                trail.add({here, retreated(user)},
                          [&] { return inState(endsRule(grammar, retreated(user))); });
            }
        }
    }
    // SLR and LR(0) put in more than any way to the state calls for.
    const auto isMember = [&](const ItemWithLookahead& entry) {
        return entry.item == item && entry.lookahead.test(indexOf(token));
    };
    if (std::ranges::none_of(automaton.closure(state, grammar), isMember)) {
        return {};
    }
    Reasons reasons = whyInFollow(grammar, sets, leftOf(item), token);
    reasons.insert(reasons.begin(),
                   {reasons.empty() ? &problems::reasonAnyToken : &problems::reasonWholeFollow,
                    grammar.productions[grammar.items[item].production].span,
                    {grammar.symbols[leftOf(item)].name}});
    return reasons;
}

} // namespace pw
