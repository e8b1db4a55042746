#pragma once

#include <cstdint>

namespace pw {

/// A half-open range of bytes.
struct Span {
    uint32_t begin = 0;
    uint32_t end = 0;

    uint32_t size() const { return end - begin; }
    bool operator==(const Span&) const = default;
};

} // namespace pw
