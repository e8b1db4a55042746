#include "panels/playback_bar.h"

#include "constructions/player.h"
#include "look/icons.h"
#include "output/contest_text.h"
#include "output/step_reason.h"
#include "panels/line_label.h"
#include "playback/construction.h"
#include "session/playback.h"
#include "session/session.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFile>
#include <QSlider>
#include <QToolButton>

namespace pw {
namespace {

using enum Direction;

void setCommandText(QAction& action, const QString& text) {
    action.setText(text);
    action.setToolTip(
        u"%1 (%2)"_qs.arg(action.iconText(), action.shortcut().toString(QKeySequence::NativeText)));
}

} // namespace

auto PlaybackBar::withPlayed(const auto& command) const {
    return borrower() != nullptr ? command(*borrower()) : command(m_playback);
}

PlaybackBar::PlaybackBar(Playback& playback)
    : m_playback(playback), m_subject(new QComboBox), m_unit(new QComboBox), m_speed(new QComboBox),
      m_slider(new QSlider(Qt::Horizontal)), m_counter(new QLabel),
      m_sentence(new LineLabel(u"sentence"_qs)) {
    setAccessibleName(tr("Playback"));
    m_slider->setObjectName("timeline");
    m_slider->setAccessibleName(tr("Step"));
    m_counter->setObjectName("stepCounter");
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_sentence->setContentsMargins(6, 0, 0, 0);
    addTransport();
    addJumps();

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (QAction* action : actions()) {
        if (action->isSeparator()) {
            row->addSpacing(8);
        } else if (!action->icon().isNull()) {
            auto* button = new QToolButton;
            button->setDefaultAction(action);
            button->setAutoRaise(true);
            button->setIconSize({18, 18});
            row->addWidget(button);
        }
    }
    row->addSpacing(8);
    row->addWidget(makeSubjectChooser());
    row->addWidget(makeUnitChooser());
    row->addWidget(makeSpeedChooser());
    row->addSpacing(8);
    row->addWidget(m_slider, 1);
    row->addSpacing(8);
    row->addWidget(m_counter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 6, 2);
    column->setSpacing(2);
    column->addLayout(row);
    column->addWidget(m_sentence);

    connect(m_slider, &QSlider::valueChanged, this,
            [this](int step) { withPlayed([step](auto& played) { played.seek(step); }); });
    connect(&playback, &Playback::changed, this, &PlaybackBar::showStep);
    connect(&playback, &Playback::busyChanged, this, &PlaybackBar::showSentence);
    connect(&playback, &Playback::declined, m_sentence, &LineLabel::setLine);
    for (const auto signal : {&Playback::playingChanged, &Playback::busyChanged}) {
        connect(&playback, signal, this, &PlaybackBar::showPlaying);
    }
    showStep();
    showPlaying();
}

void PlaybackBar::lendTo(Player& player) {
    if (m_player) {
        takeBackFrom(*m_player);
    }
    m_player = &player;
    player.setStepsPerSecond(m_speed->currentData().toInt());
    connect(&player, &Player::changed, this, &PlaybackBar::showStep);
    connect(&player, &Player::playingChanged, this, &PlaybackBar::showPlaying);
    m_subject->addItem(player.construction()->title);
    m_subject->setCurrentIndex(1);
    m_subject->show();
}

void PlaybackBar::takeBackFrom(const Player& player) {
    if (m_player == &player) {
        m_player->pause();
        m_player->disconnect(this);
        m_player = nullptr;
        m_subject->removeItem(1);
        m_subject->hide();
    }
}

Player* PlaybackBar::borrower() const {
    return m_subject->currentIndex() == 1 ? m_player.data() : nullptr;
}

bool PlaybackBar::isMoving() const {
    return borrower() != nullptr ? borrower()->isPlaying() : m_playback.isPlaying() || m_playback.isBusy();
}

QAction* PlaybackBar::addCommand(const char* name, const QString& text, const QKeySequence& shortcut,
                                 Need need, const std::function<void()>& command) {
    QAction* action = addAction(text, shortcut);
    action->setObjectName(name);
    if (QFile::exists(u":/icons/%1.svg"_qs.arg(QLatin1String(name)))) {
        action->setIcon(icon(name));
    }
    setCommandText(*action, text);
    connect(action, &QAction::triggered, this, command);
    m_commands.emplace_back(action, need);
    return action;
}

void PlaybackBar::addTransport() {
    addCommand("to-start", tr("To the &Start"), Qt::SHIFT | Qt::Key_F7, Need::StepsBefore,
               [this] { withPlayed([](auto& played) { played.seek(0); }); });
    addCommand("run-back", tr("Run Bac&k to a Breakpoint"), Qt::SHIFT | Qt::Key_F6, Need::RunBefore,
               [this] { m_playback.runToBreakpoint(Back); });
    addCommand("step-back", tr("Step &Back"), Qt::Key_F7, Need::StepsBefore,
               [this] { withPlayed([](auto& played) { played.advance(Back); }); });
    m_play = addCommand("play", {}, Qt::Key_F5, Need::Steps, [this] {
        withPlayed([this](auto& played) { isMoving() ? played.pause() : played.play(); });
    });
    addCommand("step-forward", tr("Step &Forward"), Qt::Key_F8, Need::StepsAfter,
               [this] { withPlayed([](auto& played) { played.advance(Forward); }); });
    addCommand("run-forward", tr("&Run to a Breakpoint"), Qt::Key_F6, Need::RunAfter,
               [this] { m_playback.runToBreakpoint(Forward); });
    addCommand("to-end", tr("To the &End"), Qt::SHIFT | Qt::Key_F8, Need::StepsAfter,
               [this] { withPlayed([](auto& played) { played.seek(played.lastPosition()); }); });
}

void PlaybackBar::addJumps() {
    const auto addMove = [this](const char* name, const QString& text, const QKeySequence& shortcut,
                                Stride move, Direction direction) {
        const Need steps = direction == Forward ? Need::StepsAfter : Need::StepsBefore;
        addCommand(name, text, shortcut, move == Stride::Fork ? Need::Forks : steps, [this, move, direction] {
            withPlayed([=](auto& played) { played.move(move, direction); });
        });
    };
    addAction(QString())->setSeparator(true);
    addMove("step-over", tr("Step &Over a Rule"), Qt::CTRL | Qt::Key_F8, Stride::Over, Forward);
    addMove("step-out", tr("Step O&ut of the Rule"), Qt::CTRL | Qt::SHIFT | Qt::Key_F8, Stride::Out, Forward);
    addMove("step-back-over", tr("Step Back O&ver a Rule"), Qt::CTRL | Qt::Key_F7, Stride::Over, Back);
    addMove("step-back-out", tr("Step Back Ou&t of the Rule"), Qt::CTRL | Qt::SHIFT | Qt::Key_F7, Stride::Out,
            Back);
    addAction(QString())->setSeparator(true);
    addCommand("to-cursor", tr("Run to the &Cursor"), Qt::CTRL | Qt::Key_F10, Need::Run,
               [this] { m_playback.runToCursor(); });
    addCommand("to-error", tr("&Jump to the Error"), Qt::CTRL | Qt::Key_J, Need::Error,
               [this] { m_playback.goToError(); });
    addMove("next-fork", tr("&Next Fork or Merge"), {}, Stride::Fork, Forward);
    addMove("previous-fork", tr("Previous Fork or &Merge"), {}, Stride::Fork, Back);
    addAction(QString())->setSeparator(true);
}

QWidget* PlaybackBar::makeSubjectChooser() {
    m_subject->setObjectName("played");
    m_subject->setAccessibleName(tr("What the controls play"));
    m_subject->setToolTip(m_subject->accessibleName());
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_subject->addItem(tr("The run"));
    m_subject->hide();
    connect(m_subject, &QComboBox::currentIndexChanged, this, [this] {
        m_playback.pause();
        if (m_player) {
            m_player->pause();
        }
        m_unit->setVisible(borrower() == nullptr);
        showStep();
    });
    return m_subject;
}

QWidget* PlaybackBar::makeUnitChooser() {
    QComboBox* chooser = m_unit;
    chooser->setObjectName("stepUnit");
    chooser->setAccessibleName(tr("Size of a step"));
    chooser->setToolTip(tr("How far Step and Play go at a time"));
    chooser->addItems({tr("By event"), tr("By character"), tr("By token"), tr("By parser action")});
    connect(chooser, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_playback.setUnit(static_cast<Playback::Unit>(index)); });
    return chooser;
}

