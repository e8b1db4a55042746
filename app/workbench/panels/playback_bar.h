#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

class QComboBox;
class QLabel;
class QSlider;

namespace pw {

class LineLabel;
class Playback;
class Player;

/// The transport controls and the slider over the run, above the current step's sentence.
/// Its `actions()` are the controls' commands, for a menu.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackBar(Playback& playback);

    /// The controls play a construction, until the user chooses the run again or they are taken back.
    void lendTo(Player& player);
    void takeBackFrom(const Player& player);

private:
    /// When a command can be used.
    enum class Need : uint8_t { Steps, StepsBefore, StepsAfter, Run, RunBefore, RunAfter, Error, Forks };

    /// It gets a button if there is an icon of its name.
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& shortcut, Need need,
                        const std::function<void()>& command);
    void addTransport();
    void addJumps();
    QWidget* makeSubjectChooser();
    QWidget* makeUnitChooser();
    QWidget* makeSpeedChooser();
    /// Null while the controls play the run.
    Player* borrower() const;
    /// Calls it with the borrower, or else with the run's playback.
    auto withPlayed(const auto& command) const;
    bool isMoving() const;
    bool isMet(Need need) const;
    void showStep();
    void showSentence();
    void showPlaying();

    Playback& m_playback;
    std::vector<std::pair<QAction*, Need>> m_commands;
    QPointer<Player> m_player;
    QComboBox* m_subject;
    QComboBox* m_unit;
    QComboBox* m_speed;
    QAction* m_play = nullptr;
    QSlider* m_slider;
    QLabel* m_counter;
    LineLabel* m_sentence;
};

} // namespace pw
