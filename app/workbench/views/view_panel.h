#pragma once

#include "panels/panel.h"
#include "session/job_runner.h"

namespace pw {

/// A panel that works out what it shows in the background, and only while it can be seen.
class ViewPanel : public Panel {
    Q_OBJECT

public:
    bool isBusy() const override { return m_job.isBusy(); }

protected:
    ViewPanel(const QString& title, Session& session);
    /// Its job runs on a thread that others share.
    ViewPanel(const QString& title, Session& session, QThreadPool& pool);

    Session& session() const { return m_session; }
    JobRunner& job() { return m_job; }
    /// Refreshes now, or else when the panel is next shown.
    void invalidate();

    virtual void refresh() = 0;
    /// Lets go of results that are out of date, while the panel cannot be seen.
    virtual void forget() {}
    /// Shows the session's selection. It is called when that changes in another view, or on the next showing.
    virtual void followSelection() {}
    void showEvent(QShowEvent* event) override;

private:
    void noteSelection();

    Session& m_session;
    bool m_isOutdated = true;
    bool m_missedSelection = false;
    JobRunner m_job;
};

} // namespace pw
