#pragma once

#include "session/job_runner.h"
#include "symbols/symbol_index.h"

#include <QTimer>

namespace pw {

class Document;
class Session;

/// Keeps an index of a session's symbols. It has its own thread, so a long analysis does not hold it up.
class SymbolFinder : public QObject {
    Q_OBJECT

public:
    explicit SymbolFinder(Session& session);

    /// Null at first.
    const std::shared_ptr<const SymbolIndex>& index() const { return m_index; }
    bool isCurrent() const { return m_isCurrent; }
    /// Now, or as soon as the index is of the text as it is. Only the newest command waits.
    void whenCurrent(std::function<void()> command);

    /// Null if there is none, or the index is not current.
    const IndexedSymbol* at(const Document& document, uint32_t offset) const;
    /// The document that a span of the index lies in, and where.
    std::pair<Document*, Span> locate(Span span) const;

signals:
    void indexChanged();

private:
    void schedule();
    void build();

    Session& m_session;
    std::shared_ptr<const SymbolIndex> m_index;
    bool m_isCurrent = false;
    std::function<void()> m_waiting;
    QTimer m_pause;
    JobRunner m_indexing;
};

} // namespace pw
