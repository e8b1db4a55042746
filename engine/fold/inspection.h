#pragma once

#include "fold/fold.h"

// Looks into a run of rules by making it again. `tree` and `input` are those that `runPasses` was given.
// Each function may throw `Cancelled`.
namespace pw {

struct NamedValue {
    std::string name;
    /// Cut short if it is long.
    std::string text;
};

/// How things stand just after a firing.
struct FiringState {
    /// The whole tree just before, and just after. They share their nodes, and number them as the run does.
    Tree before;
    Tree after;
    std::vector<NamedValue> bindings;
    /// The variables that the pass sees.
    std::vector<NamedValue> variables;
};

/// `firing` counts from 0 over all passes, and must be one of the run's.
FiringState stateAtFiring(const Rules& rules, Tree tree, std::string_view input, uint64_t firing,
                          const Cancellation& cancellation = {});

struct RuleVerdict {
    enum class Kind : uint8_t {
        Fired,
        /// At `place`, a part of the pattern.
        PatternFailed,
        /// At `place`, a part of the guard.
        GuardFailed,
        /// The rule `otherRule` comes first, and fired.
        Preempted,
        /// The pass never came to the node: a rule replaced what held it, or the run failed before.
        NotVisited,
    };

    Kind kind = Kind::NotVisited;
    /// In the rules.
    Span place;
    uint32_t otherRule = 0;
    /// The node as the rule saw it, which on the way up has its new children.
    std::string seen;
    /// The part of it that the pattern's part was tried on.
    std::string found;
};

/// `node` is of the tree before the rule's pass.
RuleVerdict whyNotFired(const Rules& rules, Tree tree, std::string_view input, uint32_t rule, Tree::Node node,
                        const Cancellation& cancellation = {});

} // namespace pw
