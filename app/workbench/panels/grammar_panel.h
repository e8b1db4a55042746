#pragma once

#include "panels/panel.h"

class QStackedWidget;
class QTabBar;

namespace pw {

class Document;
class Notice;
class Playback;
class SymbolCommands;
class TextPane;

/// The editors of the grammar, its Flex lexer and the lexer's answers, with their problems and the rule that
/// a step reduces.
class GrammarPanel : public Panel {
    Q_OBJECT

public:
    GrammarPanel(Session& session, const Playback& playback);

    TextPane& currentPane() const;
    TextPane& paneOf(const Document& document) const;
    SymbolCommands& symbols() const { return *m_symbols; }
    bool isBusy() const override;

signals:
    /// The user took up the offer of the Flex file that lies beside the grammar.
    void lexerAccepted(const QString& path);
    /// The answers have changed, and are to be saved at once.
    void answersGiven();

private:
    void addSymbolCommands();
    void addAnswerCommand();
    void showTabs();
    void offerLexer();
    void markProblems();
    void markSelection();
    void markStep(bool scroll);

    Session& m_session;
    const Playback& m_playback;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    TextPane* m_grammar;
    TextPane* m_lexer;
    TextPane* m_answers;
    Notice* m_offer;
    QString m_offeredPath;
    SymbolCommands* m_symbols;
};

} // namespace pw
