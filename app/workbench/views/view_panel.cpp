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
    m_session.reveal(compilation, span);
}

void ViewPanel::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    if (std::exchange(m_isOutdated, false)) {
        refresh();
    }
}

} // namespace pw
