#pragma once

#include "views/view_panel.h"

class QComboBox;
class QLineEdit;

namespace pw {

class PlaybackBar;
class Stage;

/// Plays the textbook's algorithms on the grammar, or on a regular expression.
class ConstructionsPanel : public ViewPanel {
    Q_OBJECT

public:
    /// In the order of the chooser.
    enum class Kind : uint8_t {
        Nullable,
        First,
        Follow,
        Lr0States,
        Lr1States,
        Lookaheads,
        Merging,
        Lr0Table,
        SlrTable,
        LalrTable,
        Lr1Table,
        LlTable,
        Nfa,
        Dfa,
        MinimalDfa,
    };

    ConstructionsPanel(Session& session, PlaybackBar& bar);

    void choose(Kind kind);
    const Stage& stage() const { return *m_stage; }

protected:
    void refresh() override;
    void forget() override;

private:
    QWidget* makeExpressionRow();
    void restart();
    void listTokens();

    QComboBox* m_kind;
    QComboBox* m_subject;
    QLineEdit* m_expression;
    QWidget* m_expressionRow;
    Stage* m_stage;
    bool m_restarts = true;
};

} // namespace pw
