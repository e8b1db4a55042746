#pragma once

#include "session/job_runner.h"
#include "symbols/selection.h"

namespace pw {

class Document;
class Parser;
class Session;
struct RunResults;

/// The one selection that all of a session's views share. A view says what the user points at, and follows
/// `changed`. Any edit, and any new result, clears it.
class Selector : public QObject {
    Q_OBJECT

public:
    explicit Selector(Session& session);

    /// Empty unless it is of that parser, so that a view that lags never reads another's numbers.
    const Selection& selectionFor(const Parser* parser) const;
    /// Whether that view made it.
    bool isFrom(const QObject* view) const { return m_origin == view; }
    /// Whether it is the playback's step, which some views show in their own way.
    bool isStep() const { return m_isStep; }
    bool isBusy() const { return m_job.isBusy(); }

    /// What needs a search of the run is added later. Nothing happens if the parser is no longer the
    /// session's.
    void select(const QObject* origin, const Parser* parser, const Pointing& pointing);
    /// A text cursor in one of the session's grammar files.
    void selectAt(const QObject* origin, const Document& document, uint32_t offset);
    void selectStep(std::shared_ptr<const RunResults> results, uint32_t step);

signals:
    void changed();

private:
    void publish(Selection selection, const QObject* origin, bool isStep = false);
    void clear();

    Session& m_session;
    /// The session's, or the window of them that the playback moved to.
    std::shared_ptr<const RunResults> m_results;
    Selection m_selection;
    const QObject* m_origin = nullptr;
    bool m_isStep = false;
    JobRunner m_job;
};

} // namespace pw
