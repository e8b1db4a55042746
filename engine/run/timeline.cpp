#include "run/timeline.h"

#include "base/limits.h"

#include <array>

namespace pw {
namespace {

constexpr uint32_t checkpointStride = 1024;
static_assert(sizeof(Step) <= 24);

bool buildsNode(const Step& step) {
    return step.kind == Step::Kind::Shift || step.kind == Step::Kind::Reduce;
}

} // namespace

std::string_view nameOf(Step::Kind kind) {
    constexpr std::array names{"start", "skip", "token", "shift", "reduce", "accept", "error"};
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

uint32_t Timeline::positionAfter(uint32_t step) const {
    return m_steps[m_steps[step].scan].span.end;
}

uint32_t Timeline::nodeCountAfter(uint32_t step) const {
    uint32_t count = m_nodeCounts[step / checkpointStride];
    for (uint32_t earlier = step - (step % checkpointStride); earlier <= step; ++earlier) {
        count += buildsNode(m_steps[earlier]) ? 1 : 0;
    }
    return count;
}

void Timeline::record(Step::Kind kind, uint32_t subject, Span span, StateId state, uint32_t popped) {
    if (size() == limits::timelineSteps) {
        m_isCutShort = true;
        return;
    }
    const Step& previous = m_steps.back();
    Step step{.kind = kind,
              .holdsToken = kind == Step::Kind::Token || (previous.holdsToken && kind != Step::Kind::Shift),
              .subject = subject,
              .state = state,
              .span = span,
              .below = topAfter(size() - 1),
              .scan = kind == Step::Kind::Skip || kind == Step::Kind::Token ? size() : previous.scan};
    for (; popped > 0; --popped) {
        step.below = m_steps[step.below].below;
    }
    step.state = step.pushes() ? state : previous.state;
    if (size() % checkpointStride == 0) {
        m_nodeCounts.push_back(m_nodeCount);
    }
    m_nodeCount += buildsNode(step) ? 1 : 0;
    m_steps.push_back(step);
}

} // namespace pw
