#include "lexer/utf8_automaton.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

namespace pw {
namespace {

struct Encoding {
    uint8_t firstLead;
    uint8_t lastLead;
    char32_t first;
    char32_t last;
};

/// By the number of continuation bytes.
constexpr std::array encodings{Encoding{0x00, 0x7F, 0, 0x7F}, Encoding{0xC0, 0xDF, 0x80, 0x7FF},
                               Encoding{0xE0, 0xEF, 0x800, 0xFFFF}, Encoding{0xF0, 0xF4, 0x10000, 0x10FFFF}};

class Builder {
public:
    std::vector<std::vector<ByteEdge>> run(const CharSet& set) {
        std::vector<ByteEdge> leads;
        for (uint32_t rest = 0; rest < encodings.size(); ++rest) {
            const Encoding& encoding = encodings[rest];
            CharSet outside = CharSet(encoding.first, encoding.last).complement(0x10FFFF);
            outside.add(0xD800, 0xDFFF);
            m_set = set.without(outside);
            addEdges(leads, encoding.firstLead, encoding.lastLead, 0, rest);
        }
        m_states.push_back(std::move(leads));
        return std::move(m_states);
    }

private:
    /// Each byte stands for a block of the code points from `base` on, to be told apart by `rest` more bytes.
    void addEdges(std::vector<ByteEdge>& edges, uint32_t firstByte, uint32_t lastByte, char32_t base,
                  uint32_t rest) {
        for (uint32_t byte = firstByte; byte <= lastByte && !m_set.isEmpty(); ++byte) {
            const std::optional<uint32_t> target =
                stateOfBlock(base + ((byte - firstByte) << (6 * rest)), rest);
            if (target && !edges.empty() && edges.back().target == target && edges.back().last + 1U == byte) {
                ++edges.back().last;
            } else if (target) {
                edges.push_back({static_cast<uint8_t>(byte), static_cast<uint8_t>(byte), *target});
            }
        }
    }

    std::optional<uint32_t> stateOfBlock(char32_t base, uint32_t rest) {
        const char32_t last = base + (1U << (6 * rest)) - 1;
        const auto range = std::ranges::lower_bound(m_set.ranges(), base, {}, &CharSet::Range::last);
        if (range == m_set.ranges().end() || range->first > last) {
            return std::nullopt;
        }
        if (rest == 0) {
            return 0;
        }
        std::vector<ByteEdge> edges;
        if (range->first <= base && range->last >= last) {
            edges.push_back({0x80, 0xBF, *stateOfBlock(base, rest - 1)});
        } else {
            addEdges(edges, 0x80, 0xBF, base, rest - 1);
        }
        const auto [known, isNew] = m_numbers.try_emplace(edges, m_states.size());
        if (isNew) {
            m_states.push_back(std::move(edges));
        }
        return known->second;
    }

    CharSet m_set;
    std::vector<std::vector<ByteEdge>> m_states{{}};
    std::map<std::vector<ByteEdge>, uint32_t> m_numbers;
};

} // namespace

std::vector<std::vector<ByteEdge>> utf8Automaton(const CharSet& set) {
    return Builder().run(set);
}

} // namespace pw
