#include "run/timeline.h"

#include <algorithm>
#include <array>
#include <span>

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

std::vector<uint32_t> Timeline::stackAfter(uint32_t step, uint32_t most) const {
    std::vector<uint32_t> entries;
    for (uint32_t entry = topAfter(step); entries.size() < most; entry = (*this)[entry].below) {
        entries.push_back(entry);
        if (entry == 0) {
            break;
        }
    }
    return entries;
}

std::optional<uint32_t> Timeline::lookaheadAfter(uint32_t step) const {
    return (*this)[step].holdsToken ? std::optional((*this)[step].scan) : std::nullopt;
}

uint32_t Timeline::actionAtOrBefore(uint32_t step) const {
    while ((*this)[step].isScan() || (*this)[step].kind == Step::Kind::Accept ||
           (*this)[step].kind == Step::Kind::Error) {
        --step;
    }
    return step;
}

uint32_t Timeline::positionAfter(uint32_t step) const {
    const Step& scan = (*this)[(*this)[step].scan];
    return scan.kind == Step::Kind::Backtrack ? scan.span.begin : scan.span.end;
}

uint32_t Timeline::nodeCountAfter(uint32_t step) const {
    uint32_t count = m_nodeCounts[step / checkpointStride];
    for (uint32_t earlier = step - (step % checkpointStride); earlier <= step; ++earlier) {
        count += (*this)[earlier].builtCount;
    }
    return count;
}

ModeId Timeline::modeOf(uint32_t step) const {
    return std::prev(std::ranges::upper_bound(m_modes, step, {}, &std::pair<uint32_t, ModeId>::first))
        ->second;
}

void Timeline::recordScan(Step::Kind kind, uint32_t subject, Span span, ModeId mode) {
    if (!admit()) {
        return;
    }
    if (mode != m_modes.back().second) {
        m_modes.emplace_back(size(), mode);
    }
    if (kind == Step::Kind::Token) {
        while (!m_tokens.empty() && (*this)[m_tokens.back()].span.begin >= span.begin) {
            m_tokens.pop_back();
        }
        m_tokens.push_back(size());
    }
    append(Step{.kind = kind,
                .holdsToken = kind == Step::Kind::Token,
                .subject = subject,
                .builtCount = 0,
                .state = last().state,
                .span = span,
                .below = topAfter(size() - 1),
                .scan = size()});
}

void Timeline::recordFailedScan(uint32_t begin, ModeId mode) {
    if (m_totalSteps < m_window.first || holds(m_totalSteps)) {
        m_failedScans.push_back({size(), begin, mode});
    }
}

void Timeline::record(const Event& event) {
    if (!admit()) {
        return;
    }
    Step step{.kind = event.kind,
              .holdsToken = event.heldAt && !m_tokens.empty() &&
                            (m_carried.empty() || (*this)[m_tokens.front()].span.begin <= *event.heldAt),
              .subject = event.subject,
              .builtCount = std::min(std::max(event.nodeCount, m_nodeCount) - m_nodeCount, mostBuiltInAStep),
              .state = event.state.value_or(last().state),
              .span = {event.span.begin, std::max(event.span.begin, event.span.end)},
              .below = topAfter(size() - 1),
              .scan = event.kind == Step::Kind::Backtrack ? size() : last().scan};
    if (step.holdsToken) {
        const auto beginOf = [&](uint32_t token) { return (*this)[token].span.begin; };
        step.scan = beginOf(m_tokens.back()) <= *event.heldAt
                        ? m_tokens.back()
                        : *std::ranges::lower_bound(m_tokens, *event.heldAt, {}, beginOf);
    }
    for (uint32_t popped = 0; popped < event.popped; ++popped) {
        step.below = (*this)[step.below].below;
    }
    append(step);
}

bool Timeline::admit() {
    // A slider counts in an int.
    if (m_totalSteps == INT32_MAX) {
        return false;
    }
    const uint32_t number = m_totalSteps++;
    constexpr uint32_t slack = 1U << 19;
    if (number == m_window.first || (number < m_window.first && size() > (2 * carriedCount()) + slack)) {
        dropUnreferenced();
    }
    return number < m_window.first || holds(number);
}

void Timeline::dropUnreferenced() {
    // A parser that goes back further than this is shown without its lookahead for a moment.
    constexpr ptrdiff_t mostTokens = 1 << 16;
    m_tokens.erase(m_tokens.begin(), m_tokens.end() - std::min(std::ssize(m_tokens), mostTokens));
    std::vector<uint32_t> kept = stackAfter(size() - 1, UINT32_MAX);
    kept.insert(kept.end(), m_tokens.begin(), m_tokens.end());
    kept.insert(kept.end(), {size() - 1, last().scan, actionAtOrBefore(size() - 1)});
    std::ranges::sort(kept);
    kept.erase(std::ranges::unique(kept).begin(), kept.end());
    const auto moved = [&](uint32_t step) {
        return static_cast<uint32_t>(std::ranges::lower_bound(kept, step) - kept.begin());
    };

    Timeline rest(m_window);
    rest.m_nodeCounts = {m_nodeCount};
    rest.m_nodeCount = m_nodeCount;
    rest.m_totalSteps = m_totalSteps;
    rest.m_nextToCarried = numberOf(size() - 1) + 1;
    rest.m_carried = {0};
    for (const uint32_t index : std::span(kept).subspan(1)) {
        Step step = (*this)[index];
        step.builtCount = 0;
        step.below = moved(step.below);
        step.scan = moved(step.scan);
        if (modeOf(index) != rest.m_modes.back().second) {
            rest.m_modes.emplace_back(rest.size(), modeOf(index));
        }
        rest.m_carried.push_back(numberOf(index));
        rest.append(step);
    }
    std::ranges::transform(m_tokens, std::back_inserter(rest.m_tokens), moved);
    for (const FailedScan& scan : m_failedScans) {
        if (scan.nextStep == size()) {
            rest.m_failedScans.push_back({rest.size(), scan.begin, scan.mode});
        }
    }
    *this = std::move(rest);
}

void Timeline::append(Step step) {
    if (size() % chunkSize == 0) {
        m_chunks.emplace_back().reserve(chunkSize);
    }
    if (size() % checkpointStride == 0) {
        m_nodeCounts.push_back(m_nodeCount);
    }
    m_nodeCount += step.builtCount;
    m_chunks.back().push_back(step);
    ++m_size;
}

} // namespace pw
