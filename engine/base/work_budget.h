#pragma once

#include "base/cancellation.h"

#include <cstdint>

namespace pw {

/// What a job may still do, which bounds its time and memory.
class WorkBudget {
public:
    struct Exhausted {};

    WorkBudget(uint64_t units, const Cancellation& cancellation)
        : m_left(units), m_cancellation(cancellation) {}

    /// Throws `Exhausted` or `Cancelled`.
    void spend(uint64_t units) {
        m_cancellation.throwIfRequested();
        if (units > m_left) {
            throw Exhausted{};
        }
        m_left -= units;
    }

private:
    uint64_t m_left;
    const Cancellation& m_cancellation;
};

} // namespace pw
