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
        /// At `span`. The run's diagnostic says what is wrong.
        Error,
    };

    Kind kind : 4;
    /// Whether a token is read, but not yet shifted, after the step.
    bool holdsToken : 1;
    uint32_t subject : 27;
    /// On top of the stack after the step.
    StateId state;
    Span span;
    /// For Shift and Reduce, the step that pushed the entry beneath this one. Otherwise that of the top
    /// entry.
    uint32_t below;
    /// The newest Skip or Token step, this one included, or 0.
    uint32_t scan;

    bool pushes() const { return kind == Kind::Start || kind == Kind::Shift || kind == Kind::Reduce; }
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
    /// How far the lexer has read.
    uint32_t positionAfter(uint32_t step) const;
    /// How many of the run's nodes exist. A Shift or Reduce step built the last of them.
    uint32_t nodeCountAfter(uint32_t step) const;

    /// Appends a step. For Shift and Reduce, `state` is pushed after `popped` entries are taken off.
    void record(Step::Kind kind, uint32_t subject, Span span, StateId state = {}, uint32_t popped = 0);

private:
    uint32_t topAfter(uint32_t step) const;

    std::vector<Step> m_steps{Step{}};
    /// The node count before every `checkpointStride`th step.
    std::vector<uint32_t> m_nodeCounts{0};
    uint32_t m_nodeCount = 0;
    bool m_isCutShort = false;
};

} // namespace pw
