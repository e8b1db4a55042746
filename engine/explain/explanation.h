#pragma once

#include "diagnostics/diagnostic.h"
#include "explain/readings.h"
#include "explain/speller.h"

namespace pw {

enum class ConflictKind : uint8_t {
    /// Shown by two checked derivations of one input.
    Ambiguity,
    /// IELR has no such conflict.
    Merging,
    /// More tokens of lookahead decide it.
    Lookahead,
    /// None of those was shown within the budget.
    Undecided,
};

struct SpelledReading : Reading {
    SpelledInput example;

    /// Of the conflict's token in the example.
    size_t position() const { return leavesOf(lead()).size(); }
};

/// A state and a token with more than one action left.
struct ExplainedConflict {
    StateId state;
    SymbolId token;
    /// The parser's own choice first.
    std::vector<Action> actions;
    /// Those that shift the token or reduce on it.
    std::vector<ItemId> items;
    /// The symbols on the shortest stack that has the state on top.
    std::vector<SymbolId> way;
    /// The beginning of an input. Its last token is the conflict's. Absent only if it would be huge.
    std::optional<SpelledInput> arrival;
    /// False if, on the arrival and on every reading, some earlier decision leads the parser elsewhere.
    bool isReached = false;

    ConflictKind kind = ConflictKind::Undecided;
    /// For Merging and Lookahead, one under which it is no conflict.
    Method remedy;
    /// In an ambiguity, the first two are of one input. An action that no input bears out has none.
    std::vector<SpelledReading> readings;
};

/// What a fix does to one input.
struct Consequence {
    enum class Kind : uint8_t {
        NowRejected,
        NowAccepted,
        OtherTree,
        /// The rules derive it, but the parser takes it neither before nor after.
        StillRejected,
    };

    Kind kind;
    SpelledInput example;
};

/// A change that was tried, and removes all conflicts of its group.
struct ConflictFix {
    Remark title;
    /// Of the grammar's text, in order. Empty if its format cannot declare the method.
    Replacements edits;
    /// If the fix is another method.
    std::optional<Method> method;
    /// States and tokens in conflict afterwards, in the whole grammar.
    uint32_t conflictsLeft = 0;

    /// At most one of each kind.
    std::vector<Consequence> consequences;
    /// The parser does on every input what it did before.
    bool keepsParser = false;
    /// Otherwise, if no input is shown to change, none does up to this many tokens.
    std::optional<uint32_t> searchedLength;
};

/// Conflicts of one kind that have one cause.
struct ConflictGroup {
    enum class Cause : uint8_t { Operators, DanglingTail, EndOrGoOn, TwoRules };

    Cause cause;
    /// Positions in `Explanation::conflicts`, the one with the plainest example first.
    std::vector<uint32_t> conflicts;
    /// Both sorted.
    std::vector<ProductionId> reductions;
    Tokens tokens;
    /// Where the first conflict's token comes after what is reduced.
    std::optional<ProductionId> junction;
    std::vector<ConflictFix> fixes;
};

struct Explanation {
    /// Sorted by state and token.
    std::vector<ExplainedConflict> conflicts;
    /// The largest first.
    std::vector<ConflictGroup> groups;
};

/// Explains the unresolved conflicts. Its budgets count work, so the result
/// is the same on every run. Throws `Cancelled`.
Explanation explainConflicts(const std::shared_ptr<const Compilation>& compilation,
                             const Cancellation& cancellation = {});

} // namespace pw
