#pragma once

#include "views/view_panel.h"

class QTableView;

namespace pw {

class LineLabel;
class TokenModel;

/// The tokens that the lexer makes of the input.
class TokensPanel : public ViewPanel {
    Q_OBJECT

public:
    explicit TokensPanel(Session& session);

protected:
    void refresh() override;
    void forget() override;
    void followSelection() override;

private:
    TokenModel* m_model;
    QTableView* m_view;
    LineLabel* m_status;
    bool m_isFollowing = false;
};

} // namespace pw