QWidget* PlaybackBar::makeSpeedChooser() {
    QComboBox* chooser = m_speed;
    chooser->setObjectName("speed");
    chooser->setAccessibleName(tr("Speed"));
    chooser->setToolTip(tr("Steps per second"));
    for (const int speed : {1, 2, 5, 15, 50}) {
        chooser->addItem(tr("%1 steps/s").arg(speed), speed);
    }
    chooser->setItemText(0, tr("1 step/s"));
    connect(chooser, &QComboBox::currentIndexChanged, this, [this, chooser] {
        m_playback.setStepsPerSecond(chooser->currentData().toInt());
        if (m_player) {
            m_player->setStepsPerSecond(chooser->currentData().toInt());
        }
    });
    chooser->setCurrentIndex(1);
    return chooser;
}

bool PlaybackBar::isMet(Need need) const {
    if (const Player* player = borrower()) {
        return need == Need::Steps || (need == Need::StepsBefore && player->position() > 0) ||
               (need == Need::StepsAfter && player->position() < player->lastPosition());
    }
    const RunResults* results = m_playback.results().get();
    if (results == nullptr) {
        return false;
    }
    switch (need) {
    case Need::StepsBefore:
    case Need::RunBefore:
        return m_playback.number() > 0;
    case Need::StepsAfter:
    case Need::RunAfter:
        return !m_playback.isAtVeryEnd();
    case Need::Error:
        return results->run.error.has_value() || m_playback.epilogue().fails;
    case Need::Forks:
        return results->parser->compilation().method.algorithm == Algorithm::Glr;
    case Need::Steps:
    case Need::Run:
        break;
    }
    return true;
}

