#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QSlider;

namespace pw {

class LineLabel;
class Playback;

/// The transport controls and the slider over the run, above the current step's sentence.
/// Its `actions()` are the controls' commands, for a menu.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackBar(Playback& playback);

private:
    /// When a command can be used.
    enum class Need : uint8_t { Run, StepsBefore, StepsAfter, Error, Forks };

    /// It gets a button if there is an icon of its name.
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& shortcut, Need need,
                        const std::function<void()>& command);
    void addTransport();
    void addJumps();
    QWidget* makeUnitChooser();
    QWidget* makeSpeedChooser();
    bool isMet(Need need) const;
    void showStep();
    void showSentence();
    void showPlaying();

    Playback& m_playback;
    std::vector<std::pair<QAction*, Need>> m_commands;
    QAction* m_play = nullptr;
    QSlider* m_slider;
    QLabel* m_counter;
    LineLabel* m_sentence;
};

} // namespace pw
