#pragma once

#include "base/bit_matrix.h"
#include "base/interner.h"

namespace pw {

/// Numbers the sets of tokens that a parser asks its lexer for. A set may have the grammar's `gapBit` too.
/// An ordinary lexer does not care what is asked for, and has only the set 0.
class TokenSets {
public:
    explicit TokenSets(bool isContextual = false) : m_isContextual(isContextual) {}

    bool isContextual() const { return m_isContextual; }
    uint32_t add(Bits tokens) { return m_isContextual ? m_sets.intern(tokens.words()) : 0; }
    uint32_t count() const { return m_sets.count(); }
    Bits operator[](uint32_t number) const { return Bits(m_sets[number]); }

private:
    bool m_isContextual;
    Interner<uint64_t> m_sets;
};

} // namespace pw
