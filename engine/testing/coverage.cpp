#include "testing/coverage.h"

#include "diagnostics/test_problems.h"
#include "pipeline/compilation.h"

#include <algorithm>

namespace pw {

/// Follows every way through the automaton at once, and keeps the most preferred.
class Coverage::Matcher {
public:
    explicit Matcher(const Coverage& coverage)
        : m_coverage(coverage), m_seenIn(coverage.m_states.size()), m_cameFrom(coverage.m_states.size()) {}

    /// The parts on the way that were not reached before. Some may be listed twice.
    std::vector<uint32_t> match(const NodeMeaning& meaning, const std::vector<uint32_t>& symbols) {
        m_trail.clear();
        std::vector<Thread> threads;
        threads.reserve(meaning.entries.size());
        for (const uint32_t entry : meaning.entries) {
            threads.push_back({m_coverage.m_entries[entry].state, none});
        }
        for (const uint32_t symbol : symbols) {
            threads = advance(threads, symbol);
        }
        threads = advance(threads, none);
        std::vector<uint32_t> parts;
        for (uint32_t at = threads.empty() ? none : threads[0].trail; at != none; at = m_trail[at].earlier) {
            parts.push_back(m_trail[at].part);
        }
        return parts;
    }

private:
    struct Thread {
        uint32_t state;
        uint32_t trail;
    };
    struct Mark {
        uint32_t part;
        uint32_t earlier;
    };

    uint32_t extend(uint32_t trail, uint32_t state) {
        for (; state != none; state = m_cameFrom[state]) {
            if (const uint32_t part = m_coverage.m_states[state].part;
                part != none && !m_coverage.m_isReached[part]) {
                m_trail.push_back({part, trail});
                trail = static_cast<uint32_t>(m_trail.size()) - 1;
            }
        }
        return trail;
    }

    /// Without a symbol, it gives the thread that accepts.
    std::vector<Thread> advance(const std::vector<Thread>& threads, uint32_t symbol) {
        ++m_round;
        std::vector<Thread> survivors;
        for (const Thread& thread : threads) {
            for (m_work = {{thread.state, none}}; !m_work.empty();) {
                const auto [number, from] = m_work.back();
                m_work.pop_back();
                if (m_seenIn[number] == m_round) {
                    continue;
                }
                m_seenIn[number] = m_round;
                m_cameFrom[number] = from;
                const State& state = m_coverage.m_states[number];
                if (symbol == none ? number == 0 : state.symbol == symbol) {
                    survivors.push_back({number == 0 ? 0 : state.next[0], extend(thread.trail, number)});
                }
                for (size_t index = state.symbol == none ? state.next.size() : 0; index-- > 0;) {
                    m_work.emplace_back(state.next[index], number);
                }
            }
        }
        return survivors;
    }

