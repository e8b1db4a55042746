#include "run/run_reader.h"

namespace pw {

StepWindow windowAround(uint32_t number, Direction direction, uint32_t size) {
    const uint32_t margin = size / 8;
    return {number - std::min(number, direction == Direction::Forward ? margin : size - margin - 1), size};
}

RunReader::RunReader(const Timeline& timeline, Recorder recorder, const Cancellation& cancellation,
                     uint32_t windowSize)
    : m_timeline(&timeline), m_recorder(std::move(recorder)), m_cancellation(cancellation),
      m_windowSize(windowSize), m_lastNumber(timeline.totalSteps() - 1) {}

RunReader::Place RunReader::at(uint32_t number) {
    constexpr uint32_t mostQuickReads = 100'000;
    m_cancellation.throwIfRequested();
    if (!m_recorder && (++m_readCount > mostQuickReads || !m_timeline->holds(number))) {
        throw Cancelled{};
    }
    if (!m_timeline->holds(number)) {
        const Direction direction = number < m_timeline->firstNumber() ? Direction::Back : Direction::Forward;
        m_window = Timeline();
        m_timeline = &m_window;
        m_window = m_recorder(windowAround(number, direction, m_windowSize), m_cancellation);
    }
    return {*m_timeline, m_timeline->stepNumbered(number)};
}

} // namespace pw
