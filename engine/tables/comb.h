#pragma once

#include "base/interner.h"
#include "tables/tables.h"

namespace pw {

/// Packs sparse rows into one array of key and value pairs, each row in the gaps of the others.
/// A row's value for a key is in the pair numbered by its base plus the key, if that pair holds the key.
class Comb {
public:
    /// No row but the empty one has this base or a lower one.
    static constexpr uint32_t emptyBase = 1;

    /// Takes keys and values by turns, the keys rising. Equal rows get one number.
    uint32_t addRow(std::span<const uint32_t> pairs) { return m_rows.intern(pairs); }

    /// Any key below `keyCount` can be looked up in any row.
    Cells pack(uint32_t keyCount, const Cancellation& cancellation);
    /// Once packed.
    uint32_t baseOf(uint32_t row) const { return m_bases[row]; }

private:
    Interner<uint32_t> m_rows;
    std::vector<uint32_t> m_bases;
};

} // namespace pw
