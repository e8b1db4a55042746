#pragma once

#include "constructions/player.h"
#include "session/job_runner.h"

#include <QWidget>

#include <array>

class QLabel;
class QSplitter;

namespace pw {

class DiagramView;
class PlaybackBar;
class Session;
class SheetView;

/// Shows a construction step by step: the reason, the sheet and the pictures. While it can be seen, the
/// playback bar plays it.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// Where a new construction starts. One that `Stays` at the end stays at the end.
    enum class Start : uint8_t { AtFirstStep, AtLastStep, Stays };

    /// Its parts have object names that begin with `name`.
    Stage(const QString& name, PlaybackBar& bar);

    const Player& player() const { return m_player; }
    /// For a job, which may outlive the stage: makes a construction, and gives what shows it or says why
    /// there is none.
    JobRunner::Delivery prepare(const std::function<play::Construction()>& make, Start start);
    /// In place of a construction.
    void setMessage(const QString& message);
    /// For a panel's header. It proposes a file beside the session's grammar.
    QWidget* makePdfButton(Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void arrange();
    void showStep();
    void showPicture(uint32_t picture, bool reframes);

    PlaybackBar& m_bar;
    Player m_player;
    QLabel* m_reason;
    QLabel* m_message;
    QSplitter* m_body;
    SheetView* m_sheet;
    QSplitter* m_pictures;
    std::array<DiagramView*, 2> m_views{};
};

} // namespace pw
