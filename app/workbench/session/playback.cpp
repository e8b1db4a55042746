#include "session/playback.h"

#include "session/session.h"

namespace pw {
namespace {

using enum Direction;

uint32_t edgeOf(const RunReader& run, Direction direction) {
    return direction == Forward ? run.lastNumber() : 0;
}

} // namespace

Playback::Playback(Session& session) {
    connect(&session, &Session::resultsChanged, this, [this, &session] {
        m_results = session.results();
        m_step = m_results ? m_results->run.timeline.size() - 1 : 0;
        m_characters.clear();
        m_epilogue = {};
        m_beyond = 0;
        pause();
        emit changed();
    });
    connect(&session, &Session::grammarReplaced, this, [this] {
        m_breakpoints.clear();
        emit breakpointsChanged();
    });
    const Document* input = &session.input();
    connect(input, &Document::edited, this, [this, input](Span inserted) {
        const size_t before = std::exchange(m_inputSize, input->bytes().size());
        shiftBreakpoints(inserted, static_cast<uint32_t>(before + inserted.size() - m_inputSize));
    });
    connect(input, &Document::wasReset, this, [this, input] {
        m_inputSize = input->bytes().size();
        std::erase_if(m_breakpoints,
                      [](const Breakpoint& one) { return one.kind == Breakpoint::Kind::Position; });
        emit breakpointsChanged();
    });
    connect(&m_clock, &QTimer::timeout, this, [this] {
        if (!isBusy()) {
            advanceByUnit(Forward);
        }
    });
    connect(&m_job, &JobRunner::failed, this, [this](const QString& reason) {
        pause();
        emit declined(reason);
    });
}

uint32_t Playback::number() const {
    return m_results ? m_results->run.timeline.numberOf(m_step) : 0;
}

uint32_t Playback::lastStep() const {
    return m_results ? m_results->run.timeline.totalSteps() - 1 : 0;
}

void Playback::seek(int64_t number) {
    pause();
    const auto wanted = static_cast<uint32_t>(std::clamp<int64_t>(number, 0, lastPosition()));
    go([target = Target{.number = std::min(wanted, lastStep()),
                        .beyond = wanted - std::min(wanted, lastStep())}](RunReader&) { return target; });
}

void Playback::setEpilogue(Epilogue epilogue) {
    m_beyond = isAtVeryEnd() ? epilogue.count : std::min(m_beyond, epilogue.count);
    m_epilogue = std::move(epilogue);
    emit changed();
}

bool Playback::advanceInEpilogue(Direction direction) {
    if (direction == Forward ? !isAtEnd() || isAtVeryEnd() : m_beyond == 0) {
        return false;
    }
    const uint32_t beyond = direction == Forward ? m_beyond + 1 : m_beyond - 1;
    arrive(Target{number(), false, beyond > 0 && m_epilogue.hits(m_breakpoints)(beyond - 1), beyond}, {});
    return true;
}

std::optional<Playback::Target> Playback::hitInEpilogue(Direction direction) const {
    if (m_epilogue.count == 0) {
        return std::nullopt;
    }
    const std::function<bool(uint32_t)> hits = m_epilogue.hits(m_breakpoints);
    const int stride = direction == Forward ? 1 : -1;
    for (int64_t beyond = int64_t{m_beyond} + stride; beyond > 0 && beyond <= m_epilogue.count;
         beyond += stride) {
        if (hits(static_cast<uint32_t>(beyond) - 1)) {
            return Target{.number = lastStep(), .beyond = static_cast<uint32_t>(beyond)};
        }
    }
    return direction == Forward ? std::optional(Target{.number = lastStep(), .beyond = m_epilogue.count})
                                : std::nullopt;
}

void Playback::advance(Direction direction) {
    pause();
    advanceByUnit(direction);
}

void Playback::move(Stride move, Direction direction) {
    pause();
    if (move != Stride::Fork && advanceInEpilogue(direction)) {
        return;
    }
    go(
        [results = m_results, from = origin(direction), move, direction](RunReader& run) {
            const std::optional<uint32_t> found =
                findStride(run, !results->parser->compilation().lr, from, move, direction);
            return found || move != Stride::Fork
                       ? std::optional(Target{found.value_or(edgeOf(run, direction))})
                       : std::nullopt;
        },
        tr("There are no more forks that way."));
}

void Playback::runToBreakpoint(Direction direction) {
    pause();
    go([results = m_results, breakpoints = m_breakpoints, from = origin(direction), direction,
        later = hitInEpilogue(direction)](RunReader& run) {
        if (later && direction == Back) {
            return *later;
        }
        const uint32_t edge = edgeOf(run, direction);
        const BreakpointSet set(results->parser->compilation(), breakpoints);
        const std::optional<uint32_t> hit = breakpoints.empty() ? std::nullopt : set.find(run, from, edge);
        return hit ? Target{*hit} : later.value_or(Target{edge});
    });
}

void Playback::runToCursor() {
    pause();
    go(
        [offset = m_cursor](RunReader& run) {
            const std::optional<uint32_t> found = findOffset(run, offset);
            return found ? std::optional(Target{*found}) : std::nullopt;
        },
        tr("The run ends before it reaches the cursor."));
}

void Playback::goToError() {
    if (m_epilogue.fails) {
        return seek(lastPosition());
    }
    pause();
    go(
        [results = m_results, from = number()](RunReader& run) -> std::optional<Target> {
            const Run& whole = results->run;
            if (!whole.error) {
                return std::nullopt;
            }
            if (!whole.isRecovered && whole.laterErrors.empty()) {
                return Target{run.lastNumber()};
            }
            const std::optional<uint32_t> next = findStride(run, false, from, Stride::Error, Forward);
            return Target{next ? *next : findStride(run, false, 0, Stride::Error, Forward).value_or(0)};
        },
        tr("The input has no error."));
}

void Playback::play() {
    if (isAtVeryEnd()) {
        seek(0);
    }
    m_clock.start();
    emit playingChanged();
}

void Playback::pause() {
    m_clock.stop();
    m_job.cancel();
    emit playingChanged();
    emit busyChanged();
}

void Playback::setStepsPerSecond(int steps) {
    m_clock.setInterval(1000 / steps);
}

void Playback::setCursor(uint32_t offset) {
    m_cursor = offset;
    emit cursorMoved();
}

void Playback::toggleBreakpoint(const Breakpoint& breakpoint) {
    if (std::erase(m_breakpoints, Breakpoint(breakpoint)) == 0) {
        m_breakpoints.push_back(breakpoint);
    }
    emit breakpointsChanged();
}

void Playback::go(const Search& search, const QString& ifNotFound) {
    if (!m_results) {
        return;
    }
    try {
        const Cancellation never;
        RunReader nearby(m_results->run.timeline, nullptr, never);
        if (const std::optional<Target> target = search(nearby);
            !target || m_results->run.timeline.holds(target->number)) {
            arrive(target, ifNotFound);
            return;
        }
    } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch)
        // It is too far for this thread, so a job does it.
    }
    m_job.start([this, search, ifNotFound, results = m_results,
                 from = number()](const Cancellation& cancellation) {
        std::optional<Target> target;
        {
            RunReader run(results->run.timeline, recorderOf(results), cancellation);
            target = search(run);
        }
        const bool isHeld = !target || results->run.timeline.holds(target->number);
        return
            [this, target, ifNotFound,
             moved = isHeld ? results
                            : withWindow(results,
                                         windowAround(target->number, target->number > from ? Forward : Back),
                                         cancellation)] {
                // Listeners must never see the new window with the old index.
                emit busyChanged();
                m_results = moved;
                arrive(target, ifNotFound);
            };
    });
    emit busyChanged();
}

