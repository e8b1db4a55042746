#pragma once

#include "timeline/run_panel.h"

class QLabel;

namespace pw {

class ContestJudge;
class LineLabel;
class Playback;
struct Contest;

/// How one token was found: the automaton's path, the rules that competed, and why one won.
/// It shows the token of the playback, of the input's cursor or of the selection, whichever moved last.
class LexerPanel : public RunPanel {
    Q_OBJECT

public:
    LexerPanel(Session& session, const Playback& playback);

private:
    void refresh() override;
    void showNothing(const QString& reason);
    void showContest(const Contest& contest, std::string_view input);

    const Playback& m_playback;
    /// Of the input. Absent while it follows the playback.
    std::optional<uint32_t> m_offset;
    /// Kept from one token to the next.
    std::shared_ptr<const ContestJudge> m_judge;
    QLabel* m_verdict;
    LineLabel* m_path;
};

} // namespace pw
