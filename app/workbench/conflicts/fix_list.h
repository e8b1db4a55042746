#pragma once

#include "conflicts/explained_grammar.h"

#include <QScrollArea>

namespace pw {

class Session;

/// A group's fixes: each with its edit, what it does to the language, and a button that applies it.
class FixList : public QScrollArea {
    Q_OBJECT

public:
    explicit FixList(Session& session);

    void setFixes(const SharedExplanation& explained, const std::vector<ConflictFix>& fixes);

private:
    QWidget* makeRow(const SharedExplanation& explained, const ConflictFix& fix);
    void apply(const ExplainedGrammar& explained, const ConflictFix& fix);

    Session& m_session;
};

} // namespace pw