void Playback::arrive(std::optional<Target> target, const QString& ifNotFound) {
    if (!target) {
        emit declined(ifNotFound);
        return;
    }
    m_step = m_results->run.timeline.stepNumbered(target->number);
    m_characters = target->isScanned ? charactersOfStep() : std::vector<CharacterStep>();
    m_character = 0;
    m_beyond = std::min(target->beyond, m_epilogue.count);
    if (target->pauses) {
        pause();
    }
    announce();
}

void Playback::announce() {
    if (isAtVeryEnd()) {
        pause();
    }
    emit changed();
    emit moved();
}

uint32_t Playback::origin(Direction direction) const {
    return number() - (direction == Forward && !m_characters.empty() ? 1 : 0);
}

void Playback::advanceByUnit(Direction direction) {
    if (!m_results || advanceInEpilogue(direction) ||
        (m_unit == Unit::Character && advanceInToken(direction))) {
        return;
    }
    go([results = m_results, breakpoints = isPlaying() ? m_breakpoints : std::vector<Breakpoint>(),
        from = origin(direction), unit = m_unit, direction](RunReader& run) {
        const Compilation& compilation = results->parser->compilation();
        const uint32_t edge = edgeOf(run, direction);
        uint32_t next = from == edge ? from : direction == Forward ? from + 1 : from - 1;
        if (unit == Unit::Token || unit == Unit::Action) {
            next = findStride(run, !compilation.lr, from,
                              unit == Unit::Token ? Stride::Token : Stride::Action, direction)
                       .value_or(edge);
        }
        const std::optional<uint32_t> hit = BreakpointSet(compilation, breakpoints).find(run, from, next);
        return Target{hit.value_or(next), unit == Unit::Character && direction == Forward && next != from,
                      hit.has_value()};
    });
}

/// A token's characters come before its own step.
bool Playback::advanceInToken(Direction direction) {
    if (m_characters.empty()) {
        m_characters = direction == Back ? charactersOfStep() : std::vector<CharacterStep>();
        m_character = m_characters.size();
    }
    if (m_characters.empty() || (direction == Back && m_character == 0)) {
        return false;
    }
    m_character = direction == Back ? m_character - 1 : m_character + 1;
    if (m_character == m_characters.size()) {
        m_characters.clear();
    }
    announce();
    return true;
}

std::vector<CharacterStep> Playback::charactersOfStep() const {
    const std::optional<ScanSite> site = m_results->scanSiteOf(m_results->run.timeline, m_step);
    return site ? rescan(*m_results->parser, *m_results->input, site->begin, site->mode,
                         mostRescannedCharacters)
                : std::vector<CharacterStep>();
}

void Playback::shiftBreakpoints(Span inserted, uint32_t removed) {
    const auto isPlace = [](const Breakpoint& one) { return one.kind == Breakpoint::Kind::Position; };
    if (std::ranges::none_of(m_breakpoints, isPlace)) {
        return;
    }
    std::erase_if(m_breakpoints, [&](const Breakpoint& one) {
        return isPlace(one) && one.number >= inserted.begin && one.number < inserted.begin + removed;
    });
    for (Breakpoint& one : m_breakpoints) {
        if (isPlace(one) && one.number >= inserted.begin) {
            one.number = one.number - removed + inserted.size();
        }
    }
    emit breakpointsChanged();
}

} // namespace pw
