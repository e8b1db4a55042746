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

/// An empty span at either end of the outer one counts.
constexpr bool encloses(Span outer, Span inner) {
    return outer.begin <= inner.begin && inner.end <= outer.end;
}

} // namespace pw
