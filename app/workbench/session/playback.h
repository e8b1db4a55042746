#pragma once

#include "run/rescan.h"
#include "run/step_search.h"
#include "session/job_runner.h"

#include <QTimer>

namespace pw {

class Session;
struct RunResults;

/// Steps that follow the parser's on the timeline, numbered from 0: those of FOLD.
struct Epilogue {
    uint32_t count = 0;
    /// Whether its last step is an error.
    bool fails = false;
    std::function<QString(uint32_t step)> describe;
    /// Gives a test of whether a step hits one of the breakpoints.
    std::function<std::function<bool(uint32_t step)>(const std::vector<Breakpoint>&)> hits;
};

/// The place in the session's run that every view shows. A new run starts at its end.
/// A far move is a background job, so the place may change only after the call has returned.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class Unit : uint8_t { Step, Character, Token, Action };

    explicit Playback(Session& session);

    /// The run that `step()` belongs to. Null if there is none.
    const std::shared_ptr<const RunResults>& results() const { return m_results; }
    /// An index of the results' timeline.
    uint32_t step() const { return m_step; }
    /// The step's number in the whole run. It differs from `step()` in a window of a very long run.
    uint32_t number() const;
    /// A number.
    uint32_t lastStep() const;
    /// While the step's token is being read, the character that the lexer is at. Otherwise null.
    const CharacterStep* character() const {
        return m_characters.empty() ? nullptr : &m_characters[m_character];
    }
    /// Of the parse. It stays so during the epilogue.
    bool isAtEnd() const { return number() == lastStep() && m_characters.empty(); }
    bool isPlaying() const { return m_clock.isActive(); }
    bool isBusy() const { return m_job.isBusy(); }

    const Epilogue& epilogue() const { return m_epilogue; }
    /// It lasts until the next run. A place at the very end stays there.
    void setEpilogue(Epilogue epilogue);
    std::optional<uint32_t> epilogueStep() const {
        return m_beyond > 0 ? std::optional(m_beyond - 1) : std::nullopt;
    }
    /// The numbers go on through the epilogue.
    uint32_t position() const { return number() + m_beyond; }
    uint32_t lastPosition() const { return lastStep() + m_epilogue.count; }
    bool isAtVeryEnd() const { return isAtEnd() && m_beyond == m_epilogue.count; }

    // These pause first.

    /// To the nearest position that exists.
    void seek(int64_t number);
    /// By the chosen unit.
    void advance(Direction direction);
    void move(Stride move, Direction direction);
    void runToBreakpoint(Direction direction);
    /// To where the text at the input's cursor is read.
    void runToCursor();
    /// To the next, or else the first.
    void goToError();

    /// From the start if it is at the end. It stops at breakpoints.
    void play();
    /// Also gives up a move that is under way.
    void pause();
    void setStepsPerSecond(int steps);
    void setUnit(Unit unit) { m_unit = unit; }

    /// An offset of the results' input.
    uint32_t cursor() const { return m_cursor; }
    void setCursor(uint32_t offset);

    const std::vector<Breakpoint>& breakpoints() const { return m_breakpoints; }
    void toggleBreakpoint(const Breakpoint& breakpoint);

signals:
    /// The step or the run.
    void changed();
    /// Only when the user moves through the run.
    void moved();
    void playingChanged();
    void busyChanged();
    void cursorMoved();
    void breakpointsChanged();
    /// Why a move went nowhere.
    void declined(const QString& reason);

private:
    struct Target {
        uint32_t number;
        /// Whether to stop at the first character of its token.
        bool isScanned = false;
        bool pauses = false;
        /// Steps of the epilogue.
        uint32_t beyond = 0;
    };
    using Search = std::function<std::optional<Target>(RunReader&)>;

    void go(const Search& search, const QString& ifNotFound = {});
    void arrive(std::optional<Target> target, const QString& ifNotFound);
    void announce();
    /// The number that a search starts after.
    uint32_t origin(Direction direction) const;
    void advanceByUnit(Direction direction);
    bool advanceInEpilogue(Direction direction);
    /// From the place in the epilogue, or else from its start.
    std::optional<Target> hitInEpilogue(Direction direction) const;
    bool advanceInToken(Direction direction);
    std::vector<CharacterStep> charactersOfStep() const;
    void shiftBreakpoints(Span inserted, uint32_t removed);

    std::shared_ptr<const RunResults> m_results;
    uint32_t m_step = 0;
    /// Those of the step's token, while the place is among them.
    std::vector<CharacterStep> m_characters;
    size_t m_character = 0;
    Epilogue m_epilogue;
    /// How many of its steps have been taken.
    uint32_t m_beyond = 0;
    Unit m_unit = Unit::Step;
    uint32_t m_cursor = 0;
    std::vector<Breakpoint> m_breakpoints;
    size_t m_inputSize = 0;
    QTimer m_clock;
    JobRunner m_job;
};

} // namespace pw
