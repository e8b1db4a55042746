#include "lessons/lesson_bar.h"

#include "lessons/goals.h"
#include "look/colours.h"
#include "look/icons.h"
#include "rewriting/rules_panel.h"
#include "shell/workspace.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace pw {
namespace {

QLabel* makeLessonText(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::MarkdownText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QPushButton* makeLessonButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    // The reader goes on typing where they were.
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

LessonBar::LessonBar(Lesson lesson, bool hasSequel, Workspace& workspace)
    : m_lesson(std::move(lesson)), m_hasSequel(hasSequel), m_workspace(workspace), m_title(new QLabel),
      m_task(makeLessonText("lessonTask")), m_outcome(makeLessonText("lessonOutcome")),
      m_back(makeLessonButton("lessonBack", tr("&Back"))),
      m_showMe(makeLessonButton("lessonShowMe", tr("Show &Me"))), m_next(makeLessonButton("lessonNext", {})) {
    setAccessibleName(tr("Lesson"));
    QFont bold;
    bold.setBold(true);
    m_title->setFont(bold);
    m_title->setObjectName("lessonTitle");
    auto* leave = new QToolButton;
    leave->setIcon(icon("close"));
    leave->setText(tr("Leave the Lesson"));
    leave->setToolTip(leave->text());
    leave->setAutoRaise(true);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    for (QWidget* button : std::initializer_list<QWidget*>{m_back, m_showMe, m_next, leave}) {
        heading->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 6, 6, 8);
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(m_task);
    column->addWidget(m_outcome);

    connect(leave, &QToolButton::clicked, this, &QObject::deleteLater);
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_step - 1); });
    connect(m_next, &QPushButton::clicked, this, &LessonBar::goOn);
    connect(m_showMe, &QPushButton::clicked, this, [this] {
        if (hasResults()) {
            m_lesson.steps[m_step].goal.reach(m_workspace);
        }
    });
    watch();
    goTo(0);
}

void LessonBar::watch() {
    // Put off, so that all who listen to a change have followed it.
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &LessonBar::look);
    const auto lookSoon = [this] { m_soon.start(); };
    const Session* session = &m_workspace.session();
    connect(session, &Session::activityChanged, this, lookSoon);
    connect(session, &Session::resultsChanged, this, lookSoon);
    connect(&m_workspace.playback(), &Playback::changed, this, lookSoon);
    connect(&m_workspace.panel<RulesPanel>().rewriting(), &Rewriting::rewrittenChanged, this, lookSoon);
    for (const QDockWidget* dock : m_workspace.findChildren<QDockWidget*>()) {
        connect(dock, &QDockWidget::visibilityChanged, this, lookSoon);
    }
    connect(session, &Session::grammarReplaced, this, [this] { delete this; });
}

void LessonBar::goTo(size_t step) {
    m_step = step;
    if (const char* panel = m_lesson.steps[step].panel) {
        goals::showPanel(m_workspace, panel);
    }
    showStep();
    m_soon.start();
}

void LessonBar::goOn() {
    if (m_step + 1 < m_lesson.steps.size()) {
        goTo(m_step + 1);
    } else if (m_hasSequel) {
        emit sequelRequested();
    } else {
        deleteLater();
    }
}

bool LessonBar::hasResults() const {
    const Session& session = m_workspace.session();
    return session.areResultsCurrent() && !session.isAnalysing() && !session.isParsing();
}

void LessonBar::look() {
    const Session& session = m_workspace.session();
    if (m_step == m_doneCount && hasResults() && !session.isStale() &&
        m_lesson.steps[m_step].goal.isReached(m_workspace)) {
        ++m_doneCount;
        showStep();
        if (m_doneCount == m_lesson.steps.size()) {
            emit finished();
        }
    }
}

void LessonBar::showStep() {
    const LessonStep& step = m_lesson.steps[m_step];
    const bool isDone = m_step < m_doneCount;
    const bool isLast = m_step + 1 == m_lesson.steps.size();
    m_title->setText(tr("%1, step %2 of %3").arg(m_lesson.title).arg(m_step + 1).arg(m_lesson.steps.size()));
    m_task->setText(step.task);
    // The line is always there, so that the panels do not jump under the reader's hands.
    m_outcome->setText(isDone ? u"**✓** "_qs + step.outcome : tr("Your turn."));
    m_outcome->setForegroundRole(isDone ? QPalette::WindowText : QPalette::PlaceholderText);
    m_back->setEnabled(m_step > 0);
    m_next->setEnabled(isDone);
    m_next->setText(!isLast ? tr("&Next") : m_hasSequel ? tr("&Next Lesson") : tr("Fi&nish"));
}

void LessonBar::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    // Code in Markdown keeps the size that the font had when the text was set.
    if (event->type() == QEvent::FontChange) {
        QTimer::singleShot(0, this, [this] {
            m_task->clear();
            m_outcome->clear();
            showStep();
        });
    }
}

void LessonBar::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours = coloursOf(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colours.accentFill);
    painter.fillRect(0, 0, 4, height(), colours.accent);
}

} // namespace pw
