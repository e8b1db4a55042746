#pragma once

#include "base/ids.h"
#include "base/span.h"

#include <optional>
#include <string_view>

namespace pw {

/// One event of a run.
struct Step {
    enum class Kind : uint8_t {
        /// Always the first step: the stack holds the initial state.
        Start,
        /// The lexer passed over `span`. `subject` is the lexer rule.
        Skip,
        /// The lexer found the token `subject` at `span`, which becomes the lookahead.
        Token,
        /// The token `subject` at `span` went on the stack.
        Shift,
        /// The production `subject` was reduced, and covers `span`.
        Reduce,
        Accept,
        /// At `span`. `subject` counts the run's errors from 1.
        Error,

        // In the top-down machine's steps, `state` is the instruction, and the stack holds the Enter steps.

        /// `subject` is 1 if the rule is entered, or left, on trial.
        Enter,
        /// The rule covers `span`.
        Leave,
        /// The token `subject` at `span` was taken.
        Match,
        /// By the token `subject`. At a Bind instruction: that operator was left to a caller.
        Decide,
        /// `span` was given up, and `state` is tried next.
        Backtrack,
        /// The call had been made here before, and covers `span` again.
        Recall,

        // Under GLR the other steps are those of the stack that survives.

        /// The state `subject` has several actions on the token at `span`, and all are taken.
        Fork,
        /// Two readings of `span` meet in the state `subject`.
        Merge,
        /// With `subject` 0, recovery from an error throws the token at `span` away. Otherwise a stack ends
        /// there, in the state one below `subject`.
        Drop,
    };

    Kind kind : 4;
    /// Whether a token is read, but not yet taken, after the step.
    bool holdsToken : 1;
    uint32_t subject : 21;
    /// Nodes built since the step before.
    uint32_t builtCount : 6;
    /// On top of the stack after the step. In a Skip or Token step too.
    StateId state;
    Span span;
    /// If the step pushes, the step that pushed the entry beneath. Otherwise that of the top entry.
    uint32_t below;
    /// The Token step of the token that is held; or else the newest Skip, Token or Backtrack step, or 0.
    uint32_t scan;

    bool isScan() const { return kind == Kind::Skip || kind == Kind::Token; }
    bool pushes() const {
        return kind == Kind::Start || kind == Kind::Shift || kind == Kind::Reduce || kind == Kind::Enter;
    }
};

/// A call of the lexer that found no token.
struct FailedScan {
    /// The step that came after it.
    uint32_t nextStep;
    uint32_t begin;
    ModeId mode;
};

/// For machine-readable output: `shift`.
std::string_view nameOf(Step::Kind kind);

/// The append-only log of a run. What holds after any step is found from that step, without replaying.
class Timeline {
public:
    uint32_t size() const { return static_cast<uint32_t>(m_steps.size()); }
    const Step& operator[](uint32_t step) const { return m_steps[step]; }
    /// Whether the run went on past `limits::timelineSteps`.
    bool isCutShort() const { return m_isCutShort; }

    /// The steps that pushed the top `most` entries of the stack, from the top down. The bottom one is step
    /// 0.
    std::vector<uint32_t> stackAfter(uint32_t step, uint32_t most) const;
    /// The Token step whose token is read but not yet shifted.
    std::optional<uint32_t> lookaheadAfter(uint32_t step) const;
    /// The newest step that the parser itself took, or else 0.
    uint32_t actionAtOrBefore(uint32_t step) const;
    /// How far the lexer has read.
    uint32_t positionAfter(uint32_t step) const;
    /// How many of the run's nodes exist.
    uint32_t nodeCountAfter(uint32_t step) const;

    /// The lexer's mode, or the token set, in which a Skip or Token step was scanned.
    ModeId modeOf(uint32_t step) const;
    const std::vector<FailedScan>& failedScans() const { return m_failedScans; }

    void recordScan(Step::Kind kind, uint32_t subject, Span span, ModeId mode);
    void recordFailedScan(uint32_t begin, ModeId mode);

    struct Event {
        Step::Kind kind;
        uint32_t subject = 0;
        Span span;
        /// Absent if it stays the same.
        std::optional<StateId> state;
        /// Entries taken off the stack, before any is pushed.
        uint32_t popped = 0;
        /// Where the token begins that is held afterwards.
        std::optional<uint32_t> heldAt;
        uint32_t nodeCount = 0;
    };
    void record(const Event& event);

private:
    uint32_t topAfter(uint32_t step) const;
    void append(Step step);

    std::vector<Step> m_steps{Step{}};
    /// The node count before every `checkpointStride`th step.
    std::vector<uint32_t> m_nodeCounts{0};
    uint32_t m_nodeCount = 0;
    /// Token steps that a parser may yet hold or come back to, by rising offset.
    std::vector<uint32_t> m_tokens;
    /// The steps at which the lexer's mode changes.
    std::vector<std::pair<uint32_t, ModeId>> m_modes{{0, ModeId{}}};
    std::vector<FailedScan> m_failedScans;
    bool m_isCutShort = false;
};

} // namespace pw
