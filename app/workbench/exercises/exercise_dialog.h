#pragma once

#include "exercise/exercise_file.h"
#include "session/job_runner.h"

#include <QDialog>
#include <QMap>

class QCheckBox;
class QComboBox;
class QGroupBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace pw {

class Session;

/// Makes an exercise of a session's grammar, to practise on or to hand out.
class ExerciseDialog : public QDialog {
    Q_OBJECT

public:
    ExerciseDialog(Session& session, QWidget* parent);

signals:
    /// The text has been found to have no errors.
    void practiceRequested(const std::string& text);

private:
    QWidget* makeQuestions();
    QWidget* makeWriting();
    QWidget* makeWithheld();
    Algorithm method() const;
    /// The states that questions are about may be left to choose.
    Exercise draft() const;
    Question writingQuestion() const;
    void make(const std::function<void(const std::string&)>& use);
    void save(const std::string& text);

    Exercise m_base;
    QString m_grammarPath;
    QLineEdit* m_title;
    QComboBox* m_method;
    QMap<Question::Kind, QCheckBox*> m_kinds;
    QLineEdit* m_path;
    QLineEdit* m_input;
    QGroupBox* m_writing = nullptr;
    QLineEdit* m_language;
    QPlainTextEdit* m_accepted;
    QPlainTextEdit* m_rejected;
    QComboBox* m_role;
    QCheckBox* m_needsClass;
    std::vector<std::pair<QCheckBox*, bool Withheld::*>> m_withheld;
    QLabel* m_fault;
    JobRunner m_making;
};

} // namespace pw
