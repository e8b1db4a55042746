#pragma once

#include "conflicts/explained_grammar.h"
#include "panels/panel.h"
#include "session/job_runner.h"

class QComboBox;
class QLabel;
class QStackedWidget;
class QTreeWidgetItem;

namespace pw {

class ConflictView;
class Playback;
class RemarkList;
class WhyView;
struct ConflictChanges;

/// Why the parser is as it is: its conflicts, what precedence decided, and how tokens got into sets.
class ConflictsPanel : public Panel {
    Q_OBJECT

public:
    ConflictsPanel(Session& session, Playback& playback);

    bool isBusy() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Page : uint8_t { Conflicts, Precedence, Why };

    QWidget* makeConflictsPage(Playback& playback);
    void compareWithBaseline();
    void showChanges(const ConflictChanges& changes);
    /// Works only for the page that can be seen.
    void refresh();
    void explain(const std::shared_ptr<const Compilation>& compilation);
    void showGroups(SharedExplanation explained);
    void showConflict(const QTreeWidgetItem* item);
    void showMessage(const QString& message);
    void listPrecedence(const std::shared_ptr<const Compilation>& compilation);

    Session& m_session;
    SharedExplanation m_explained;
    /// The newest compilation whose conflicts have been compared.
    std::shared_ptr<const Compilation> m_baseline;

    QComboBox* m_page;
    RemarkList* m_groups;
    RemarkList* m_changes;
    QStackedWidget* m_detail;
    QLabel* m_message;
    ConflictView* m_conflict = nullptr;
    RemarkList* m_precedence;
    WhyView* m_why;

    JobRunner m_work;
    JobRunner m_comparing;
};

} // namespace pw
