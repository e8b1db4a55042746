#include "tables/comb.h"

#include <bit>
#include <numeric>

namespace pw {
namespace {

/// An endless set of numbers that is asked about 64 at a time.
class Occupancy {
public:
    uint64_t windowAt(uint32_t first) const {
        const uint32_t shift = first % 64;
        return word(first / 64) >> shift | word((first / 64) + 1) << 1 << (63 - shift);
    }

    void take(uint32_t number) {
        m_words.resize(std::max<size_t>(m_words.size(), (number / 64) + 1));
        m_words[number / 64] |= uint64_t{1} << (number % 64);
    }

private:
    uint64_t word(size_t index) const { return index < m_words.size() ? m_words[index] : 0; }

    std::vector<uint64_t> m_words;
};

uint32_t firstFit(std::span<const uint32_t> pairs, const Occupancy& cells, const Occupancy& bases,
                  uint32_t base) {
    for (;; base += 64) {
        uint64_t fits = ~bases.windowAt(base);
        for (size_t i = 0; i < pairs.size() && fits != 0; i += 2) {
            fits &= ~cells.windowAt(base + pairs[i]);
        }
        if (fits != 0) {
            return base + std::countr_zero(fits);
        }
    }
}

} // namespace

Cells Comb::pack(uint32_t keyCount, const Cancellation& cancellation) {
    std::vector<uint32_t> order(m_rows.count());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](uint32_t row) { return m_rows[row].size(); });

    m_bases.assign(m_rows.count(), emptyBase);
    Cells packed(size_t{emptyBase + keyCount} * 2, keyCount);
    Occupancy cells;
    Occupancy bases;
    size_t sizeAtRestart = SIZE_MAX;
    uint32_t base = 0;
    for (const uint32_t row : order) {
        cancellation.throwIfRequested();
        const std::span<const uint32_t> pairs = m_rows[row];
        if (pairs.empty()) {
            break;
        }
        // Only a clearly smaller row is likely to fit where the rows before it did not.
        if (pairs.size() <= sizeAtRestart - (sizeAtRestart / 8) - 1) {
            sizeAtRestart = pairs.size();
            base = emptyBase + 1;
        }
        m_bases[row] = base = firstFit(pairs, cells, bases, base);
        bases.take(base);
        packed.resize(std::max(packed.size(), size_t{base + keyCount} * 2), keyCount);
        for (size_t i = 0; i < pairs.size(); i += 2) {
            const uint32_t cell = base + pairs[i];
            cells.take(cell);
            packed[size_t{cell} * 2] = pairs[i];
            packed[(size_t{cell} * 2) + 1] = pairs[i + 1];
        }
    }
    return packed;
}

} // namespace pw
