#pragma once

#include "grammar/pattern.h"

#include <bitset>
#include <map>

namespace pw {

/// Collects the instructions and sets of a backtracking program. runtime/pattern_code.h explains them.
class PatternAssembler {
public:
    struct Instruction {
        uint32_t operation;
        uint32_t next = 0;
        uint32_t a = 0;
        uint32_t b = 0;
        uint32_t c = 0;
    };

    PatternAssembler();

    /// Each returns the offset of what it adds.
    uint32_t add(const Instruction& instruction);
    /// `pattern` is a character or a byte.
    uint32_t addSet(const Pattern& pattern);

    void set(uint32_t instruction, uint32_t field, uint32_t value) { m_cells[instruction + field] = value; }
    void addCaseFoldings();
    size_t size() const { return m_cells.size(); }

    /// Works out the openers of the instructions added since the last call, and gives those of `entry`.
    std::bitset<256> finishPattern(uint32_t entry);
    std::vector<uint32_t> finish(uint32_t registerCount);

private:
    /// The bytes, and the end of the input.
    using Bits = std::bitset<257>;

    uint32_t addSet(const Bits& bits, const CharSet& wide);
    Bits openersOf(uint32_t instruction) const;

    std::vector<uint32_t> m_cells;
    std::map<std::vector<uint32_t>, uint32_t> m_sets;
    /// By offset: the first bytes of the members of a set, and the openers of an unfinished instruction.
    std::map<uint32_t, Bits> m_leads;
    std::map<uint32_t, Bits> m_openers;
};

} // namespace pw
