#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace pw::direct {

inline constexpr uint32_t asciiCount = 128;
inline constexpr uint32_t byteCount = 256;
using ByteSet = std::bitset<byteCount>;

/// Whether a block of bytes can be tested against it in few steps.
bool suitsBlocks(const ByteSet& bytes);

/// Defines one function for each set whose runs are to be passed over. Each set must suit blocks.
class RunFunctions {
public:
    /// A condition on the variable `byte`. The set need not suit blocks, but must be neither empty nor full.
    std::string byteTest(const ByteSet& bytes);
    /// The name of a `pw_stop_test`.
    std::string stopTest(const ByteSet& bytes);
    /// Does nothing once any set has a function.
    void useMapFor(const ByteSet& bytes);
    bool usesMap() const { return m_usesMap; }
    /// A statement that moves `at` past the bytes of the set.
    std::string pass(const ByteSet& bytes);
    /// The definitions that were not taken before.
    std::string takeCode() { return std::exchange(m_code, {}); }

private:
    std::vector<ByteSet> m_sets;
    std::vector<ByteSet> m_tabledSets;
    std::string m_code;
    bool m_usesMap = false;
};

} // namespace pw::direct
