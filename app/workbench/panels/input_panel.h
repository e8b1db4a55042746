#pragma once

#include "diagnostics/diagnostic.h"
#include "editor/marks.h"
#include "panels/panel.h"

class QPushButton;

namespace pw {

class LargeTextView;
class LineLabel;
class Notice;
class Playback;
class TextPane;
struct TokenList;

/// The input, marked with the playback's position and the error, above the term or the error's message.
class InputPanel : public Panel {
    Q_OBJECT

public:
    InputPanel(Session& session, Playback& playback);

    TextPane& pane() const { return *m_pane; }

private:
    void addOptions();
    void addTokenListOffers(QAction* isTokenList);
    /// The list or log in the input, if the results are of it as it is now.
    const TokenList* currentList() const;
    void followCursor();
    /// Spans index the results' input. These act on whichever view shows that.
    void setMarks(MarkLayer layer, const Marks& marks);
    void scrollTo(Span span);
    bool isDerived() const;
    void markBreakpoints();
    void showName();
    void showProblem(size_t number);
    /// To the one that is shown; after that, to the next.
    void goToProblem();
    void showResult();
    void markSelection();
    void markStep(bool scroll);

    Session& m_session;
    Playback& m_playback;
    TextPane* m_pane;
    /// The text that was parsed, where inclusion or a token list makes it differ from the document.
    LargeTextView* m_parsed;
    LineLabel* m_name;
    LineLabel* m_term;
    Notice* m_error;
    QToolButton* m_copyTerm;
    QPushButton* m_answer = nullptr;
    QPushButton* m_goTo = nullptr;
    Diagnostics m_problems;
    size_t m_shownProblem = 0;
    bool m_hasGoneToProblem = false;
};

} // namespace pw