    const Coverage& m_coverage;
    std::vector<uint64_t> m_seenIn;
    std::vector<uint32_t> m_cameFrom;
    std::vector<std::pair<uint32_t, uint32_t>> m_work;
    std::vector<Mark> m_trail;
    uint64_t m_round = 0;
};

Coverage::Coverage(const Compilation& compilation)
    : m_compilation(&compilation), m_entriesOfRule(compilation.grammar.rules.size()) {
    const LoweredGrammar& lowered = compilation.analysis()->grammar;
    for (const RuleId rule : compilation.grammar.rules.ids()) {
        const bool isUseful = lowered.symbols[lowered.symbolOfRule[rule]].isUseful;
        for (const Alternative& alternative : compilation.grammar.rules[rule].alternatives) {
            const uint32_t part = addPart({rule, alternative.span, {}, &alternative},
                                          isUseful && canDerive(alternative.elements));
            const uint32_t state =
                addState({.part = part, .next = {addSequence(alternative.elements, part, 0)}});
            m_entriesOfRule[rule].push_back(static_cast<uint32_t>(m_entries.size()));
            m_entries.push_back({state, part, static_cast<uint32_t>(m_parts.size())});
        }
    }
    findMeanings();
}

uint32_t Coverage::addState(State state) {
    m_states.push_back(std::move(state));
    return static_cast<uint32_t>(m_states.size()) - 1;
}

uint32_t Coverage::addPart(GrammarPart part, bool counts) {
    m_counts.push_back(counts && (!part.parent || m_counts[*part.parent]));
    m_isReached.push_back(false);
    m_parts.push_back(part);
    return static_cast<uint32_t>(m_parts.size()) - 1;
}

bool Coverage::canDerive(const std::vector<Element>& elements) const {
    const LoweredGrammar& lowered = m_compilation->analysis()->grammar;
    return std::ranges::all_of(elements, [&](const Element& element) {
        return element.kind != Element::Kind::Rule || element.mayBeAbsent() ||
               lowered.symbols[lowered.symbolFor(element)].isUseful;
    });
}

uint32_t Coverage::addSequence(const std::vector<Element>& elements, uint32_t part, uint32_t next) {
    // From left to right, so that parts are numbered as they are written.
    const uint32_t first = addState({});
    uint32_t last = first;
    for (const Element& element : elements) {
        if (element.hasValue()) {
            const uint32_t after = addState({});
            const uint32_t entry = addElement(element, part, after);
            m_states[last].next = {entry};
            last = after;
        }
    }
    m_states[last].next = {next};
    return first;
}

uint32_t Coverage::addOnce(const Element& element, uint32_t part, uint32_t next) {
    if (element.kind != Element::Kind::Group) {
        return addState(
            {.symbol = indexOf(m_compilation->analysis()->grammar.symbolFor(element)), .next = {next}});
    }
    State choice;
    for (const Alternative& alternative : element.alternatives) {
        const uint32_t own = element.alternatives.size() == 1
                                 ? part
                                 : addPart({m_parts[part].rule, alternative.span, part, &alternative},
                                           canDerive(alternative.elements));
        choice.next.push_back(
            addState({.part = own, .next = {addSequence(alternative.elements, own, next)}}));
    }
    return addState(std::move(choice));
}

uint32_t Coverage::addElement(const Element& element, uint32_t part, uint32_t next) {
    // The alternatives of a group already tell whether it was there.
    if (element.mayBeAbsent() && element.alternatives.size() < 2) {
        const LoweredGrammar& lowered = m_compilation->analysis()->grammar;
        const bool counts =
            element.alternatives.empty()
                ? element.kind != Element::Kind::Rule || lowered.symbols[lowered.symbolFor(element)].isUseful
                : canDerive(element.alternatives[0].elements);
        part = addPart({m_parts[part].rule, element.span, part, nullptr, &element}, counts);
    }
    const uint32_t after = addState({.next = {next}});
    const uint32_t body = addState({.part = part, .next = {addOnce(element, part, after)}});
    if (element.isList()) {
        const uint32_t again = addSequence(element.separator, part, body);
        m_states[after].next = {again, next};
    }
    return element.mayBeAbsent() ? addState({.next = {body, next}}) : body;
}

void Coverage::findMeanings() {
    const Analysis& analysis = *m_compilation->analysis();
    const LoweredGrammar& lowered = analysis.grammar;
    std::vector<std::pair<std::optional<RuleId>, Span>> origins;
    if (m_compilation->lr) {
        IdVector<SymbolId, std::optional<RuleId>> ruleOfSymbol(lowered.symbols.size());
        for (const RuleId rule : lowered.symbolOfRule.ids()) {
            ruleOfSymbol[lowered.symbolOfRule[rule]] = rule;
        }
        for (const Production& production : lowered.productions) {
            origins.emplace_back(ruleOfSymbol[production.left], production.span);
        }
    } else {
        for (const NodeKind& kind : analysis.program.nodeKinds) {
            origins.emplace_back(kind.rule, Span{});
        }
        for (const Instruction& instruction : analysis.program.instructions) {
            if (instruction.operation == Instruction::Operation::Build ||
                instruction.operation == Instruction::Operation::BuildAndReturn) {
                origins[instruction.operand].second = instruction.span;
            }
        }
    }
    for (uint32_t token = 0; token < lowered.tokenCount; ++token) {
        m_meanings.push_back({token});
    }
    for (const auto& origin : origins) {
        NodeMeaning& meaning = m_meanings.emplace_back();
        if (const std::optional<RuleId> rule = origin.first) {
            meaning.symbol = indexOf(lowered.symbolOfRule[*rule]);
            std::ranges::copy_if(
                m_entriesOfRule[*rule], std::back_inserter(meaning.entries),
                [&](uint32_t entry) { return m_parts[m_entries[entry].firstPart].span == origin.second; });
            if (m_compilation->topDown && m_compilation->grammar.rules[*rule].collapsesWhenEmpty) {
                meaning.collapsed = rule;
            }
            if (meaning.entries.empty()) {
                meaning.entries = m_entriesOfRule[*rule];
            }
        }
    }
}

bool Coverage::mayGain(const NodeMeaning& meaning) const {
    return std::ranges::any_of(meaning.entries, [&](uint32_t number) {
        const auto end = m_isReached.begin() + m_entries[number].endPart;
        return std::find(m_isReached.begin() + m_entries[number].firstPart, end, false) != end;
    });
}

std::vector<uint32_t> Coverage::emptyWay(RuleId start) const {
    const Analysis& analysis = *m_compilation->analysis();
    const auto canBeEmpty = [&](const Element& element) {
        return !element.hasValue() || element.mayBeAbsent() ||
               (element.kind == Element::Kind::Rule &&
                analysis.sets.nullable[analysis.grammar.symbolFor(element)]);
    };
    std::vector<uint32_t> parts;
    std::vector<RuleId> rules{start};
    for (size_t index = 0; index < rules.size(); ++index) {
        for (const uint32_t entry : m_entriesOfRule[rules[index]]) {
            const uint32_t part = m_entries[entry].firstPart;
            if (!std::ranges::all_of(m_parts[part].alternative->elements, canBeEmpty)) {
                continue;
            }
            parts.push_back(part);
            for (const Element& element : m_parts[part].alternative->elements) {
                if (element.kind == Element::Kind::Rule && !element.mayBeAbsent() &&
                    std::ranges::count(rules, element.rule) == 0) {
                    rules.push_back(element.rule);
                }
            }
            break;
        }
    }
    return parts;
}

std::vector<uint32_t> Coverage::add(const ParseNodes& nodes) {
    const std::span<const pw_node> all = nodes.all();
    std::vector<bool> isInTree(all.size());
    // From the last to the first, with hidden nodes opened and what backtracking left behind passed over.
    const auto symbolsIn = [&](uint32_t first, uint32_t end) {
        std::vector<uint32_t> symbols;
        while (end > first) {
            const pw_node& node = all[--end];
            const uint32_t meant = node.kind == PW_AS_BEFORE ? node.begin : end;
            if (node.kind == PW_GIVEN_UP) {
                end = node.first;
            } else if (const uint32_t symbol = m_meanings[all[meant].kind].symbol; symbol != none) {
                symbols.push_back(symbol);
                isInTree[meant] = true;
                end = node.first;
            }
        }
        std::ranges::reverse(symbols);
        return symbols;
    };
    symbolsIn(0, static_cast<uint32_t>(all.size()));
    Matcher matcher(*this);
    std::vector<uint32_t> gained;
    for (auto index = static_cast<uint32_t>(all.size()); index-- > 0;) {
        if (!isInTree[index]) {
            continue;
        }
        const std::vector<uint32_t> symbols = symbolsIn(all[index].first, index);
        const NodeMeaning& meaning = m_meanings[all[index].kind];
        for (const uint32_t part : symbols.empty() && meaning.collapsed ? emptyWay(*meaning.collapsed)
                                   : mayGain(meaning)                   ? matcher.match(meaning, symbols)
                                                                        : std::vector<uint32_t>()) {
            if (!m_isReached[part]) {
                m_isReached[part] = true;
                gained.push_back(part);
            }
        }
    }
    return gained;
}

std::vector<uint32_t> Coverage::gainFrom(const ParseNodes& nodes) {
    std::vector<uint32_t> gained = add(nodes);
    for (const uint32_t part : gained) {
        m_isReached[part] = false;
    }
    return gained;
}

void Coverage::add(const Coverage& other) {
    for (size_t part = 0; part < m_parts.size(); ++part) {
        m_counts[part] = m_counts[part] || other.m_counts[part];
        m_isReached[part] = m_isReached[part] || other.m_isReached[part];
    }
}

uint32_t Coverage::total() const {
    return static_cast<uint32_t>(std::count(m_counts.begin(), m_counts.end(), true));
}

uint32_t Coverage::reachedCount() const {
    uint32_t count = 0;
    for (size_t part = 0; part < m_parts.size(); ++part) {
        count += m_counts[part] && m_isReached[part] ? 1 : 0;
    }
    return count;
}

std::vector<uint32_t> Coverage::missed() const {
    std::vector<uint32_t> parts;
    for (uint32_t part = 0; part < m_parts.size(); ++part) {
        const std::optional<uint32_t> parent = m_parts[part].parent;
        if (m_counts[part] && !m_isReached[part] && (!parent || m_isReached[*parent])) {
            parts.push_back(part);
        }
    }
    return parts;
}

const std::string& ownerName(const Grammar& grammar, const GrammarPart& part) {
    const auto holdsPart = [&](const Alternative& one) { return encloses(one.span, part.span); };
    for (const Rule& rule : grammar.rules[part.rule].isHidden ? grammar.rules : std::span<const Rule>()) {
        if (!rule.isHidden && std::ranges::any_of(rule.alternatives, holdsPart)) {
            return rule.name;
        }
    }
    return grammar.rules[part.rule].name;
}

Diagnostics missedProductions(const Compilation& compilation, const Coverage& coverage) {
    Diagnostics warnings;
    for (const uint32_t number : coverage.missed()) {
        const GrammarPart& part = coverage.parts()[number];
        const Span span = part.span == Span{} ? compilation.grammar.rules[part.rule].span : part.span;
        warnings.report(problems::untestedProduction, span, {ownerName(compilation.grammar, part)});
    }
    warnings.sortByPosition();
    // A macro stands for several productions.
    warnings.erase(std::ranges::unique(warnings, {}, &Diagnostic::span).begin(), warnings.end());
    return warnings;
}

} // namespace pw
