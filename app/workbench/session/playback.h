#pragma once

#include <QObject>
#include <QTimer>

#include <memory>

namespace pw {

class Session;
struct RunResults;

/// The place in the session's run that every view shows. A new run starts at its end.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(Session& session);

    /// The run that `step()` belongs to. Null if there is none.
    const std::shared_ptr<const RunResults>& results() const { return m_results; }
    uint32_t step() const { return m_step; }
    uint32_t lastStep() const;
    bool isAtEnd() const { return m_step == lastStep(); }
    bool isPlaying() const { return m_clock.isActive(); }

    /// Pauses, and goes to the nearest step that exists.
    void seek(int64_t step);
    /// From the start if it is at the end.
    void play();
    void pause();
    void setStepsPerSecond(int steps);

signals:
    /// The step or the run.
    void changed();
    /// Only when the user moves through the run.
    void moved();
    void playingChanged();

private:
    void moveTo(uint32_t step);

    std::shared_ptr<const RunResults> m_results;
    uint32_t m_step = 0;
    QTimer m_clock;
};

} // namespace pw
