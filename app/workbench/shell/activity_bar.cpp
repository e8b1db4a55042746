#include "shell/activity_bar.h"

#include "diagnostics/grammar_problems.h"
#include "output/summary.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include <algorithm>

namespace pw {
namespace {

/// Shorter work would only flicker.
constexpr int longWorkMs = 400;

QString statusOf(const Session& session) {
    if (session.compilation()->analysis() != nullptr) {
        return summaryOf(*session.compilation());
    }
    const bool isTooLarge =
        std::ranges::any_of(session.compilation()->diagnostics, [](const Diagnostic& found) {
            return found.problem == &problems::automatonTooLarge;
        });
    const QString cause = isTooLarge ? ActivityBar::tr("The automaton is too large under this algorithm")
                                     : ActivityBar::tr("The grammar has errors");
    return session.isStale() ? ActivityBar::tr("%1. The views show its last version that worked.").arg(cause)
                             : cause;
}

QString workOf(const Session& session) {
    if (!session.isAnalysing()) {
        return ActivityBar::tr("Parsing…");
    }
    const std::optional<Algorithm> algorithm = session.algorithm();
    return algorithm ? ActivityBar::tr("Analysing under %1…").arg(toQString(nameOf(*algorithm).title))
                     : ActivityBar::tr("Analysing…");
}

} // namespace

ActivityBar::ActivityBar()
    : m_summary(new QLabel), m_progress(new QProgressBar), m_stop(new QAction(this)),
      m_button(new QToolButton) {
    m_summary->setObjectName("summary");
    m_summary->setTextFormat(Qt::PlainText);
    m_progress->setObjectName("progress");
    m_progress->setAccessibleName(tr("Work in progress"));
    m_progress->setRange(0, 0);
    m_progress->setFixedSize(120, 10);
    m_stop->setObjectName("stopWork");
    m_stop->setShortcut(Qt::SHIFT | Qt::Key_Escape);
    m_button->setDefaultAction(m_stop);
    // So that the panels do not move when it shows.
    m_button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    m_summary->setContentsMargins(0, 2, 0, 2);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 8, 0);
    row->addStretch();
    row->addWidget(m_summary);
    row->addWidget(m_progress);
    row->addWidget(m_button);

    m_tick.setInterval(longWorkMs / 2);
    connect(&m_tick, &QTimer::timeout, this, &ActivityBar::refresh);
    connect(m_stop, &QAction::triggered, this,
            [this] { m_session->isStopped() ? m_session->resume() : m_session->stop(); });
    refresh();
}

void ActivityBar::setSession(Session* session) {
    if (m_session) {
        m_session->disconnect(this);
    }
    m_session = session;
    if (session != nullptr) {
        connect(session, &Session::activityChanged, this, &ActivityBar::refresh);
    }
    m_tick.stop();
    refresh();
}

void ActivityBar::refresh() {
    const bool isBusy = m_session && (m_session->isAnalysing() || m_session->isParsing());
    const bool isStopped = m_session && m_session->isStopped();
    if (!isBusy) {
        m_tick.stop();
    } else if (!m_tick.isActive()) {
        m_tick.start();
        m_sinceStart.start();
    }
    const bool isLong = isBusy && m_sinceStart.hasExpired(longWorkMs);
    m_stop->setText(isStopped ? tr("Resume Analysis") : tr("Stop Analysis"));
    m_stop->setIconText(isStopped ? tr("Resume") : tr("Stop"));
    m_stop->setEnabled(isBusy || isStopped);
    m_progress->setVisible(isLong);
    m_button->setVisible(isLong || isStopped);

    if (isBusy) {
        const qint64 seconds = m_sinceStart.elapsed() / 1000;
        m_summary->setText(seconds > 0 ? tr("%1 %2 s").arg(workOf(*m_session)).arg(seconds)
                                       : workOf(*m_session));
    } else if (isStopped) {
        m_summary->setText(tr("Stopped. The views show the last result."));
    } else {
        m_summary->setText(m_session && m_session->compilation() ? statusOf(*m_session) : QString());
    }
}

} // namespace pw
