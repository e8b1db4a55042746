#pragma once

#include "fold/fold.h"
#include "session/document.h"
#include "session/job_runner.h"

#include <QTimer>

namespace pw {

class Playback;
class Session;
struct RunResults;

/// One tree, rewritten by one set of rules.
struct Rewritten {
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const RunResults> results;
    FoldRun run;

    /// What the passes were given, made afresh.
    Tree firstTree() const;
    const fold::Rule& ruleOf(const Firing& firing) const { return rules->program.rules[firing.rule]; }
};

/// A grammar's FOLD rules, and the newest results for them. Their firings continue the timeline.
class Rewriting : public QObject {
    Q_OBJECT

public:
    Rewriting(Session& session, Playback& playback);

    Document& document() { return m_document; }

    /// The newest, with or without errors. Null while the document is empty.
    const std::shared_ptr<const Rules>& rules() const { return m_rules; }
    /// Whether their spans fit the document.
    bool isCurrent(const Rules& rules) const {
        return rules.sources.text(rules.sources.fileSpan(0)) == m_document.bytes();
    }
    /// By the newest rules that had no errors. Null if there are none, or the input has no tree.
    const std::shared_ptr<const Rewritten>& rewritten() const { return m_rewritten; }
    /// The firing that the timeline is at.
    std::optional<uint32_t> firing() const;
    bool isBusy() const { return m_pause.isActive() || m_checking.isBusy() || m_running.isBusy(); }

    /// By which a breakpoint knows a rule.
    static std::string breakpointName(const fold::Program& program, const fold::Rule& rule);

signals:
    void rulesChanged();
    void rewrittenChanged();
    void failed(const QString& reason);

private:
    /// Opens the rules that are named as the grammar is, if there are any.
    void loadSibling();
    void check();
    void run();
    void adopt(std::shared_ptr<const Rewritten> rewritten);

    Session& m_session;
    Playback& m_playback;
    Document m_document;
    std::shared_ptr<const Rules> m_rules;
    std::shared_ptr<const Rules> m_soundRules;
    std::shared_ptr<const Rewritten> m_rewritten;
    QTimer m_pause;
    JobRunner m_checking;
    JobRunner m_running;
};

} // namespace pw
