#pragma once

#include "lr/construction.h"

namespace pw::ielr {

struct OutOfWork {};

/// What the phases of IELR may still do. A conflict can have an annotation for each subset of a kernel, so
/// even a tiny automaton can ask for more than any machine has.
class Work {
public:
    Work(const Automaton& lalr, const LrInput& input)
        : m_cancellation(input.cancellation), m_left(atFirst + perTransition * lalr.allTransitions.size()) {}

    /// Throws `OutOfWork` or `Cancelled`.
    void spend(size_t units) {
        m_cancellation.throwIfRequested();
        if (units > m_left) {
            throw OutOfWork{};
        }
        m_left -= units;
    }

private:
    static constexpr uint64_t atFirst = 50'000'000;
    static constexpr uint64_t perTransition = 200;

    const Cancellation& m_cancellation;
    uint64_t m_left;
};

} // namespace pw::ielr
