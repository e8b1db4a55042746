#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace pw {

/// Numbers distinct sequences of integers or ids, from 0, in the order in which they are first seen.
template <class Value>
class Interner {
public:
    uint32_t count() const { return static_cast<uint32_t>(m_hashes.size()); }

    /// Valid until the next new sequence.
    std::span<const Value> operator[](uint32_t number) const {
        return {m_values.data() + m_starts[number], m_starts[number + 1] - m_starts[number]};
    }

    uint32_t intern(std::span<const Value> sequence) {
        const uint32_t hash = hashOf(sequence);
        size_t slot = hash & (m_slots.size() - 1);
        for (; m_slots[slot] != empty; slot = (slot + 1) & (m_slots.size() - 1)) {
            const uint32_t number = m_slots[slot];
            if (m_hashes[number] == hash && std::ranges::equal((*this)[number], sequence)) {
                return number;
            }
        }
        m_slots[slot] = count();
        m_hashes.push_back(hash);
        m_values.insert(m_values.end(), sequence.begin(), sequence.end());
        m_starts.push_back(m_values.size());
        if (size_t{count()} * 2 > m_slots.size()) {
            grow();
        }
        return count() - 1;
    }

    /// Of all sequences together.
    size_t totalLength() const { return m_values.size(); }

private:
    static constexpr uint32_t empty = UINT32_MAX;

    static uint32_t hashOf(std::span<const Value> sequence) {
        uint64_t hash = sequence.size();
        for (const Value value : sequence) {
            hash = (hash ^ static_cast<uint64_t>(value)) * 0x9E3779B97F4A7C15U;
            hash ^= hash >> 32;
        }
        return static_cast<uint32_t>(hash);
    }

    void grow() {
        m_slots.assign(m_slots.size() * 2, empty);
        for (uint32_t number = 0; number < count(); ++number) {
            size_t slot = m_hashes[number] & (m_slots.size() - 1);
            while (m_slots[slot] != empty) {
                slot = (slot + 1) & (m_slots.size() - 1);
            }
            m_slots[slot] = number;
        }
    }

    std::vector<Value> m_values;
    std::vector<size_t> m_starts{0};
    std::vector<uint32_t> m_hashes;
    std::vector<uint32_t> m_slots = std::vector<uint32_t>(16, empty);
};

} // namespace pw
