#include "editor/symbol_finder.h"

#include "session/session.h"

namespace pw {

SymbolFinder::SymbolFinder(Session& session) : m_session(session) {
    // Longer than the analysis waits, so that problems show first.
    constexpr int pauseMs = 200;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, &SymbolFinder::build);
    connect(&session.grammar(), &Document::changed, this, &SymbolFinder::schedule);
    connect(&session.lexer(), &Document::changed, this, &SymbolFinder::schedule);
    connect(&session, &Session::formatChanged, this, [this] {
        schedule();
        build();
    });
}

void SymbolFinder::whenCurrent(std::function<void()> command) {
    if (m_isCurrent) {
        command();
        return;
    }
    m_waiting = std::move(command);
    if (m_pause.isActive()) {
        build();
    }
}

const IndexedSymbol* SymbolFinder::at(const Document& document, uint32_t offset) const {
    const uint32_t file = &document == &m_session.lexer() ? 1 : 0;
    return m_isCurrent && &document != &m_session.answers() && file < m_index->sources().fileCount()
               ? m_index->at(m_index->sources().fileSpan(file).begin + offset)
               : nullptr;
}

std::pair<Document*, Span> SymbolFinder::locate(Span span) const {
    const uint32_t file = m_index->sources().fileAt(span.begin);
    const uint32_t start = m_index->sources().fileSpan(file).begin;
    return {file == 0 ? &m_session.grammar() : &m_session.lexer(), {span.begin - start, span.end - start}};
}

void SymbolFinder::schedule() {
    m_isCurrent = false;
    m_waiting = {};
    m_indexing.cancel();
    m_pause.start();
}

void SymbolFinder::build() {
    m_pause.stop();
    std::vector<std::pair<std::string, Snapshot>> files;
    for (const Document* document : {&m_session.grammar(), &m_session.lexer()}) {
        if (files.empty() || m_session.hasLexer()) {
            files.emplace_back(document->name().toStdString(), document->snapshot());
        }
    }
    m_indexing.start([this, files, format = m_session.format()](const Cancellation&) {
        Sources sources;
        for (const auto& [name, text] : files) {
            sources.add({name, *text});
        }
        return [this,
                index = freedInBackground(std::make_shared<const SymbolIndex>(format, std::move(sources)))] {
            m_index = index;
            m_isCurrent = true;
            emit indexChanged();
            if (const std::function<void()> command = std::exchange(m_waiting, {})) {
                command();
            }
        };
    });
}

} // namespace pw
