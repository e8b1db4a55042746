#include "panels/playback_bar.h"

#include "look/icons.h"
#include "output/step_text.h"
#include "panels/line_label.h"
#include "session/playback.h"
#include "session/session.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace pw {
namespace {

void setCommandText(QAction& action, const QString& text) {
    action.setText(text);
    action.setToolTip(
        u"%1 (%2)"_qs.arg(action.iconText(), action.shortcut().toString(QKeySequence::NativeText)));
}

} // namespace

PlaybackBar::PlaybackBar(Playback& playback)
    : m_playback(playback), m_toStart(addCommand("to-start", tr("To the &Start"), Qt::SHIFT | Qt::Key_F7)),
      m_back(addCommand("step-back", tr("Step &Back"), Qt::Key_F7)),
      m_play(addCommand("play", {}, Qt::Key_F5)),
      m_forward(addCommand("step-forward", tr("Step &Forward"), Qt::Key_F8)),
      m_toEnd(addCommand("to-end", tr("To the &End"), Qt::SHIFT | Qt::Key_F8)),
      m_slider(new QSlider(Qt::Horizontal)), m_counter(new QLabel),
      m_sentence(new LineLabel(u"sentence"_qs)) {
    setAccessibleName(tr("Playback"));
    m_slider->setObjectName("timeline");
    m_slider->setAccessibleName(tr("Step"));
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 4);
    row->setSpacing(2);
    for (QAction* action : actions()) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setIconSize({20, 20});
        row->addWidget(button);
    }
    row->addSpacing(8);
    row->addWidget(m_slider, 2);
    row->addSpacing(8);
    row->addWidget(m_counter);
    row->addSpacing(8);
    row->addWidget(m_sentence, 4);
    row->addWidget(makeSpeedChooser());

    connect(m_toStart, &QAction::triggered, this, [&playback] { playback.seek(0); });
    connect(m_back, &QAction::triggered, this, [&playback] { playback.seek(int64_t{playback.step()} - 1); });
    connect(m_play, &QAction::triggered, this,
            [&playback] { playback.isPlaying() ? playback.pause() : playback.play(); });
    connect(m_forward, &QAction::triggered, this, [&playback] { playback.seek(playback.step() + 1); });
    connect(m_toEnd, &QAction::triggered, this, [&playback] { playback.seek(playback.lastStep()); });
    connect(m_slider, &QSlider::valueChanged, &playback, &Playback::seek);
    connect(&playback, &Playback::changed, this, &PlaybackBar::showStep);
    connect(&playback, &Playback::playingChanged, this, &PlaybackBar::showPlaying);
    showStep();
    showPlaying();
}

QAction* PlaybackBar::addCommand(const char* name, const QString& text, const QKeySequence& shortcut) {
    QAction* action = addAction(icon(name), text, shortcut);
    action->setObjectName(name);
    setCommandText(*action, text);
    return action;
}

QWidget* PlaybackBar::makeSpeedChooser() {
    auto* chooser = new QComboBox;
    chooser->setObjectName("speed");
    chooser->setAccessibleName(tr("Speed"));
    chooser->setToolTip(tr("Steps per second"));
    for (const int speed : {1, 2, 5, 15, 50}) {
        chooser->addItem(tr("%1 steps/s").arg(speed), speed);
    }
    chooser->setItemText(0, tr("1 step/s"));
    connect(chooser, &QComboBox::currentIndexChanged, this,
            [this, chooser] { m_playback.setStepsPerSecond(chooser->currentData().toInt()); });
    chooser->setCurrentIndex(1);
    return chooser;
}

void PlaybackBar::showStep() {
    const RunResults* results = m_playback.results().get();
    const uint32_t step = m_playback.step();
    const uint32_t last = m_playback.lastStep();
    m_toStart->setEnabled(step > 0);
    m_back->setEnabled(step > 0);
    m_play->setEnabled(last > 0);
    m_forward->setEnabled(step < last);
    m_toEnd->setEnabled(step < last);

    const QSignalBlocker blocker(m_slider);
    m_slider->setEnabled(last > 0);
    m_slider->setMaximum(static_cast<int>(last));
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
    m_slider->setValue(static_cast<int>(step));
    const QString counter = tr("Step %L1 of %L2");
    m_counter->setText(results != nullptr ? counter.arg(step).arg(last) : QString());
    // Otherwise the slider would change its length under the pointer.
    m_counter->setFixedWidth(m_counter->fontMetrics().horizontalAdvance(counter.arg(last).arg(last)) + 4);

    if (results == nullptr) {
        m_sentence->setLine({});
    } else if (step == last && results->run.timeline.isCutShort()) {
        m_sentence->setLine(
            tr("The recording stops here, at its limit. The tree and the result are complete."));
    } else {
        m_sentence->setLine(describeStep(*results->parser, results->run, *results->input, step));
    }
}

void PlaybackBar::showPlaying() {
    m_play->setIcon(icon(m_playback.isPlaying() ? "pause" : "play"));
    setCommandText(*m_play, m_playback.isPlaying() ? tr("&Pause") : tr("&Play"));
}

} // namespace pw
