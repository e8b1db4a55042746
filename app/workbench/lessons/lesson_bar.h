#pragma once

#include "lessons/lesson.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace pw {

/// Leads through a lesson from above a workspace's panels, and notices when each task is done.
class LessonBar : public QWidget {
    Q_OBJECT

public:
    /// It goes when the workspace gets another grammar.
    LessonBar(Lesson lesson, bool hasSequel, Workspace& workspace);

signals:
    /// The last task is done.
    void finished();
    void sequelRequested();

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void watch();
    void goTo(size_t step);
    void goOn();
    void look();
    void showStep();
    bool hasResults() const;

    Lesson m_lesson;
    bool m_hasSequel;
    Workspace& m_workspace;
    size_t m_step = 0;
    /// The steps before this one are done, and stay so whatever the reader tries next.
    size_t m_doneCount = 0;
    QLabel* m_title;
    QLabel* m_task;
    QLabel* m_outcome;
    QPushButton* m_back;
    QPushButton* m_showMe;
    QPushButton* m_next;
    QTimer m_soon;
};

} // namespace pw
