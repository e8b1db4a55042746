#pragma once

#include "base/interner.h"

#include <array>

namespace pw {

/// Stacks of numbers as linked lists that share their lower parts. Equal stacks have equal handles.
class Stacks {
public:
    static constexpr uint32_t empty = 0;

    Stacks() { m_cells.intern(std::array{0U, 0U, 0U}); }

    uint32_t push(uint32_t stack, uint32_t value) {
        return m_cells.intern(std::array{value, stack, height(stack) + 1});
    }
    uint32_t top(uint32_t stack) const { return m_cells[stack][0]; }
    uint32_t pop(uint32_t stack) const { return m_cells[stack][1]; }
    uint32_t height(uint32_t stack) const { return m_cells[stack][2]; }
    /// Handles are below this.
    uint32_t count() const { return m_cells.count(); }

private:
    Interner<uint32_t> m_cells;
};

/// Remembers which small numbers one search has met, and forgets them all in constant time.
class VisitedSet {
public:
    void clear() { ++m_round; }

    /// Returns whether it is new.
    bool insert(uint32_t number) {
        if (number >= m_rounds.size()) {
            m_rounds.resize((size_t{number} * 2) + 1);
        }
        const bool isNew = m_rounds[number] != m_round;
        m_rounds[number] = m_round;
        return isNew;
    }

private:
    std::vector<uint32_t> m_rounds;
    uint32_t m_round = 1;
};

} // namespace pw
