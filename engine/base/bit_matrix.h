#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace pw {

/// A read-only set of small numbers: one row of a BitMatrix.
class Bits {
public:
    explicit Bits(std::span<const uint64_t> words) : m_words(words) {}

    std::span<const uint64_t> words() const { return m_words; }
    bool test(uint32_t bit) const { return (m_words[bit / 64] >> (bit % 64) & 1) != 0; }

    bool any() const {
        uint64_t all = 0;
        for (const uint64_t word : m_words) {
            all |= word;
        }
        return all != 0;
    }

    uint32_t count() const {
        uint32_t total = 0;
        for (const uint64_t word : m_words) {
            total += std::popcount(word);
        }
        return total;
    }

    /// Visits the members in rising order.
    template <class Visit>
    void forEach(Visit visit) const {
        for (uint32_t i = 0; i < m_words.size(); ++i) {
            for (uint64_t word = m_words[i]; word != 0; word &= word - 1) {
                visit((i * 64) + static_cast<uint32_t>(std::countr_zero(word)));
            }
        }
    }

private:
    std::span<const uint64_t> m_words;
};

/// Many sets over one range of numbers, in one allocation.
class BitMatrix {
public:
    BitMatrix() = default;
    BitMatrix(size_t rows, size_t columns) : m_width((columns / 64) + 1), m_words(rows * m_width) {}

    bool operator==(const BitMatrix&) const = default;

    size_t rowCount() const { return m_words.size() / m_width; }
    void resize(size_t rows) { m_words.resize(rows * m_width); }

    Bits operator[](size_t row) const { return Bits({m_words.data() + (row * m_width), m_width}); }
    std::span<uint64_t> words(size_t row) { return {m_words.data() + (row * m_width), m_width}; }

    void set(size_t row, uint32_t bit) { words(row)[bit / 64] |= uint64_t{1} << (bit % 64); }
    void reset(size_t row, uint32_t bit) { words(row)[bit / 64] &= ~(uint64_t{1} << (bit % 64)); }

    void clear(size_t row) {
        for (uint64_t& word : words(row)) {
            word = 0;
        }
    }

    void assign(size_t row, Bits bits) {
        const std::span<uint64_t> target = words(row);
        for (size_t i = 0; i < target.size(); ++i) {
            target[i] = bits.words()[i];
        }
    }

    /// Returns whether the row grew.
    bool unite(size_t row, Bits bits) {
        const std::span<uint64_t> target = words(row);
        uint64_t added = 0;
        for (size_t i = 0; i < target.size(); ++i) {
            added |= bits.words()[i] & ~target[i];
            target[i] |= bits.words()[i];
        }
        return added != 0;
    }

    void intersect(size_t row, Bits bits) {
        const std::span<uint64_t> target = words(row);
        for (size_t i = 0; i < target.size(); ++i) {
            target[i] &= bits.words()[i];
        }
    }

private:
    size_t m_width = 1;
    std::vector<uint64_t> m_words;
};

} // namespace pw
