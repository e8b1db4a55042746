#include "transform/ebnf_expansion.h"
#include "transform/rewrites.h"

namespace pw::transforming {
namespace {

/// At any depth.
bool mentions(const Elements& elements, const std::function<bool(RuleId)>& isWanted) {
    bool found = false;
    forEachElement(elements, [&](const Element& one) {
        found |= one.kind == Element::Kind::Rule && isWanted(one.rule);
    });
    return found;
}

/// The alternative itself, then each way to leave out some of its nullable symbols; but none that is empty.
Alternatives waysWithoutEmpty(Draft& draft, RuleId rule, const Alternative& alternative,
                              const IdVector<RuleId, bool>& nullable) {
    std::vector<Elements> ways(1);
    for (const Element& element : withoutActions(alternative.elements)) {
        const bool isOptional = element.kind == Element::Kind::Rule && nullable[element.rule];
        std::vector<Elements> longer;
        std::set<std::string> seen;
        for (Elements& way : ways) {
            if (isOptional) {
                draft.spend(way.size());
                for (Elements next : {way + Elements{element}, way}) {
                    if (seen.insert(keyOf(draft.grammar(), next)).second) {
                        longer.push_back(std::move(next));
                    }
                }
            } else {
                longer.emplace_back(std::move(way)).push_back(element);
            }
        }
        ways = std::move(longer);
    }
    Alternatives all;
    for (Elements& way : ways) {
        if (std::ranges::none_of(way, &Element::hasValue)) {
            continue;
        }
        if (&way == ways.data()) {
            all.push_back(alternative);
        } else if (way.size() > 1 || !isUseOf(way.front(), rule)) {
            all.push_back({.elements = std::move(way),
                           .shape = alternative.shape,
                           .precedenceToken = alternative.precedenceToken});
        }
    }
    return all;
}

bool isUsed(const Draft& draft, RuleId rule) {
    bool found = false;
    forEachElement(draft.grammar(),
                   [&](const Element& one) { found |= one.kind == Element::Kind::Rule && one.rule == rule; });
    return found;
}

std::optional<RuleId> unitTargetOf(const Alternative& alternative) {
    const Elements symbols = symbolsOf(alternative);
    return symbols.size() == 1 && symbols[0].kind == Element::Kind::Rule && isPlain(symbols[0])
               ? std::optional(symbols[0].rule)
               : std::nullopt;
}

/// The alternatives, each of which begins with the same symbol, become one and a new rule.
Alternative factored(Draft& draft, RuleId rule, const Alternatives& alternatives) {
    std::vector<Elements> all;
    std::ranges::transform(alternatives, std::back_inserter(all), symbolsOf);
    auto common = static_cast<ptrdiff_t>(all.front().size());
    for (const Elements& symbols : all) {
        const auto key = [&](const Element& one) { return keyOf(draft.grammar(), {one}); };
        common =
            std::min(common, std::ranges::mismatch(symbols, all.front(), {}, key, key).in1 - symbols.begin());
    }
    const RuleId rest = draft.addRule(rule, Role::Rest);
    for (size_t i = 0; i < all.size(); ++i) {
        draft[rest].push_back(draft.make({all[i].begin() + common, all[i].end()}));
        draft[rest].back().precedenceToken = alternatives[i].precedenceToken;
    }
    std::ranges::stable_partition(draft[rest], [](const Alternative& one) { return !one.elements.empty(); });
    return draft.make(Elements(all.front().begin(), all.front().begin() + common) + Elements{use(rest)});
}

} // namespace

void leftFactor(Draft& draft) {
    // The new rules get their turn too.
    for (uint32_t index = 0; index < draft.grammar().rules.count(); ++index) {
        const RuleId rule{index};
        std::vector<Alternatives> groups;
        std::map<std::string, size_t> groupOfFirst;
        for (const Alternative& alternative : draft[rule]) {
            Elements first = symbolsOf(alternative);
            first.resize(std::min<size_t>(first.size(), 1));
            const size_t group =
                groupOfFirst.try_emplace(keyOf(draft.grammar(), first), groups.size()).first->second;
            groups.resize(groupOfFirst.size());
            groups[group].push_back(alternative);
        }
        Alternatives all;
        for (Alternatives& group : groups) {
            removeDuplicates(draft.grammar(), group);
            all.push_back(group.size() == 1 ? group.front() : factored(draft, rule, group));
        }
        draft[rule] = std::move(all);
    }
}

void removeUnproductive(Draft& draft) {
    IdVector<RuleId, bool> productive = draft.findProductive();
    const auto isBarren = [&](RuleId rule) { return !productive[rule]; };
    const auto needsBarren = [&](const Alternative& one) { return mentions(one.elements, isBarren); };
    EbnfExpansion expansion(draft, true);
    for (const RuleId rule : draft.rules()) {
        expansion.expand(rule, needsBarren);
    }
    productive = draft.findProductive();
    for (const RuleId rule : draft.rules()) {
        std::erase_if(draft[rule], needsBarren);
    }
}

void removeUnreachable(Draft& draft, std::vector<uint32_t> roots) {
    const std::vector<bool> isReached = draft.findReachable(std::move(roots));
    for (const RuleId rule : draft.rules()) {
        if (!isReached[indexOf(rule)]) {
            draft[rule].clear();
        }
    }
}

void removeEmptyRules(Draft& draft) {
    IdVector<RuleId, bool> nullable = draft.findNullable();
    const auto isAffected = [&](const Alternative& one) {
        return canBeEmpty(one.elements, nullable) ||
               mentions(one.elements, [&](RuleId rule) { return nullable[rule]; });
    };
    EbnfExpansion expansion(draft, draft.grammar().method.isTopDown());
    for (const RuleId rule : draft.rules()) {
        expansion.expand(rule, isAffected);
    }
    nullable = draft.findNullable();
    const RuleId start = *draft.grammar().start;
    const bool needsNewStart = nullable[start] && isUsed(draft, start);
    for (const RuleId rule : draft.rules()) {
        if (std::ranges::none_of(draft[rule], isAffected)) {
            continue;
        }
        // Where the empty input is a sentence, a start rule must go on deriving it.
        bool wantsEmpty =
            nullable[rule] && draft.grammar().isStart(rule) && (rule != start || !needsNewStart);
        Alternatives all;
        for (const Alternative& alternative : draft[rule]) {
            if (wantsEmpty && symbolsOf(alternative).empty()) {
                all.push_back(alternative);
                wantsEmpty = false;
            }
            std::ranges::move(waysWithoutEmpty(draft, rule, alternative, nullable), std::back_inserter(all));
        }
        if (wantsEmpty) {
            all.push_back(draft.make({}));
        }
        removeDuplicates(draft.grammar(), all);
        draft[rule] = std::move(all);
    }
    if (needsNewStart) {
        const RuleId fresh = draft.addRule(start, Role::Start);
        draft[fresh] = {draft.make({use(start)}), draft.make({})};
        draft.setStart(fresh);
    }
}

void removeUnitRules(Draft& draft) {
    const Grammar written = draft.grammar();
    for (const RuleId rule : draft.rules()) {
        if (std::ranges::none_of(draft[rule],
                                 [](const Alternative& one) { return unitTargetOf(one).has_value(); })) {
            continue;
        }
        Alternatives all;
        std::set<RuleId> seen{rule};
        for (std::vector<std::pair<RuleId, size_t>> path{{rule, 0}}; !path.empty();) {
            const Rule& from = written.rules[path.back().first];
            if (path.back().second == from.alternatives.size()) {
                path.pop_back();
                continue;
            }
            const Alternative& alternative = from.alternatives[path.back().second++];
            const std::optional<RuleId> target = unitTargetOf(alternative);
            draft.spend(alternative.elements.size());
            if (!target) {
                // Code for a value of another type would not fit here.
                all.push_back(from.valueType == written.rules[rule].valueType
                                  ? alternative
                                  : Alternative{.elements = withoutActions(alternative.elements),
                                                .shape = alternative.shape,
                                                .precedenceToken = alternative.precedenceToken});
            } else if (seen.insert(*target).second) {
                path.emplace_back(*target, 0);
            }
        }
        removeDuplicates(written, all);
        draft[rule] = std::move(all);
    }
}

} // namespace pw::transforming
