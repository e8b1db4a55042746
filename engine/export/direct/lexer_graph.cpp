#include "export/direct/lexer_graph.h"

#include "export/direct/c_text.h"
#include "tables/tables.h"

#include <algorithm>

namespace pw::direct {
namespace {

const Cells& cellsOf(const Tables& tables, std::string_view name) {
    const std::vector<Tables::Array> arrays = tables.arrays();
    return std::ranges::find(arrays, name, &Tables::Array::name)->cells;
}

} // namespace

LexerGraph::LexerGraph(const Tables& tables)
    : m_owner(tables), m_tables(tables.view()),
      m_rowSize(PW_DFA_TARGETS + std::ranges::max(cellsOf(tables, "byte_classes")) + 1),
      m_stateCount(cellsOf(tables, "dfa").size() / m_rowSize) {
    for (size_t mode = 0, end = cellsOf(tables, "modes").size(); mode < end; mode += PW_MODE_SIZE) {
        m_starts.insert({m_tables.modes[mode + PW_MODE_START], m_tables.modes[mode + PW_MODE_LINE_START]});
    }
}

std::map<uint32_t, ByteSet> LexerGraph::edges(uint32_t state) const {
    std::map<uint32_t, ByteSet> bytesTo;
    for (uint32_t byte = 0; byte < byteCount; ++byte) {
        if (const uint32_t target = next(state, byte)) {
            bytesTo[target].set(byte);
        }
    }
    return bytesTo;
}

ByteSet LexerGraph::loop(uint32_t state) const {
    return edges(state)[state];
}

std::vector<uint32_t> LexerGraph::reachableFrom(uint32_t state, uint32_t symbolCount) const {
    std::vector<uint32_t> states{state};
    std::vector<bool> isKnown(m_stateCount);
    isKnown[0] = isKnown[state / m_rowSize] = true;
    for (size_t i = 0; i < states.size(); ++i) {
        for (uint32_t symbol = 0; symbol < symbolCount; ++symbol) {
            if (const uint32_t target = next(states[i], symbol);
                target != 0 && !isKnown[target / m_rowSize]) {
                isKnown[target / m_rowSize] = true;
                states.push_back(target);
            }
        }
    }
    return states;
}

std::optional<uint32_t> LexerGraph::token(uint32_t state) const {
    return result(state) >= PW_PLAIN_TOKEN ? std::optional(result(state) - PW_PLAIN_TOKEN) : std::nullopt;
}

std::string LexerGraph::kind(uint32_t state) const {
    if (const std::optional<uint32_t> given = token(state)) {
        return fmt::format("{} {}", *given, comment(m_owner.name(*given)));
    }
    return result(state) == PW_PLAIN_SKIP ? "PW_FOUND_SKIP" : "PW_FOUND_NOTHING";
}

uint32_t LexerGraph::firstEntry(uint32_t byte) const {
    const uint32_t entry = next(m_tables.modes[PW_MODE_START], byte);
    return entry == next(m_tables.modes[PW_MODE_LINE_START], byte) ? entry : 0;
}

} // namespace pw::direct
