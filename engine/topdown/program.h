#pragma once

#include "analysis/expansion.h"
#include "lookahead/trie.h"

namespace pw {

/// One node of a top-down program, which is a graph. runtime/top_down.h runs it.
struct Instruction {
    enum class Operation : uint8_t {
        // These read a token of `tokenSet` first, unless one is held.

        /// Takes the token `operand`, or fails.
        Match,
        /// Takes the token `operand`, or stops the parse.
        Require,
        /// Goes where switch `operand` sends the token.
        Decide,
        /// As Decide, outside any decision: it only refuses some tokens.
        Refuse,
        /// As Decide, by the token at depth `level`.
        Peek,
        /// As Call, with the node beginning at the token.
        CallAtGap,
        /// Fails unless the input has ended.
        End,

        /// Enters the routine `operand`, in which only operators above `level` are taken.
        Call,
        /// Builds a node of the kind `operand` over all that the routine has built.
        Build,
        /// Builds likewise, and leaves the routine.
        BuildAndReturn,
        Return,
        /// Goes on if `level` is above the routine's, and otherwise to `operand`.
        Bind,
        /// Open and Close enclose a hidden node of the kind `operand`.
        Open,
        Close,
        /// Until the next Commit, a failure goes back to here and on at `operand`.
        Try,
        Commit,
        /// Commits if the iteration consumed something, and with `operand` set, counted something too.
        Repeat,
        /// Until the next Commit, a Cut makes a failure stop the parse.
        Mark,
        Cut,
        /// Notes that a value is not null. What is counted between Hide and Unhide is forgotten.
        Count,
        Hide,
        Unhide,
        Accept,
        Fail,
        /// Does nothing, and is left out when the program is run.
        Pass,
    };

    Operation operation;
    uint32_t operand = 0;
    uint32_t level = 0;
    uint32_t next = 0;
    uint32_t tokenSet = 0;
    uint32_t routine = 0;
    /// Whether whitespace may stand before it.
    bool followsGap = false;
    /// In the grammar.
    Span span;

    bool takesToken() const { return operation == Operation::Match || operation == Operation::Require; }
    bool returns() const { return operation == Operation::Return || operation == Operation::BuildAndReturn; }
    bool isCall() const { return operation == Operation::Call || operation == Operation::CallAtGap; }
};

/// A rule, compiled.
struct Routine {
    RuleId rule;
    uint32_t entry = 0;
    /// Rules inside whitespace are compiled apart, without gaps.
    bool isInWhitespace = false;
};

/// One way to go at a decision.
struct Branch {
    uint32_t decision;
    /// A Pass instruction of its own.
    uint32_t entry;
    /// The instructions at its ends, which become Commits if the branch is ever taken on trial.
    std::vector<uint32_t> commits;
    /// Absent if it leaves an option or a repetition.
    std::optional<Span> span;
    bool isNullable;
    /// The tokens that it can begin with itself, in a row 0.
    BitMatrix first;
    /// For the body of a repetition that must run once: the instruction before it, which becomes a Try too.
    std::optional<uint32_t> firstTrial;
};

struct Decision {
    enum class Kind : uint8_t { Choice, Option, Repetition, Operators };

    Kind kind;
    uint32_t instruction;
    bool isOrdered = false;
    /// Its branches are a range of the program's.
    uint32_t firstBranch = 0;
    uint32_t branchCount = 0;
    /// Taken, in place of any branch that can be empty, when no branch can begin with the token.
    std::optional<uint32_t> collapsed;
};

/// Where a Decide or a Peek instruction goes.
struct Switch {
    struct Case {
        TokenId token;
        uint32_t target;
    };

    uint32_t decision;
    /// Sorted by token.
    std::vector<Case> cases;
    uint32_t otherwise;

    uint32_t targetOf(TokenId token) const {
        const auto found = std::ranges::lower_bound(cases, token, {}, &Case::token);
        return found != cases.end() && found->token == token ? found->target : otherwise;
    }
};

/// Branches of one decision that the same tokens fit.
struct LlConflict {
    /// The first is the one that is taken.
    std::vector<uint32_t> branches;
    /// One for each first token.
    std::vector<std::vector<TokenId>> lookaheads;
};

/// What an LR production is to the shaper.
struct NodeKind {
    /// Absent for a hidden node.
    std::optional<RuleId> rule;
    ShapeProgram shape;
};

/// LL(k), backtracking, Pratt expressions and ordered choice, in one form.
struct Program {
    static constexpr uint32_t fail = 0;
    static constexpr uint32_t noRoutine = UINT32_MAX;

    std::vector<Instruction> instructions{{.operation = Instruction::Operation::Fail, .routine = noRoutine}};
    std::vector<Routine> routines;
    std::vector<Decision> decisions;
    std::vector<Branch> branches;
    std::vector<Switch> switches;
    std::vector<NodeKind> nodeKinds;
    std::vector<std::string> shapeNames;

    /// The instructions that parse an input, and one stretch of whitespace. Either may be `fail`.
    uint32_t start = fail;
    uint32_t whitespaceStart = fail;

    /// Those that neither lookahead, order nor backtracking settles.
    std::vector<LlConflict> conflicts;
    /// The most tokens that any decision looks at.
    uint32_t lookahead = 1;
    bool backtracks = false;
    /// Whether its switches refuse each token that an LL(1) table has no entry for.
    bool stopsAtEmptyCells = false;

    uint32_t add(Instruction instruction) {
        instructions.push_back(instruction);
        return static_cast<uint32_t>(instructions.size()) - 1;
    }

    /// The rule that a call enters, or that any other instruction is part of.
    RuleId ruleAt(uint32_t number) const {
        const Instruction& instruction = instructions[number];
        return routines[instruction.isCall() ? instruction.operand : instruction.routine].rule;
    }

    const Decision& decisionAt(const Instruction& decide) const {
        return decisions[switches[decide.operand].decision];
    }

    std::span<const Branch> branchesOf(const Decision& decision) const {
        return std::span(branches).subspan(decision.firstBranch, decision.branchCount);
    }
};

} // namespace pw
