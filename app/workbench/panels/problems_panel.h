#pragma once

#include "panels/panel.h"
#include "panels/problems_model.h"

class QLabel;
class QListView;

namespace pw {

/// Lists the grammar's problems. A click goes to one, and a button applies its fix.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemsPanel(Session& session);

signals:
    void explanationRequested();

private:
    void showProblems();
    void reveal(const QModelIndex& index);
    /// The selected problem's, or with none selected the first there is.
    const Replacement* offeredFix() const;
    void offerFix();
    void applyFix();
    /// The selected problem, if an answer would settle it.
    const Diagnostic* question() const;
    void askForAnswer();
    /// Goes round, forward or back.
    void goToProblem(int steps);

    Session& m_session;
    ProblemsModel m_model;
    QListView* m_list;
    QLabel* m_none;
    QToolButton* m_explain;
    QToolButton* m_answer;
    QToolButton* m_fixButton;
    QAction* m_fixCommand;
};

} // namespace pw
