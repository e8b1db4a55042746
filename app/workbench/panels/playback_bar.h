#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace pw {

class LineLabel;
class Playback;

/// The transport controls, the slider over the run and the current step's sentence.
/// Its `actions()` are the controls' commands, for a menu.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackBar(Playback& playback);

private:
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& shortcut);
    QWidget* makeSpeedChooser();
    void showStep();
    void showPlaying();

    Playback& m_playback;
    QAction* m_toStart;
    QAction* m_back;
    QAction* m_play;
    QAction* m_forward;
    QAction* m_toEnd;
    QSlider* m_slider;
    QLabel* m_counter;
    LineLabel* m_sentence;
};

} // namespace pw