void PlaybackBar::showStep() {
    for (const auto& [action, need] : m_commands) {
        action->setEnabled(isMet(need));
    }
    const uint32_t number = withPlayed([](const auto& played) { return played.position(); });
    const uint32_t last = withPlayed([](const auto& played) { return played.lastPosition(); });
    const QSignalBlocker blocker(m_slider);
    m_slider->setEnabled(last > 0);
    m_slider->setMaximum(static_cast<int>(last));
    m_slider->setPageStep(std::max(1, m_slider->maximum() / 10));
    m_slider->setValue(static_cast<int>(number));
    const QString counter = tr("Step %L1 of %L2");
    m_counter->setText(isMet(Need::Steps) ? counter.arg(number).arg(last) : QString());
    // Otherwise the slider would change its length under the pointer.
    m_counter->setMinimumWidth(m_counter->fontMetrics().horizontalAdvance(counter.arg(last).arg(last)) + 4);
    showSentence();
}

void PlaybackBar::showSentence() {
    const RunResults* results = m_playback.results().get();
    if (borrower() != nullptr) {
        m_sentence->setLine(borrower()->position() == 0
                                ? tr("Play, or step forward, to begin.")
                                : tr("What a step adds is bold, and what it rests on has a dotted frame."));
    } else if (results == nullptr) {
        m_sentence->setLine({});
    } else if (m_playback.isBusy()) {
        m_sentence->setLine(tr("Running there…"));
    } else if (const std::optional<uint32_t> step = m_playback.epilogueStep()) {
        m_sentence->setLine(m_playback.epilogue().describe(*step));
    } else if (const CharacterStep* character = m_playback.character()) {
        m_sentence->setLine(describeCharacter(*character, *results->input));
    } else {
        m_sentence->setLine(explainStep(*results->parser, results->run, *results->input, m_playback.step()));
    }
}

void PlaybackBar::showPlaying() {
    m_play->setIcon(icon(isMoving() ? "pause" : "play"));
    setCommandText(*m_play, isMoving() ? tr("&Pause") : tr("&Play"));
}

} // namespace pw
