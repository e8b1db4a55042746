#include "base/digraph.h"
#include "transform/ebnf_expansion.h"
#include "transform/rewrites.h"

#include <utility>

namespace pw::transforming {
namespace {

/// Visits the rules that the elements can begin with, and says whether each is written without EBNF.
void forEachLeading(const Elements& elements, const IdVector<RuleId, bool>& nullable,
                    const std::function<void(RuleId, bool)>& visit, bool isOutermost = true) {
    for (const Element& element : elements) {
        if (element.kind == Element::Kind::Rule) {
            visit(element.rule, isOutermost && isPlain(element));
        }
        for (const Alternative& alternative : element.alternatives) {
            forEachLeading(alternative.elements, nullable, visit, false);
        }
        if (!canBeEmpty(element, nullable)) {
            return;
        }
        forEachLeading(element.separator, nullable, visit, false);
    }
}

/// The groups of rules that can begin with each other, each in the order of the file.
std::vector<std::vector<RuleId>> findCycles(const Draft& draft) {
    const IdVector<RuleId, bool> nullable = draft.findNullable();
    std::vector<Arc> arcs;
    for (const RuleId rule : draft.rules()) {
        for (const Alternative& alternative : draft[rule]) {
            forEachLeading(alternative.elements, nullable,
                           [&](RuleId first, bool) { arcs.push_back({indexOf(rule), indexOf(first)}); });
        }
    }
    const Digraph graph(nullable.size(), arcs);
    std::vector<std::vector<RuleId>> cycles;
    graph.forEachComponent([&](std::span<const uint32_t> component) {
        if (graph.isCycle(component)) {
            std::ranges::transform(component, std::back_inserter(cycles.emplace_back()), idAt<RuleId>);
            std::ranges::sort(cycles.back());
        }
    });
    std::ranges::sort(cycles);
    return cycles;
}

std::optional<RuleId> firstRuleOf(const Alternative& alternative) {
    const auto first = std::ranges::find_if(alternative.elements, &Element::hasValue);
    return first != alternative.elements.end() && first->kind == Element::Kind::Rule && isPlain(*first)
               ? std::optional(first->rule)
               : std::nullopt;
}

Elements restOf(const Alternative& alternative) {
    Elements symbols = symbolsOf(alternative);
    symbols.erase(symbols.begin());
    return symbols;
}

/// Paull's algorithm, which is 4.19 in Aho, Lam, Sethi and Ullman. It misses recursion behind what can be
/// empty, so a careful run first makes each rule of a cycle begin with something that cannot.
class RecursionRemoval {
public:
    RecursionRemoval(Draft& draft, bool isCareful) : m_draft(draft), m_isCareful(isCareful) {}

    void run() {
        expandEbnf();
        if (m_isCareful) {
            exposeRecursion();
        }
        for (const std::vector<RuleId>& cycle : findCycles(m_draft)) {
            for (auto rule = cycle.begin(); rule != cycle.end(); ++rule) {
                std::for_each(cycle.begin(), rule, [&](RuleId earlier) { substitute(*rule, earlier); });
                removeImmediate(*rule);
            }
        }
    }

private:
    void expandEbnf() {
        EbnfExpansion expansion(m_draft, true);
        for (bool changes = true; std::exchange(changes, false);) {
            m_nullable = m_draft.findNullable();
            for (const std::vector<RuleId>& cycle : findCycles(m_draft)) {
                const auto hidesRecursion = [&](const Alternative& alternative) {
                    bool hides = m_isCareful;
                    forEachLeading(alternative.elements, m_nullable,
                                   [&](RuleId first, bool isWrittenPlainly) {
                                       hides |= !isWrittenPlainly && std::ranges::binary_search(cycle, first);
                                   });
                    return hides;
                };
                for (const RuleId rule : cycle) {
                    changes |= expansion.expand(rule, hidesRecursion);
                }
            }
            for (const RuleId rule : m_nullable.ids()) {
                changes |= m_isCareful && m_nullable[rule] && expansion.expand(rule);
            }
        }
    }

