#include "session/playback.h"

#include "session/session.h"

namespace pw {

Playback::Playback(Session& session) {
    connect(&session, &Session::resultsChanged, this, [this, &session] {
        m_results = session.results();
        m_step = lastStep();
        pause();
        emit changed();
    });
    connect(&m_clock, &QTimer::timeout, this, [this] {
        moveTo(std::min(m_step + 1, lastStep()));
        if (isAtEnd()) {
            pause();
        }
    });
}

uint32_t Playback::lastStep() const {
    return m_results ? m_results->run.timeline.size() - 1 : 0;
}

void Playback::seek(int64_t step) {
    pause();
    moveTo(static_cast<uint32_t>(std::clamp<int64_t>(step, 0, lastStep())));
}

void Playback::play() {
    if (isAtEnd()) {
        moveTo(0);
    }
    m_clock.start();
    emit playingChanged();
}

void Playback::pause() {
    m_clock.stop();
    emit playingChanged();
}

void Playback::setStepsPerSecond(int steps) {
    m_clock.setInterval(1000 / steps);
}

void Playback::moveTo(uint32_t step) {
    if (m_results) {
        m_step = step;
        emit changed();
        emit moved();
    }
}

} // namespace pw
