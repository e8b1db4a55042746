#include "views/view_panel.h"

#include "session/selector.h"
#include "session/session.h"

namespace pw {

ViewPanel::ViewPanel(const QString& title, Session& session) : Panel(title), m_session(session) {
    connect(&session.selector(), &Selector::changed, this, &ViewPanel::noteSelection);
}

ViewPanel::ViewPanel(const QString& title, Session& session, QThreadPool& pool)
    : Panel(title), m_session(session), m_job(pool) {
    connect(&session.selector(), &Selector::changed, this, &ViewPanel::noteSelection);
}

void ViewPanel::invalidate() {
    m_job.cancel();
    m_isOutdated = !isVisible();
    m_isOutdated ? forget() : refresh();
}

void ViewPanel::noteSelection() {
    m_missedSelection = !isVisible();
    if (isVisible() && !m_session.selector().isFrom(this)) {
        followSelection();
    }
}

void ViewPanel::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    if (std::exchange(m_isOutdated, false)) {
        refresh();
    }
    if (std::exchange(m_missedSelection, false)) {
        followSelection();
    }
}

} // namespace pw
