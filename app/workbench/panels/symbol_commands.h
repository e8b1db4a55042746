#pragma once

#include "editor/symbol_finder.h"

#include <QTextCursor>

namespace pw {

class GrammarPanel;
class TextPane;

/// What the grammar's editors do with the symbol under the cursor or the pointer.
class SymbolCommands : public QObject {
    Q_OBJECT

public:
    SymbolCommands(Session& session, GrammarPanel& panel);

    SymbolFinder& finder() { return m_finder; }
    bool isBusy() const { return !m_finder.isCurrent() || m_renaming.isBusy(); }

    void complete();
    void describe();
    void goToDefinition();
    void goToSymbol();
    void goBack();
    void findUses();
    void rename();
    /// Selects a span of the index, and notes where to go back to.
    void jumpTo(Span span);

private:
    void attach(TextPane& pane);
    const IndexedSymbol* symbolAtCursor() const;
    /// Says so if there is no symbol at the cursor.
    void withSymbol(const std::function<void(const IndexedSymbol&)>& command);
    QString tipOf(const IndexedSymbol& symbol) const;
    void showTip(const QString& richText) const;
    void markUses();
    void renameTo(const std::shared_ptr<const SymbolIndex>& index, const IndexedSymbol& symbol,
                  const QString& name);

    Session& m_session;
    GrammarPanel& m_panel;
    SymbolFinder m_finder;
    std::vector<std::pair<Document*, QTextCursor>> m_trail;
    JobRunner m_renaming;
};

} // namespace pw
