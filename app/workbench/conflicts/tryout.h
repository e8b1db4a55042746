#pragma once

#include "conflicts/explained_grammar.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace pw {

class Playback;
class Session;
struct Guide;

/// Leads the session's run of an example up to its conflict, and from there by whichever action the user
/// takes.
class Tryout : public QWidget {
    Q_OBJECT

public:
    Tryout(Session& session, Playback& playback);

    /// Both belong to the explanation. The input is replaced by an edit that can be undone.
    void open(SharedExplanation explained, const ExplainedConflict& conflict, const SpelledReading& reading);
    /// Leaves the input to the parser's own choices again.
    void release();

private:
    /// Without an action, the run waits at the conflict.
    void lead(std::optional<Action> action);
    void setGuide(std::shared_ptr<const Guide> guide);
    void followRun();

    Session& m_session;
    Playback& m_playback;
    SharedExplanation m_explained;
    const ExplainedConflict* m_conflict = nullptr;
    const SpelledReading* m_reading = nullptr;
    std::shared_ptr<const Guide> m_guide;
    bool m_hasChosen = false;

    QLabel* m_input;
    QVBoxLayout* m_actions;
    QLabel* m_outcome;
};

} // namespace pw
