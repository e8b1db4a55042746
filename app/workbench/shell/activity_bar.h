#pragma once

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace pw {

class Session;

/// Sums up a session's grammar or, during long work, shows its progress and a way to stop it.
class ActivityBar : public QWidget {
    Q_OBJECT

public:
    ActivityBar();

    /// May be null.
    void setSession(Session* session);
    /// Stops the work, or takes it up again.
    QAction* stopCommand() const { return m_stop; }

private:
    void refresh();

    QPointer<Session> m_session;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QAction* m_stop;
    QToolButton* m_button;
    QElapsedTimer m_sinceStart;
    QTimer m_tick;
};

} // namespace pw
