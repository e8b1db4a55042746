#pragma once

#include "conflicts/explained_grammar.h"

#include <QWidget>

#include <array>

class QLabel;
class QTabWidget;

namespace pw {

class FixList;
class Playback;
class ReadingView;
class RemarkList;
class Session;
class Tryout;

/// All that is known of one conflict.
class ConflictView : public QWidget {
    Q_OBJECT

public:
    ConflictView(Session& session, Playback& playback);

    void setConflict(SharedExplanation explained, const ConflictGroup& group, uint32_t conflict);
    bool isBusy() const;

private:
    void showState();
    void open(size_t reading);

    SharedExplanation m_explained;
    const ExplainedConflict* m_conflict = nullptr;
    QLabel* m_verdict;
    QTabWidget* m_tabs;
    std::array<ReadingView*, 2> m_readings;
    FixList* m_fixes;
    RemarkList* m_state;
    Tryout* m_tryout;
};

} // namespace pw
