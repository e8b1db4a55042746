#pragma once

#include "views/view_panel.h"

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

private:
    TokenModel* m_model;
    LineLabel* m_status;
};

} // namespace pw
