#pragma once

#include "export/direct/byte_sets.h"
#include "runtime/tables.h"

#include <map>
#include <optional>
#include <set>
#include <span>

namespace pw {
class Tables;
}

namespace pw::direct {

/// The lexer's automaton, as the tables hold it. A state is the offset of its row, and 0 is dead.
class LexerGraph {
public:
    explicit LexerGraph(const Tables& tables);

    uint32_t rowSize() const { return m_rowSize; }
    /// The symbol is a byte or `PW_END_SYMBOL`.
    uint32_t next(uint32_t state, uint32_t symbol) const {
        return m_tables.dfa[state + PW_DFA_TARGETS + m_tables.byte_classes[symbol]];
    }
    /// The bytes that lead to each live state.
    std::map<uint32_t, ByteSet> edges(uint32_t state) const;
    /// The bytes that keep it where it is.
    ByteSet loop(uint32_t state) const;
    /// The state itself comes first. Only symbols below `symbolCount` are followed.
    std::vector<uint32_t> reachableFrom(uint32_t state, uint32_t symbolCount) const;

    uint32_t result(uint32_t state) const { return m_tables.dfa[state + PW_DFA_RESULT]; }
    /// If the state gives a token and does nothing else.
    std::optional<uint32_t> token(uint32_t state) const;
    /// What direct code gives if it stops there, as C.
    std::string kind(uint32_t state) const;

    /// Of all modes.
    const std::set<uint32_t>& starts() const { return m_starts; }
    /// Where a byte leads from the start of the first mode. 0 if that depends on the place in the line.
    uint32_t firstEntry(uint32_t byte) const;

private:
    const Tables& m_owner;
    const pw_tables& m_tables;
    uint32_t m_rowSize;
    uint32_t m_stateCount;
    std::set<uint32_t> m_starts;
};

} // namespace pw::direct
