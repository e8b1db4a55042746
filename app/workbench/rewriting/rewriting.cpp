#include "rewriting/rewriting.h"

#include "diagnostics/wording.h"
#include "diagram/tree_diagram.h"
#include "session/playback.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QDir>

namespace pw {
namespace {

constexpr int typingPauseMs = 40;

QString rulesNameFor(const QString& grammar) {
    return QFileInfo(grammar).completeBaseName() + u".fold"_qs;
}

QString describeFiring(const Rewritten& rewritten, uint32_t number) {
    const FoldRun& run = rewritten.run;
    if (number == run.firings.size()) {
        return run.failure
                   ? Rewriting::tr("The rules stop with an error: %1").arg(messageOf(run.failure->error))
                   : Rewriting::tr("The passes have ended.");
    }
    const Firing& firing = run.firings[number];
    const fold::Rule& rule = rewritten.ruleOf(firing);
    const auto labelOf = [&](Tree::Node node) {
        constexpr uint32_t columns = 30;
        return toQString(lineOf(run.trees[0], node, *rewritten.results->input, columns).text);
    };
    const Tree result = run.trees[0].below(firing.after);
    const std::span<const Tree::Node> made = result.roots();
    QString sentence = Rewriting::tr("In the pass %1, the rule %2 matches %3 and leaves it as it is.");
    if (run.failure && number + 1 == run.firings.size() && firing.after == firing.before &&
        rule.pass + 1 == run.trees.size()) {
        sentence =
            Rewriting::tr("In the pass %1, the rule %2 matches %3. It is the last to fire before the error.");
    } else if (made.empty()) {
        sentence = Rewriting::tr("In the pass %1, the rule %2 deletes %3.");
    } else if (made.size() > 1) {
        sentence = Rewriting::tr("In the pass %1, the rule %2 puts several trees in the place of %3.");
    } else if (firing.after != firing.before) {
        return Rewriting::tr("In the pass %1, the rule %2 rewrites %3 to %4.")
            .arg(toQString(rewritten.rules->program.passes[rule.pass].name), toQString(rule.name),
                 labelOf(firing.before), labelOf(made[0]));
    }
    return sentence.arg(toQString(rewritten.rules->program.passes[rule.pass].name), toQString(rule.name),
                        labelOf(firing.before));
}

Epilogue epilogueOf(const std::shared_ptr<const Rewritten>& rewritten) {
    const auto hits =
        [rewritten](const std::vector<Breakpoint>& breakpoints) -> std::function<bool(uint32_t)> {
        const fold::Program& program = rewritten->rules->program;
        std::vector<bool> stops;
        stops.reserve(program.rules.size());
        for (const fold::Rule& rule : program.rules) {
            stops.push_back(
                std::ranges::count(breakpoints, Breakpoint{Breakpoint::Kind::Rewrite,
                                                           Rewriting::breakpointName(program, rule)}) > 0);
        }
        return [&firings = rewritten->run.firings, stops](uint32_t step) {
            return step < firings.size() && stops[firings[step].rule];
        };
    };
    return {static_cast<uint32_t>(rewritten->run.firings.size()) + 1, rewritten->run.failure.has_value(),
            [rewritten](uint32_t step) { return describeFiring(*rewritten, step); }, hits};
}

} // namespace

Tree Rewritten::firstTree() const {
    return results->parser->tree(results->run, TreeKind::Shaped);
}

Rewriting::Rewriting(Session& session, Playback& playback) : m_session(session), m_playback(playback) {
    m_document.setObjectName("rules");
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &Rewriting::check);
    connect(&m_document, &Document::edited, this, [this] {
        if (m_document.name().isEmpty()) {
            m_document.setName(rulesNameFor(m_session.grammar().name()));
        }
    });
    connect(&m_document, &Document::wasReset, this, [this] { m_soundRules.reset(); });
    connect(&m_document, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&session, &Session::parserChanged, this, &Rewriting::check);
    connect(&session, &Session::resultsChanged, this, &Rewriting::run);
    connect(&session, &Session::grammarReplaced, this, &Rewriting::loadSibling);
    connect(&session, &Session::activityChanged, this, [this] {
        if (m_session.isStopped()) {
            m_running.cancel();
        }
    });
    for (const JobRunner* runner : {&m_checking, &m_running}) {
        connect(runner, &JobRunner::failed, this, &Rewriting::failed);
    }
}

void Rewriting::loadSibling() {
    const QString& grammarPath = m_session.grammar().path();
    const QString name = rulesNameFor(grammarPath);
    const QString path = QFileInfo(grammarPath).dir().filePath(name);
    m_document.reset({}, {});
    try {
        if (!grammarPath.isEmpty() && QFileInfo(path).isFile()) {

            m_document.reset(readTextFile(path, limits::rulesBytes), name, path);
        }
    } catch (const FileError& error) {
        emit failed(error.message);
    }
}

std::string Rewriting::breakpointName(const fold::Program& program, const fold::Rule& rule) {
    return program.passes[rule.pass].name + ": " + rule.name;
}

std::optional<uint32_t> Rewriting::firing() const {
    const std::optional<uint32_t> step = m_playback.epilogueStep();
    const bool fits = m_rewritten && m_rewritten->results == m_session.results() && step &&
                      *step < m_rewritten->run.firings.size();
    return fits ? step : std::nullopt;
}

void Rewriting::check() {
    m_pause.stop();
    if (m_document.bytes().empty()) {
        m_checking.cancel();
        m_soundRules.reset();
        if (std::exchange(m_rules, nullptr)) {
            emit rulesChanged();
            run();
        }
        return;
    }
    m_checking.start([this, name = m_document.name().toStdString(), text = m_document.snapshot(),
                      parser = m_session.parser()](const Cancellation&) {
        return [this, rules = compileRules({name, *text}, parser ? &parser->compilation() : nullptr)] {
            m_rules = rules;
            m_soundRules = rules->diagnostics.hasErrors() ? m_soundRules : rules;
            emit rulesChanged();
            run();
        };
    });
}

void Rewriting::run() {
    const std::shared_ptr<const RunResults>& results = m_session.results();
    if (!m_soundRules || m_soundRules->program.passes.empty() || !results || results->run.error) {
        m_running.cancel();
        return m_rewritten ? adopt(nullptr) : void();
    }
    if (m_rewritten && m_rewritten->rules == m_soundRules && m_rewritten->results == results) {
        return;
    }
    m_running.start([this, rules = m_soundRules, results](const Cancellation& cancellation) {
        auto rewritten = std::make_shared<Rewritten>(Rewritten{rules, results});
        rewritten->run = runPasses(*rules, rewritten->firstTree(), *results->input, {.recordsFirings = true},
                                   cancellation);
        return [this, done = freedInBackground<Rewritten>(rewritten)] { adopt(done); };
    });
}

void Rewriting::adopt(std::shared_ptr<const Rewritten> rewritten) {
    m_rewritten = std::move(rewritten);
    m_playback.setEpilogue(m_rewritten ? epilogueOf(m_rewritten) : Epilogue());
    emit rewrittenChanged();
}

} // namespace pw
