#include "run/timeline.h"

#include "base/limits.h"

#include <algorithm>
#include <array>

namespace pw {
namespace {

constexpr uint32_t checkpointStride = 1024;
static_assert(sizeof(Step) <= 24);

constexpr uint32_t mostBuiltInAStep = 63;

} // namespace

std::string_view nameOf(Step::Kind kind) {
    constexpr std::array names{"start", "skip",  "token",  "shift",     "reduce", "accept", "error", "enter",
                               "leave", "match", "decide", "backtrack", "recall", "fork",   "merge", "drop"};
    return names[static_cast<size_t>(kind)];
}

uint32_t Timeline::topAfter(uint32_t step) const {
    return m_steps[step].pushes() ? step : m_steps[step].below;
}

std::vector<uint32_t> Timeline::stackAfter(uint32_t step, uint32_t most) const {
    std::vector<uint32_t> entries;
    for (uint32_t entry = topAfter(step); entries.size() < most; entry = m_steps[entry].below) {
        entries.push_back(entry);
        if (entry == 0) {
            break;
        }
    }
    return entries;
}

std::optional<uint32_t> Timeline::lookaheadAfter(uint32_t step) const {
    return m_steps[step].holdsToken ? std::optional(m_steps[step].scan) : std::nullopt;
}

uint32_t Timeline::actionAtOrBefore(uint32_t step) const {
    while (m_steps[step].isScan() || m_steps[step].kind == Step::Kind::Accept ||
           m_steps[step].kind == Step::Kind::Error) {
        --step;
    }
    return step;
}

uint32_t Timeline::positionAfter(uint32_t step) const {
    const Step& scan = m_steps[m_steps[step].scan];
    return scan.kind == Step::Kind::Backtrack ? scan.span.begin : scan.span.end;
}

uint32_t Timeline::nodeCountAfter(uint32_t step) const {
    uint32_t count = m_nodeCounts[step / checkpointStride];
    for (uint32_t earlier = step - (step % checkpointStride); earlier <= step; ++earlier) {
        count += m_steps[earlier].builtCount;
    }
    return count;
}

ModeId Timeline::modeOf(uint32_t step) const {
    return std::prev(std::ranges::upper_bound(m_modes, step, {}, &std::pair<uint32_t, ModeId>::first))
        ->second;
}

void Timeline::recordScan(Step::Kind kind, uint32_t subject, Span span, ModeId mode) {
    if (size() < limits::timelineSteps && mode != m_modes.back().second) {
        m_modes.emplace_back(size(), mode);
    }
    if (size() < limits::timelineSteps && kind == Step::Kind::Token) {
        while (!m_tokens.empty() && m_steps[m_tokens.back()].span.begin >= span.begin) {
            m_tokens.pop_back();
        }
        m_tokens.push_back(size());
    }
    append(Step{.kind = kind,
                .holdsToken = kind == Step::Kind::Token,
                .subject = subject,
                .builtCount = 0,
                .state = m_steps.back().state,
                .span = span,
                .below = topAfter(size() - 1),
                .scan = size()});
}

void Timeline::recordFailedScan(uint32_t begin, ModeId mode) {
    if (size() < limits::timelineSteps) {
        m_failedScans.push_back({size(), begin, mode});
    }
}

void Timeline::record(const Event& event) {
    Step step{.kind = event.kind,
              .holdsToken = event.heldAt && !m_tokens.empty(),
              .subject = event.subject,
              .builtCount = std::min(std::max(event.nodeCount, m_nodeCount) - m_nodeCount, mostBuiltInAStep),
              .state = event.state.value_or(m_steps.back().state),
              .span = {event.span.begin, std::max(event.span.begin, event.span.end)},
              .below = topAfter(size() - 1),
              .scan = event.kind == Step::Kind::Backtrack ? size() : m_steps.back().scan};
    if (step.holdsToken) {
        const auto beginOf = [&](uint32_t token) { return m_steps[token].span.begin; };
        step.scan = beginOf(m_tokens.back()) <= *event.heldAt
                        ? m_tokens.back()
                        : *std::ranges::lower_bound(m_tokens, *event.heldAt, {}, beginOf);
    }
    for (uint32_t popped = 0; popped < event.popped; ++popped) {
        step.below = m_steps[step.below].below;
    }
    append(step);
}

void Timeline::append(Step step) {
    if (size() == limits::timelineSteps) {
        m_isCutShort = true;
        return;
    }
    if (size() % checkpointStride == 0) {
        m_nodeCounts.push_back(m_nodeCount);
    }
    m_nodeCount += step.builtCount;
    m_steps.push_back(step);
}

} // namespace pw
