#pragma once

#include "panels/panel.h"
#include "rewriting/rewriting.h"

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace pw {

class LineLabel;
class TextPane;

/// The editor of FOLD rules, above their problems and a line for calling their functions.
class RulesPanel : public Panel {
    Q_OBJECT

public:
    RulesPanel(Session& session, Playback& playback);
    ~RulesPanel() override;

    Rewriting& rewriting() { return m_rewriting; }
    TextPane& pane() const { return *m_pane; }
    bool isBusy() const override { return m_rewriting.isBusy() || m_calling.isBusy(); }
    QList<Document*> documents() override { return {&m_rewriting.document()}; }

signals:
    void openRequested();

private:
    void addCommands();
    QWidget* makeCallLine();
    QStringList completions(std::string_view typed) const;
    void showProblems();
    void listProblem(const Diagnostic& problem, const Rules& rules, bool isInInput);
    void reveal(const QListWidgetItem* item);
    const Replacement* offeredFix() const;
    void markFiring();
    void markBreakpoints();
    void toggleBreakpoint();
    bool isCalling() const;
    void call();

    Session& m_session;
    Playback& m_playback;
    Rewriting m_rewriting;
    TextPane* m_pane;
    LineLabel* m_name;
    QListWidget* m_problems;
    QToolButton* m_fix;
    QLineEdit* m_line;
    LineLabel* m_value;
    JobRunner m_calling;
};

} // namespace pw
