#pragma once

#include "conflicts/explained_grammar.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QTreeWidget;

namespace pw {

class Playback;
class Session;

/// Runs an example up to its conflict, and from there by whichever action the user takes.
class Tryout : public QWidget {
    Q_OBJECT

public:
    Tryout(Session& session, Playback& playback);

    /// Both belong to the explanation. The input is replaced by an edit that can be undone.
    void open(SharedExplanation explained, const ExplainedConflict& conflict, const SpelledReading& reading);

private:
    void seekConflict();
    void take(Action action);

    Session& m_session;
    Playback& m_playback;
    SharedExplanation m_explained;
    const ExplainedConflict* m_conflict = nullptr;
    const SpelledReading* m_reading = nullptr;
    bool m_awaitsRun = false;

    QLabel* m_input;
    QHBoxLayout* m_actions;
    QLabel* m_outcome;
    QTreeWidget* m_steps;
};

} // namespace pw
