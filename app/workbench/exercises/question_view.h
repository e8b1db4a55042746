#pragma once

#include "exercise/assignment.h"
#include "session/job_runner.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTextEdit;

namespace pw {

class AnswerEditor;
class Progress;

/// A plain label for words that a file supplies, so a long one does not widen the window.
QLabel* makeShrinkingLabel(const char* name);
/// A read-only view of items or productions.
QPlainTextEdit* makeListing(const char* name, const QString& accessibleName);

/// One question at a time: its answer, and the feedback, hints and solution that the exercise allows.
class QuestionView : public QWidget {
    Q_OBJECT

public:
    QuestionView(std::shared_ptr<const Assignment> assignment, Progress& progress);

    void showQuestion(size_t number);
    /// Takes in what is being typed in a cell.
    void commit();

signals:
    void progressChanged();

private:
    QLayout* makeFormLine();
    QLayout* makeButtons();
    const Question& question() const { return m_assignment->exercise.questions[m_number]; }
    const Task& task() const { return m_assignment->tasks[m_number]; }
    int hintCount() const;
    void noteEdit();
    /// Marks the answer in the background.
    void mark(const std::function<void(const Marking&)>& report);
    void showMarking(const Marking& marking);
    void showHints(const Marking& marking);
    void showSolution();
    void say(const QString& lead, const QString& rest = {});
    void enableButtons();

    std::shared_ptr<const Assignment> m_assignment;
    Progress& m_progress;
    size_t m_number = 0;
    QLabel* m_prompt;
    QPlainTextEdit* m_given;
    QLabel* m_form;
    AnswerEditor* m_answer;
    QWidget* m_solutionPane;
    AnswerEditor* m_solution;
    QPushButton* m_hint = nullptr;
    QPushButton* m_solve = nullptr;
    QTextEdit* m_feedback;
    JobRunner m_marking;
};

} // namespace pw
