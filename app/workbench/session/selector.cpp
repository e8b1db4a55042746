#include "session/selector.h"

#include "session/session.h"

namespace pw {

Selector::Selector(Session& session) : QObject(&session), m_session(session) {
    connect(&session, &Session::resultsChanged, this, [this] {
        m_results = m_session.results();
        clear();
    });
    connect(&session, &Session::parserChanged, this, &Selector::clear);
    for (const Document* document : {&session.grammar(), &session.lexer(), &session.input()}) {
        connect(document, &Document::changed, this, &Selector::clear);
    }
    connect(&session, &Session::inputSelected, this,
            [this](Span span) { select(nullptr, m_session.parser().get(), InputPlace{span}); });
}

const Selection& Selector::selectionFor(const Parser* parser) const {
    static const Selection nothing;
    return parser != nullptr && parser == m_session.parser().get() ? m_selection : nothing;
}

void Selector::select(const QObject* origin, const Parser* parser, const Pointing& pointing) {
    const bool hasRun = m_session.areResultsCurrent() && m_results->parser.get() == parser;
    if (parser == nullptr || parser != m_session.parser().get() ||
        (!hasRun && std::holds_alternative<InputPlace>(pointing))) {
        return;
    }
    m_job.start([this, origin, pointing, source = m_session.parser(),
                 results = hasRun ? m_results : nullptr](const Cancellation& cancellation) {
        const Timeline empty;
        return [this, origin,
                selection = selectionOf(source->compilation(), results ? results->run.timeline : empty,
                                        pointing, cancellation)] { publish(selection, origin); };
    });
    if (Selection known = firstSightOf(pointing); !known.input.empty() || !known.states.empty()) {
        publish(std::move(known), origin);
    }
}

void Selector::selectAt(const QObject* origin, const Document& document, uint32_t offset) {
    const Parser* parser = m_session.parser().get();
    if (parser != nullptr && m_session.isCompilationCurrent() &&
        &parser->compilation() == m_session.compilation().get()) {
        const uint32_t at =
            parser->compilation().sources.fileSpan(&document == &m_session.grammar() ? 0 : 1).begin + offset;
        select(origin, parser, GrammarPlace{{at, at}});
    }
}

void Selector::selectStep(std::shared_ptr<const RunResults> results, uint32_t step) {
    m_job.cancel();
    m_results = std::move(results);
    if (m_results->parser == m_session.parser()) {
        publish(selectionOfStep(m_results->parser->compilation(), m_results->run.timeline, step), nullptr,
                true);
    }
}

void Selector::publish(Selection selection, const QObject* origin, bool isStep) {
    m_selection = std::move(selection);
    m_origin = origin;
    m_isStep = isStep;
    emit changed();
}

void Selector::clear() {
    m_job.cancel();
    if (!m_selection.grammar.empty() || !m_selection.input.empty() || !m_selection.states.empty()) {
        publish({}, nullptr);
    }
}

} // namespace pw
