#pragma once

#include "readers/flex/questions.h"
#include "session/document.h"
#include "session/job_runner.h"

#include <QDialog>

namespace pw {

class AnswerLines;
class Notice;
class Session;
struct Compilation;

/// Shows an action with the code that it calls, and asks what it does. The lines are checked as they are
/// typed, by the reader that will use them. Accepting puts them in the session's answers.
class AnswerDialog : public QDialog {
    Q_OBJECT

public:
    /// The question is one of the compilation's.
    AnswerDialog(Session& session, const Compilation& compilation, flex::Question question, bool hasNext,
                 QWidget* parent);
    ~AnswerDialog() override;

    bool wantsNext() const { return m_wantsNext; }
    bool isChecking() const { return m_checking.isBusy(); }
    void accept() override;

private:
    struct Verdict;

    QWidget* makeCodeView(const Sources& sources);
    void check();
    void adopt(const Verdict& verdict);

    Session& m_session;
    flex::Question m_question;
    Document m_code;
    AnswerLines* m_lines = nullptr;
    Notice* m_verdict;
    QList<QPushButton*> m_saveButtons;
    bool m_isAccepting = false;
    bool m_wantsNext = false;
    JobRunner m_checking;
};

} // namespace pw
