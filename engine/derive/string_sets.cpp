#include "derive/string_sets.h"

#include <array>

namespace pw {
namespace {

constexpr uint64_t edgeOn(uint32_t letter, StringSets::Set rest) {
    return (uint64_t{letter} << 32) | rest;
}

constexpr uint32_t letterOn(uint64_t edge) {
    return static_cast<uint32_t>(edge >> 32);
}

constexpr StringSets::Set restAfter(uint64_t edge) {
    return static_cast<uint32_t>(edge);
}

} // namespace

StringSets::StringSets(uint64_t work, const Cancellation& cancellation) : m_work(work, cancellation) {
    m_sets.intern({});
    // It only takes the number of `onlyEmpty`, whose edges are never read.
    m_sets.intern(std::array{edgeOn(0, none)});
}

StringSets::Set StringSets::ofLetter(uint32_t letter) {
    return m_sets.intern(std::array{edgeOn(letter, onlyEmpty)});
}

template <class Compute>
StringSets::Set StringSets::remembered(Memo& memo, Set a, Set b, const Compute& edgesOfResult) {
    const uint32_t number = memo.operands.intern(std::array{a, b});
    if (number == memo.results.size()) {
        // An entry takes about as much memory as so many edges.
        constexpr uint64_t entryWork = 6;
        memo.results.push_back(none);
        const std::vector<Edge> edges = edgesOfResult();
        spend(entryWork + edges.size());
        memo.results[number] = m_sets.intern(edges);
    }
    return memo.results[number];
}

StringSets::Set StringSets::united(Set a, Set b) {
    if (a == b || a == none || b == none) {
        return std::max(a, b);
    }
    return remembered(m_unions, std::min(a, b), std::max(a, b), [&] {
        std::vector<Edge> edges(m_sets[a].size() + m_sets[b].size());
        std::ranges::merge(m_sets[a], m_sets[b], edges.begin());
        size_t kept = 0;
        for (const Edge edge : edges) {
            if (kept > 0 && letterOn(edges[kept - 1]) == letterOn(edge)) {
                edges[kept - 1] = edgeOn(letterOn(edge), united(restAfter(edges[kept - 1]), restAfter(edge)));
            } else {
                edges[kept++] = edge;
            }
        }
        edges.resize(kept);
        return edges;
    });
}

StringSets::Set StringSets::united(std::span<const Set> sets) {
    if (sets.size() <= 1) {
        return sets.empty() ? none : sets[0];
    }
    const Set front = united(sets.first(sets.size() / 2));
    return united(front, united(sets.subspan(sets.size() / 2)));
}

StringSets::Set StringSets::concatenated(Set front, Set back) {
    if (front == none || back == none) {
        return none;
    }
    if (front == onlyEmpty || back == onlyEmpty) {
        return std::max(front, back);
    }
    return remembered(m_concatenations, front, back, [&] {
        std::vector<Edge> edges(m_sets[front].begin(), m_sets[front].end());
        for (Edge& edge : edges) {
            edge = edgeOn(letterOn(edge), concatenated(restAfter(edge), back));
        }
        return edges;
    });
}

std::vector<StringSets::String> StringSets::firstOf(Set set, size_t most) const {
    std::vector<String> strings;
    String prefix;
    collect(set, most, prefix, strings);
    return strings;
}

void StringSets::collect(Set set, size_t most, String& prefix, std::vector<String>& strings) const {
    if (strings.size() == most) {
        return;
    }
    if (set == onlyEmpty) {
        strings.push_back(prefix);
        return;
    }
    for (const Edge edge : m_sets[set]) {
        prefix.push_back(letterOn(edge));
        collect(restAfter(edge), most, prefix, strings);
        prefix.pop_back();
    }
}

std::optional<StringSets::String> StringSets::firstOutside(Set set, Set other) const {
    String string;
    Interner<Set> tried;
    return findOutside(set, other, string, tried) ? std::optional(string) : std::nullopt;
}

bool StringSets::findOutside(Set set, Set other, String& string, Interner<Set>& tried) const {
    const uint32_t known = tried.count();
    if (set == other || tried.intern(std::array{set, other}) < known) {
        return false;
    }
    if (set == onlyEmpty) {
        return true;
    }
    for (const Edge edge : m_sets[set]) {
        const std::span<const Edge> rivals = m_sets[other];
        const auto rival = std::ranges::lower_bound(rivals, letterOn(edge), {}, letterOn);
        const bool isShared = rival != rivals.end() && letterOn(*rival) == letterOn(edge);
        string.push_back(letterOn(edge));
        if (findOutside(restAfter(edge), isShared ? restAfter(*rival) : none, string, tried)) {
            return true;
        }
        string.pop_back();
    }
    return false;
}

} // namespace pw
