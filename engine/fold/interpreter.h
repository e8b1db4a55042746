#pragma once

#include "base/cancellation.h"
#include "fold/program.h"
#include "runtime/fold_machine.h"

namespace pw::fold {

/// Is told what a pass does. It may throw to end the run.
class Watcher {
public:
    virtual ~Watcher() = default;

    /// Before the walk goes on from a stop. It may give other directions to walk by.
    virtual pw_bits walks(pw_bits directions) { return directions; }
    virtual void stops(pw_bits /*direction*/) {}
    virtual void misses(const Site& /*site*/, const pw_bits* /*registers*/) {}
    virtual void fires(uint32_t /*rule*/, const std::vector<Register>& /*bindings*/,
                       const pw_bits* /*registers*/) {}
};

/// Runs lowered code on an open machine.
class Interpreter {
public:
    Interpreter(const Program& program, pw_fold& machine, const Cancellation& cancellation);

    /// Takes over the arguments. Throws `pw_fault` and `Cancelled`.
    pw_bits call(uint32_t function, const std::vector<pw_bits>& arguments, Watcher* watcher = nullptr);

    /// By rule.
    const std::vector<uint64_t>& firingCounts() const { return m_counts.firings; }
    /// After too much work: the rules that fired, or else the functions that ran, in its last tenth.
    std::vector<uint32_t> loopingRules() const;
    std::vector<uint32_t> loopingFunctions() const;

private:
    struct Counts {
        std::vector<uint64_t> firings;
        std::vector<uint64_t> steps;
    };

    template <bool IsWatched>
    pw_bits run(uint32_t entry, Watcher* watcher);
    void checkpoint();

    const Program& m_program;
    pw_fold& m_machine;
    const Cancellation& m_cancellation;
    Counts m_counts;
    Counts m_earlier;
    int64_t m_allowance;
    int64_t m_nextCheckpoint;
};

} // namespace pw::fold
