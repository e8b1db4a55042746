#pragma once

#include "exercise/assignment.h"
#include "exercises/progress.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace pw {

class QuestionView;

/// An exercise in a tab of its own, where no panel of the workbench gives its answers away.
class ExercisePage : public QWidget {
    Q_OBJECT

public:
    /// The assignment must have no errors. Answers are first offered to be saved in `folder`.
    ExercisePage(std::shared_ptr<const Assignment> assignment, Store& store, QString folder);
    ~ExercisePage() override;

    const Exercise& exercise() const { return m_assignment->exercise; }
    // Each returns false after telling the user why it failed, or if they would rather not.
    bool saveAnswers(const QString& path);
    bool openAnswers(const QString& path);

signals:
    /// For the exercise's grammar, under the current question's method.
    void workbenchRequested(std::optional<pw::Algorithm> method);

private:
    QLayout* makeHeader();
    QWidget* makeSide();
    void chooseFile(bool saves);
    void showProgress();

    std::shared_ptr<const Assignment> m_assignment;
    Progress m_progress;
    QString m_folder;
    QLineEdit* m_student;
    QListWidget* m_questions;
    QLabel* m_score;
    QuestionView* m_view;
};

} // namespace pw
