#pragma once

#include "panels/panel.h"
#include "testing/kept_tests.h"
#include "testing/test_list.h"

class QPushButton;

namespace pw {

class DiffView;
class LineLabel;
class Notice;
class Playback;
class TextPane;

/// The file of tests beside its results. It also marks what no test reaches in the other editors.
class TestsPanel : public Panel {
    Q_OBJECT

public:
    TestsPanel(Session& session, Playback& playback, TextPane& grammar);
    ~TestsPanel() override;

    KeptTests& tests() { return m_tests; }
    TextPane& pane() const { return *m_pane; }
    /// The tests then run on the rules in this editor, and mark those that they do not fire.
    void setRules(TextPane& rules);
    bool isBusy() const override { return m_tests.isBusy(); }
    QList<Document*> documents() override { return {&m_tests.document()}; }

signals:
    void openRequested();

private:
    void addCommands();
    QWidget* makeResults();
    void showReport();
    void showSummary();
    void showRow();
    void markTests();
    void markUntested();
    void markUnfired();
    const TestList::Row* currentRow() const;
    void selectTestAt(uint32_t offset);
    void reveal();
    void acceptCurrent();
    void openInTimeline();
    void seekDifference();

    Session& m_session;
    Playback& m_playback;
    TextPane& m_grammar;
    TextPane* m_rules = nullptr;
    KeptTests m_tests;
    TestList m_list;
    TextPane* m_pane;
    QTreeView* m_view;
    DiffView* m_diff;
    LineLabel* m_summary;
    Notice* m_remark;
    Notice* m_misnamed;
    QPushButton* m_accept;
    QPushButton* m_open;
    QAction* m_acceptAll = nullptr;
    QAction* m_marksUntested = nullptr;

    /// A test that has been put in the input, and whose run is awaited.
    struct Opened {
        Snapshot input;
        std::optional<Span> difference;
    };
    std::optional<Opened> m_opened;
};

} // namespace pw
