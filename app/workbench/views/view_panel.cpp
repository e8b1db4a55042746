#include "views/view_panel.h"

#include "session/session.h"

namespace pw {

ViewPanel::ViewPanel(const QString& title, Session& session) : Panel(title), m_session(session) {}

ViewPanel::ViewPanel(const QString& title, Session& session, QThreadPool& pool)
    : Panel(title), m_session(session), m_job(pool) {}

void ViewPanel::invalidate() {
    m_job.cancel();
    m_isOutdated = !isVisible();
    if (!m_isOutdated) {
        refresh();
    }
}

void ViewPanel::reveal(const Compilation& compilation, Span span) {
    if (&compilation == m_session.compilation().get()) {
        if (const auto [document, place] = m_session.locate(span); document != nullptr) {
            emit m_session.revealRequested(document, place);
        }
    }
}

void ViewPanel::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    if (std::exchange(m_isOutdated, false)) {
        refresh();
    }
}

} // namespace pw
