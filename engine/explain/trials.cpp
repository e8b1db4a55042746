#include "explain/trials.h"

#include <algorithm>

namespace pw {
namespace {

/// In transitions built and bytes read.
constexpr uint64_t budget = 12'000'000;
constexpr uint64_t leastWorkPerTrial = 20'000;

} // namespace

Trial::Trial(const LrAnalysis& before, std::shared_ptr<const Compilation> after)
    : m_before(before), m_after(std::move(after)), m_conflicts(keysOf(*m_after->lr)) {}

Trial::Key Trial::keyOf(const LrAnalysis& lr, StateId state, SymbolId token) {
    const std::span<const ItemId> kernel = lr.automaton.kernel(state);
    return {{kernel.begin(), kernel.end()}, lr.grammar.symbols[token].name};
}

std::set<Trial::Key> Trial::keysOf(const LrAnalysis& lr) {
    std::set<Key> keys;
    for (const Conflict& conflict : lr.resolution.conflicts) {
        if (conflict.isUnresolved()) {
            keys.insert(keyOf(lr, conflict.state, conflict.token));
        }
    }
    return keys;
}

bool Trial::removes(const ExplainedConflict& conflict) const {
    return !m_conflicts.contains(keyOf(m_before, conflict.state, conflict.token));
}

bool Trial::addsConflicts() const {
    return !std::ranges::includes(keysOf(m_before), m_conflicts);
}

uint32_t Trial::conflictCount() const {
    return static_cast<uint32_t>(
        std::ranges::count_if(m_after->lr->resolution.conflicts, &Conflict::isUnresolved));
}

Trials::Trials(const Compilation& compilation, const Cancellation& cancellation)
    : m_compilation(compilation), m_cancellation(cancellation) {}

std::optional<Trial> Trials::withEdits(const Replacements& edits, std::optional<Method> method) {
    if (m_work > budget) {
        return std::nullopt;
    }
    Request request = requestFor(edits);
    if (method) {
        request.algorithm.reset();
        request.lookahead.reset();
    }
    return run(std::move(request));
}

const std::optional<Trial>& Trials::withMethod(Method method) {
    const std::pair key{method.algorithm, method.lookahead};
    if (!m_byMethod.contains(key)) {
        Request request = requestFor({});
        request.algorithm = method.algorithm;
        request.lookahead = method.lookahead;
        m_byMethod.emplace(key, run(std::move(request)));
    }
    return m_byMethod.at(key);
}

Request Trials::requestFor(const Replacements& edits) const {
    return requestWith(m_compilation, replaced(grammarTextOf(m_compilation), edits));
}

std::optional<Trial> Trials::run(Request request) {
    const LrAnalysis& before = *m_compilation.lr;
    m_work += leastWorkPerTrial + before.automaton.allTransitions.size() +
              m_compilation.sources.buffer().size() +
              (m_compilation.dfa ? m_compilation.dfa->next.size() : 0);
    // A trial is judged by its conflicts and errors, not by its warnings.
    request.seeksLostInput = false;
    std::shared_ptr<const Compilation> after = compile(std::move(request), m_cancellation);
    if (!after->lr || after->lr->grammar.items.size() != before.grammar.items.size()) {
        return std::nullopt;
    }
    return Trial(before, std::move(after));
}

std::string_view grammarTextOf(const Compilation& compilation) {
    return compilation.sources.text(compilation.sources.fileSpan(0));
}

} // namespace pw
