#pragma once

#include "panels/panel.h"

namespace pw {

class LineLabel;
class Notice;
class Playback;
class TextPane;

/// The input, marked with the playback's position and the error, above the term or the error's message.
class InputPanel : public Panel {
    Q_OBJECT

public:
    InputPanel(Session& session, const Playback& playback);

    TextPane& pane() const { return *m_pane; }

private:
    void showName();
    void showResult();
    void markStep(bool scroll);

    Session& m_session;
    const Playback& m_playback;
    TextPane* m_pane;
    LineLabel* m_name;
    LineLabel* m_term;
    Notice* m_error;
    QToolButton* m_copyTerm;
};

} // namespace pw
