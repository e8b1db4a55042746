#pragma once

#include "base/cancellation.h"
#include "run/timeline.h"

#include <functional>

namespace pw {

enum class Direction : uint8_t { Back, Forward };

/// Runs an input again. Throws `Cancelled`.
using Recorder = std::function<Timeline(StepWindow, const Cancellation&)>;

/// A run of over `limits::timelineSteps` is recorded again, this many steps at a time.
inline constexpr uint32_t windowSteps = 4'000'000;

/// Most of it lies in the direction of travel.
StepWindow windowAround(uint32_t number, Direction direction, uint32_t size = windowSteps);

/// Gives any step of a run by its number, recording other windows as they are needed.
class RunReader {
public:
    /// Valid until the next step is read.
    struct Place {
        const Timeline& timeline;
        uint32_t index;

        const Step& step() const { return timeline[index]; }
        const Step* operator->() const { return &step(); }
        /// The number of the step that pushed the stack's top entry.
        uint32_t top() const { return timeline.numberOf(timeline.topAfter(index)); }
    };

    /// With no recorder it is for a thread that must not wait: it throws `Cancelled` rather than read far.
    RunReader(const Timeline& timeline, Recorder recorder, const Cancellation& cancellation,
              uint32_t windowSize = windowSteps);

    uint32_t lastNumber() const { return m_lastNumber; }
    /// Throws `Cancelled`.
    Place at(uint32_t number);

private:
    const Timeline* m_timeline;
    Timeline m_window;
    Recorder m_recorder;
    const Cancellation& m_cancellation;
    uint32_t m_windowSize;
    uint32_t m_lastNumber;
    uint32_t m_readCount = 0;
};

} // namespace pw