    void exposeRecursion() {
        for (const std::vector<RuleId>& cycle : findCycles(m_draft)) {
            for (const RuleId rule : cycle) {
                const Alternatives made =
                    m_nullable[rule] ? Alternatives{m_draft.make({use(nonEmpty(rule))}), m_draft.make({})}
                                     : nonEmptyWays(m_draft[rule]);
                defineNonEmpty();
                m_draft[rule] = made;
            }
        }
    }

    /// A rule for all that a nullable one derives but the empty string. `defineNonEmpty` fills it in.
    RuleId nonEmpty(RuleId rule) {
        const auto [known, isNew] = m_nonEmpty.try_emplace(rule);
        if (isNew) {
            known->second = m_draft.addRule(rule, Role::NonEmpty);
            m_nullable.add(false);
            m_undefined.push_back(rule);
        }
        return known->second;
    }

    void defineNonEmpty() {
        while (!m_undefined.empty()) {
            const RuleId rule = m_undefined.back();
            m_undefined.pop_back();
            Alternatives ways = nonEmptyWays(m_draft[rule]);
            m_draft[m_nonEmpty[rule]] = std::move(ways);
        }
    }

    // By value, since new rules move the old ones.
    Alternatives nonEmptyWays(Alternatives alternatives) {
        Alternatives ways;
        for (Alternative& alternative : alternatives) {
            Elements symbols = symbolsOf(alternative);
            if (!symbols.empty() && !canBeEmpty(symbols.front(), m_nullable)) {
                ways.push_back(std::move(alternative));
                continue;
            }
            for (; !symbols.empty() && canBeEmpty(symbols.front(), m_nullable);
                 symbols.erase(symbols.begin())) {
                const RuleId first = nonEmpty(symbols.front().rule);
                ways.push_back(
                    m_draft.make(Elements{use(first)} + Elements(symbols.begin() + 1, symbols.end())));
            }
            if (!symbols.empty()) {
                ways.push_back(m_draft.make(std::move(symbols)));
            }
        }
        return ways;
    }

    void substitute(RuleId rule, RuleId earlier) {
        if (std::ranges::count(m_draft[rule], earlier, firstRuleOf) == 0) {
            return;
        }
        Alternatives all;
        for (const Alternative& alternative : m_draft[rule]) {
            if (firstRuleOf(alternative) != earlier) {
                all.push_back(alternative);
                continue;
            }
            for (const Alternative& beginning : m_draft[earlier]) {
                all.push_back(m_draft.make(symbolsOf(beginning) + restOf(alternative)));
            }
        }
        removeDuplicates(m_draft.grammar(), all);
        m_draft[rule] = std::move(all);
    }

    void removeImmediate(RuleId rule) {
        Alternatives beginnings;
        Alternatives tails;
        for (const Alternative& alternative : m_draft[rule]) {
            if (firstRuleOf(alternative) != rule) {
                beginnings.push_back(alternative);
            } else if (Elements rest = restOf(alternative); !rest.empty()) {
                tails.push_back(m_draft.make(std::move(rest)));
            }
        }
        if (m_isCareful) {
            tails = nonEmptyWays(std::move(tails));
            defineNonEmpty();
        }
        if (!tails.empty() && !beginnings.empty()) {
            const RuleId tail = m_draft.addRule(rule, Role::Tail);
            m_nullable.add(true);
            for (Alternatives* list : {&beginnings, &tails}) {
                for (Alternative& alternative : *list) {
                    alternative = m_draft.make(symbolsOf(alternative) + Elements{use(tail)});
                }
            }
            tails.push_back(m_draft.make({}));
            m_draft[tail] = std::move(tails);
        }
        m_draft[rule] = std::move(beginnings);
    }

    Draft& m_draft;
    bool m_isCareful;
    IdVector<RuleId, bool> m_nullable;
    std::map<RuleId, RuleId> m_nonEmpty;
    std::vector<RuleId> m_undefined;
};

} // namespace

void removeLeftRecursion(Draft& draft) {
    Draft trial = draft;
    RecursionRemoval(trial, false).run();
    RecursionRemoval(draft, !findCycles(trial).empty()).run();
}

} // namespace pw::transforming
