#include "explain/parser_comparison.h"

#include "base/interner.h"
#include "pipeline/compilation.h"

#include <array>
#include <set>

namespace pw {
namespace {

using Status = Simulator::Status;

constexpr uint32_t longestInput = 20;

bool haveOneShape(const Derivation& a, const Derivation& b) {
    return std::ranges::equal(a, b, {}, &Move::production, &Move::production);
}

std::optional<Difference> differenceOf(Status before, Status after, bool isOneTree) {
    if (before == Status::Accepted && after == Status::Accepted) {
        return isOneTree ? std::nullopt : std::optional(Difference::OtherTree);
    }
    if (before == Status::Accepted) {
        return Difference::NowRejected;
    }
    return after == Status::Accepted ? std::optional(Difference::NowAccepted) : std::nullopt;
}

/// Both parsers after the same tokens. The stack of one that has failed is empty.
struct Progress {
    Tokens tokens;
    std::array<StateStack, 2> stacks;
    bool isOneTree;

    std::vector<StateId> key() const {
        std::vector<StateId> all{idAt<StateId>((stacks[0].size() * 2) + (isOneTree ? 1 : 0))};
        all.insert(all.end(), stacks[0].begin(), stacks[0].end());
        all.insert(all.end(), stacks[1].begin(), stacks[1].end());
        return all;
    }
};

} // namespace

ParserComparison::ParserComparison(Simulator before, Simulator after)
    : m_before(before), m_after(after), m_renamed(before.analysis().grammar.symbols.size(), noSymbol) {
    const LoweredGrammar& grammar = before.analysis().grammar;
    for (const ItemId item : grammar.items.ids()) {
        if (grammar.items[item].next != noSymbol) {
            m_renamed[grammar.items[item].next] = after.analysis().grammar.items[item].next;
        }
    }
}

Tokens ParserComparison::renamed(Tokens tokens) const {
    for (SymbolId& token : tokens) {
        token = m_renamed[token];
    }
    return tokens;
}

std::optional<Difference> ParserComparison::differenceOn(const Tokens& tokens) const {
    const Simulator::Outcome before = m_before.run(tokens);
    const Simulator::Outcome after = m_after.run(renamed(tokens));
    return differenceOf(before.status, after.status, haveOneShape(before.moves, after.moves));
}

bool ParserComparison::isAcceptedAfter(const Tokens& tokens) const {
    return m_after.run(renamed(tokens)).status == Status::Accepted;
}

// Where neither has a conflict, they can differ only in how soon they find an error.
bool ParserComparison::areAlike() const {
    const LrAnalysis& before = m_before.analysis();
    const LrAnalysis& after = m_after.analysis();
    IdVector<SymbolId, SymbolId> oldNames(after.grammar.tokenCount, noSymbol);
    for (const SymbolId token : IdRange<SymbolId>{0, before.grammar.tokenCount}) {
        if (m_renamed[token] != noSymbol) {
            oldNames[m_renamed[token]] = token;
        }
    }
    std::set<std::pair<StateId, StateId>> seen{{initialState, initialState}};
    for (std::vector work(seen.begin(), seen.end()); !work.empty();) {
        const std::pair<StateId, StateId> states = work.back();
        work.pop_back();
        const auto differsOn = [&](SymbolId token) {
            return token != noSymbol && m_renamed[token] != noSymbol &&
                   m_before.actionIn(states.first, token) !=
                       m_after.actionIn(states.second, m_renamed[token]);
        };
        if (std::ranges::any_of(before.resolution.conflictsIn(states.first), differsOn, &Conflict::token) ||
            std::ranges::any_of(after.resolution.conflictsIn(states.second), differsOn,
                                [&](const Conflict& one) { return oldNames[one.token]; })) {
            return false;
        }
        for (const auto& [symbol, target] : before.automaton.transitions(states.first)) {
            const std::pair next{target, *after.automaton.target(states.second, m_renamed[symbol])};
            if (!before.resolution.removes(states.first, symbol) && seen.insert(next).second) {
                work.push_back(next);
            }
        }
    }
    return true;
}

uint32_t ParserComparison::search(uint64_t budget,
                                  const std::function<bool(const Tokens&, Difference)>& accept,
                                  const Cancellation& cancellation) const {
    uint64_t work = 0;
    const auto feed = [&](Progress& progress, SymbolId token) {
        std::array<Derivation, 2> moves;
        std::array statuses{Status::Rejected, Status::Rejected};
        for (size_t side = 0; side < 2; ++side) {
            const std::array ahead{side == 0 ? token : m_renamed[token]};
            if (!progress.stacks[side].empty()) {
                statuses[side] =
                    (side == 0 ? m_before : m_after).feed(progress.stacks[side], ahead, moves[side]);
            }
            if (statuses[side] != Status::Running) {
                progress.stacks[side].clear();
            }
        }
        work += 1 + (moves[0].size() / 8);
        progress.tokens.push_back(token);
        progress.isOneTree = progress.isOneTree && haveOneShape(moves[0], moves[1]);
        return differenceOf(statuses[0], statuses[1], progress.isOneTree);
    };
    Interner<StateId> seen;
    std::vector<Progress> level{{{}, {StateStack{initialState}, StateStack{initialState}}, true}};
    for (uint32_t length = 0;; ++length) {
        for (Progress progress : level) {
            const std::optional<Difference> difference = feed(progress, endMarker);
            if (difference && accept(progress.tokens, *difference)) {
                return length;
            }
        }
        if (length == longestInput) {
            return length;
        }
        std::vector<Progress> longer;
        for (const Progress& shorter : level) {
            cancellation.throwIfRequested();
            if (work > budget) {
                return length;
            }
            for (const SymbolId token : IdRange<SymbolId>{1, m_before.analysis().grammar.tokenCount}) {
                if (m_renamed[token] == noSymbol) {
                    continue;
                }
                Progress progress = shorter;
                feed(progress, token);
                const uint32_t known = seen.count();
                if (progress.stacks != std::array<StateStack, 2>{} && seen.intern(progress.key()) == known) {
                    longer.push_back(std::move(progress));
                }
            }
        }
        level = std::move(longer);
    }
}

} // namespace pw
