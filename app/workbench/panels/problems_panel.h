#pragma once

#include "panels/panel.h"
#include "panels/problems_model.h"

class QListView;

namespace pw {

/// Lists the grammar's problems. A click goes to one, and a button applies its fix.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    explicit ProblemsPanel(Session& session);

private:
    void showProblems();
    void reveal(const QModelIndex& index);
    /// The selected problem's, or with none selected the first there is.
    const Fix* offeredFix() const;
    void offerFix();
    void applyFix();

    Session& m_session;
    ProblemsModel m_model;
    QListView* m_list;
    QToolButton* m_fixButton;
};

} // namespace pw
