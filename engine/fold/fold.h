#pragma once

#include "base/cancellation.h"
#include "fold/rules.h"
#include "run/tree.h"

// Runs rules. They must have no errors. Each function may throw `Cancelled`.
namespace pw {

struct FoldFailure {
    /// About the input. Its span means nothing if there was no tree.
    Diagnostic error;
    /// Notes whose spans index the rules: where it happened, or what loops.
    Diagnostics inRules;

    /// All of it, located in the rules.
    Diagnostic withoutInput() const;
};

struct Firing {
    uint32_t rule;
    /// Of the run's trees, which share their nodes. They are the same if the rule left the node alone.
    Tree::Node before;
    Tree::Node after;
    /// The node as the walk came to it, before its children were rewritten.
    Tree::Node arrived;
    /// What the rule built is numbered from here up to `after`.
    Tree::Node firstMade;
};

struct FoldOptions {
    /// The last pass to run, if not the last of all.
    std::optional<uint32_t> until;
    bool recordsFirings = false;
};

struct FoldRun {
    /// The tree that was given, and the one after each pass that ended.
    std::vector<Tree> trees;
    std::optional<FoldFailure> failure;
    /// By rule.
    std::vector<uint64_t> firingCounts;
    /// In order, up to `limits::timelineSteps`.
    std::vector<Firing> firings;
};

/// `input` is what the tree's spans index. A tree that nothing else shares is not copied.
FoldRun runPasses(const Rules& rules, Tree tree, std::string_view input, const FoldOptions& options = {},
                  const Cancellation& cancellation = {});

/// In bytes. Values share their parts, so a small one can have a text of any length.
inline constexpr size_t longestValue = 256U << 20;

struct Evaluation {
    /// The rules with the line. Its diagnostics say what is wrong with the line; the failure's spans index
    /// it.
    std::shared_ptr<const Rules> rules;
    std::optional<FoldFailure> failure;
    /// As rules write it.
    std::optional<std::string> value;
};

/// Evaluates an expression, such as a call of one of the rules' functions.
Evaluation evaluate(const Rules& rules, SourceFile line, size_t longest = longestValue,
                    const Cancellation& cancellation = {});

} // namespace pw
