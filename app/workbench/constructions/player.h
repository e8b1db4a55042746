#pragma once

#include "run/step_search.h"

#include <QTimer>

#include <memory>

namespace pw {

namespace play {
struct Construction;
} // namespace play

/// The place in a construction. It moves as a `Playback` does, so that one bar can work either.
class Player : public QObject {
    Q_OBJECT

public:
    Player();

    /// Null if there is none.
    const std::shared_ptr<const play::Construction>& construction() const { return m_construction; }
    void setConstruction(std::shared_ptr<const play::Construction> construction, uint32_t position);

    uint32_t position() const { return m_position; }
    uint32_t lastPosition() const;
    bool isPlaying() const { return m_clock.isActive(); }

    // These pause first.

    void seek(int64_t position);
    void advance(Direction direction);
    /// Every stride leads to the beginning of a stage.
    void move(Stride stride, Direction direction);

    /// From the start if it is at the end.
    void play();
    void pause();
    void setStepsPerSecond(int steps) { m_clock.setInterval(1000 / steps); }

signals:
    /// The step or the construction.
    void changed();
    void playingChanged();

private:
    void goTo(int64_t position);

    std::shared_ptr<const play::Construction> m_construction;
    uint32_t m_position = 0;
    QTimer m_clock;
};

} // namespace pw
