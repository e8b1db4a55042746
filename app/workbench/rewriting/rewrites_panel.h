#pragma once

#include "views/view_panel.h"

#include <optional>

class QComboBox;
class QLabel;

namespace pw {

class ChangedTreeView;
class Notice;
class Playback;
class Rewriting;
class RulesPanel;
class TextPane;
struct Rewritten;

/// The trees before and after a pass, or before and after the firing that the timeline is at.
class RewritesPanel : public ViewPanel {
    Q_OBJECT

public:
    RewritesPanel(Session& session, Playback& playback, RulesPanel& rules);

    bool isBusy() const override;

protected:
    void refresh() override;
    void forget() override;

private:
    QWidget* makeDetails();
    void listPasses();
    void showNothing();
    void showPass();
    void showFiring(uint32_t number);
    void pick(uint32_t node);
    void askWhyNot();
    void setDetails(const QString& text);

    Playback& m_playback;
    Rewriting& m_rewriting;
    TextPane& m_rules;
    QComboBox* m_pass;
    Notice* m_stale;
    ChangedTreeView* m_before;
    ChangedTreeView* m_after;
    QWidget* m_question = nullptr;
    QComboBox* m_rule;
    QLabel* m_details;
    /// What the pictures are of.
    std::shared_ptr<const Rewritten> m_shown;
    std::optional<uint32_t> m_shownFiring;
    std::optional<uint32_t> m_picked;
    JobRunner m_asking;
};

} // namespace pw
