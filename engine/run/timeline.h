#pragma once

#include "base/ids.h"
#include "base/limits.h"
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
    bool isAboutForks() const {
        return kind == Kind::Fork || kind == Kind::Merge || (kind == Kind::Drop && subject != 0);
    }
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

/// The steps of a run to record, by their numbers.
struct StepWindow {
    uint32_t first = 0;
    uint32_t count = limits::timelineSteps;
};

/// The append-only log of a run. What holds after any step is found from that step, without replaying.
///
/// A step's index is its number in the run, unless the window starts later. Then the first indices are of
/// earlier steps that the window's steps refer to, such as the entries of the stack.
class Timeline {
public:
    Timeline() = default;
    explicit Timeline(StepWindow window) : m_window(window) {}

    uint32_t size() const { return m_size; }
    const Step& operator[](uint32_t step) const { return m_chunks[step / chunkSize][step % chunkSize]; }
    /// Whether the run went on past the window.
    bool isCutShort() const { return !holds(m_totalSteps - 1); }

    /// Of the whole run.
    uint32_t totalSteps() const { return m_totalSteps; }
    uint32_t firstNumber() const { return m_window.first; }
    bool holds(uint32_t number) const {
        return number >= m_window.first && number - m_window.first < m_window.count;
    }
    uint32_t numberOf(uint32_t step) const {
        return step < carriedCount() ? m_carried[step] : step - carriedCount() + m_nextToCarried;
    }
    /// The window must hold it.
    uint32_t stepNumbered(uint32_t number) const { return number - m_nextToCarried + carriedCount(); }

    /// The step that pushed the top entry of the stack.
    uint32_t topAfter(uint32_t step) const { return (*this)[step].pushes() ? step : (*this)[step].below; }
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
    /// Growing a chunk at a time never needs room for the log twice.
    static constexpr uint32_t chunkSize = 1U << 16;

    uint32_t carriedCount() const { return static_cast<uint32_t>(m_carried.size()); }
    const Step& last() const { return m_chunks.back().back(); }
    /// Counts a step, and says whether it is to be recorded.
    bool admit();
    void dropUnreferenced();
    void append(Step step);

    StepWindow m_window;
    std::vector<std::vector<Step>> m_chunks{{Step{}}};
    uint32_t m_size = 1;
    uint32_t m_totalSteps = 1;
    /// The numbers of the steps kept from before the window, and that of the step after them.
    std::vector<uint32_t> m_carried;
    uint32_t m_nextToCarried = 0;
    /// The node count before every `checkpointStride`th step.
    std::vector<uint32_t> m_nodeCounts{0};
    uint32_t m_nodeCount = 0;
    /// Token steps that a parser may yet hold or come back to, by rising offset.
    std::vector<uint32_t> m_tokens;
    /// The steps at which the lexer's mode changes.
    std::vector<std::pair<uint32_t, ModeId>> m_modes{{0, ModeId{}}};
    std::vector<FailedScan> m_failedScans;
};

} // namespace pw
