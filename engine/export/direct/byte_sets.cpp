#include "export/direct/byte_sets.h"

#include "export/direct/c_text.h"

#include <algorithm>
#include <array>

namespace pw::direct {
namespace {

/// It wraps around if `high` is the lower.
struct ByteRange {
    uint32_t low;
    uint32_t high;
};

std::vector<ByteRange> rangesOf(const ByteSet& bytes) {
    std::vector<ByteRange> ranges;
    for (uint32_t low = 0; low < byteCount; ++low) {
        if (bytes[low] && !bytes[(low + byteCount - 1) % byteCount]) {
            uint32_t high = low;
            while (bytes[(high + 1) % byteCount]) {
                high = (high + 1) % byteCount;
            }
            ranges.push_back({low, high});
        }
    }
    return ranges;
}

size_t stepsToTest(const ByteSet& bytes) {
    size_t steps = 0;
    for (const ByteRange& range : rangesOf(bytes)) {
        steps += range.low == range.high ? 2 : 3;
    }
    return steps;
}

/// In two halves, which the processor works on side by side.
std::string laneTests(const ByteSet& bytes) {
    std::vector<ByteRange> ranges = rangesOf(bytes);
    std::ranges::stable_partition(ranges, [](const ByteRange& range) { return range.low != range.high; });
    std::array<std::vector<std::string>, 2> halves;
    for (size_t i = 0; const auto& [low, high] : ranges) {
        halves[i++ < ranges.size() / 2 ? 0 : 1].push_back(
            low == high ? fmt::format("pw_lanes_at(block, {})", byteLiteral(low))
                        : fmt::format("pw_lanes_in(block, {}, {})", byteLiteral(low), byteLiteral(high)));
    }
    const auto bitsOf = [&](size_t half) {
        return fmt::format("pw_lane_bits({})", fmt::join(halves[half], " | "));
    };
    return halves[0].empty() ? bitsOf(1) : bitsOf(0) + " |\n        " + bitsOf(1);
}

} // namespace

std::string RunFunctions::byteTest(const ByteSet& bytes) {
    // Each further comparison could be mispredicted.
    if (rangesOf(bytes).size() > 2) {
        const size_t number = std::ranges::find(m_tabledSets, bytes) - m_tabledSets.begin();
        const std::string name = fmt::format("pw_byte_set_{}", number);
        if (number == m_tabledSets.size()) {
            m_tabledSets.push_back(bytes);
            std::array<uint32_t, byteCount> members{};
            for (uint32_t byte = 0; byte < byteCount; ++byte) {
                members[byte] = bytes[byte] ? 1 : 0;
            }
            m_code += numberArray(name, members);
        }
        return name + "[byte]";
    }
    std::vector<std::string> tests;
    for (const auto& [low, high] : rangesOf(bytes)) {
        tests.push_back(low == high
                            ? "byte == " + byteLiteral(low)
                            : fmt::format("pw_is_in(byte, {}, {})", byteLiteral(low), byteLiteral(high)));
    }
    return fmt::format("{}", fmt::join(tests, " || "));
}

bool suitsBlocks(const ByteSet& bytes) {
    constexpr size_t mostRanges = 10;
    const size_t count = rangesOf(bytes).size();
    return count > 0 && count <= mostRanges;
}

std::string RunFunctions::stopTest(const ByteSet& bytes) {
    const size_t number = std::ranges::find(m_sets, bytes) - m_sets.begin();
    if (number == m_sets.size()) {
        m_sets.push_back(bytes);
        m_code +=
            fmt::format("static inline uint32_t pw_stops_{}(const unsigned char* bytes) {{\n"
                        "    const pw_block block = pw_block_at(bytes);\n"
                        "    return {};\n}}\n\n",
                        number,
                        stepsToTest(bytes) < stepsToTest(~bytes) ? "pw_other_lanes(" + laneTests(bytes) + ')'
                                                                 : laneTests(~bytes));
    }
    return fmt::format("pw_stops_{}", number);
}

void RunFunctions::useMapFor(const ByteSet& bytes) {
    if (m_sets.empty()) {
        stopTest(bytes);
        m_usesMap = true;
    }
}

std::string RunFunctions::pass(const ByteSet& bytes) {
    return m_usesMap && bytes == m_sets[0]
               ? fmt::format("at = pw_pass_by_map({}, map, text, at, limit);\n", stopTest(bytes))
               : fmt::format("at = pw_pass({}, text, at, limit);\n", stopTest(bytes));
}

} // namespace pw::direct
