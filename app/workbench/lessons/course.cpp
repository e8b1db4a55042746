#include "lessons/course.h"

#include "lessons/goals.h"
#include "lessons/lesson_bar.h"
#include "look/icons.h"
#include "rewriting/rules_panel.h"
#include "shell/file_commands.h"
#include "shell/workspace.h"
#include "shell/workspace_tabs.h"

#include <QMenu>
#include <QSettings>

namespace pw {

QString Course::titleOf(size_t lesson) const {
    return u"%1. %2"_qs.arg(lesson + 1).arg(m_lessons[lesson].title);
}

QString Course::keyOf(size_t lesson) const {
    return u"lessons/"_qs + QLatin1String(m_lessons[lesson].id);
}

bool Course::isFinished(size_t lesson) const {
    return m_settings.value(keyOf(lesson)).toBool();
}

void Course::start(size_t number) {
    const Lesson& lesson = m_lessons[number];
    Session& session = m_files.start(lessonFile(lesson.grammar), QLatin1String(lesson.grammar));
    Workspace& workspace = *m_tabs.current();
    session.setAlgorithm(lesson.algorithm);
    session.setInputOptions({.repairs = false});
    session.input().reset({lesson.input}, session.input().name());
    emit starting();
    goals::showPanel(workspace, "input");
    goals::showPanel(workspace, "grammar");
    if (lesson.rules != nullptr) {
        workspace.panel<RulesPanel>().rewriting().document().reset(lessonFile(lesson.rules),
                                                                   QLatin1String(lesson.rules));
        goals::showPanel(workspace, "rules");
    }
    auto* bar = new LessonBar(lesson, number + 1 < count(), workspace);
    workspace.addStrip(bar);
    connect(bar, &LessonBar::finished, this, [this, number] {
        m_settings.setValue(keyOf(number), true);
        emit progressChanged();
    });
    connect(
        bar, &LessonBar::sequelRequested, this, [this, number] { start(number + 1); }, Qt::QueuedConnection);
}

void Course::listIn(QMenu& menu) {
    for (size_t lesson = 0; lesson < count(); ++lesson) {
        QAction* command = menu.addAction(u'&' + titleOf(lesson), this, [this, lesson] { start(lesson); });
        command->setObjectName(u"lesson-"_qs + QLatin1String(m_lessons[lesson].id));
        const auto mark = [this, command, lesson] {
            command->setIcon(isFinished(lesson) ? icon("pass") : QIcon());
        };
        connect(this, &Course::progressChanged, command, mark);
        mark();
    }
}

} // namespace pw
