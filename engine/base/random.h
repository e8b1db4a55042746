#pragma once

#include <cstddef>
#include <cstdint>

namespace pw {

/// The same numbers from a seed on every platform, which the standard's distributions do not promise.
class Random {
public:
    explicit Random(uint64_t seed) : m_state(seed) {}

    /// `count` must not be 0.
    uint32_t below(size_t count) {
        m_state = (m_state * 6364136223846793005U) + 1442695040888963407U;
        return static_cast<uint32_t>((m_state >> 33) % count);
    }
    bool oneIn(uint32_t count) { return below(count) == 0; }
    /// `all` must not be empty.
    const auto& among(const auto& all) { return all[below(all.size())]; }

private:
    uint64_t m_state;
};

} // namespace pw
