#pragma once

#include "base/span.h"
#include "panels/panel.h"
#include "session/job_runner.h"

namespace pw {

struct Compilation;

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
    /// Goes to grammar text, unless the text has changed since it was compiled.
    void reveal(const Compilation& compilation, Span span);

    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

private:
    Session& m_session;
    bool m_isOutdated = true;
    JobRunner m_job;
};

} // namespace pw
