#include "testing/kept_tests.h"

#include "base/limits.h"
#include "session/session.h"
#include "testing/test_writing.h"
#include "text/qt_strings.h"

#include <QDir>

namespace pw {
namespace {

constexpr int typingPauseMs = 60;
constexpr size_t mostInputMebibytes = 1;

/// The longer name serves where grammars differ only by their endings.
QStringList testNamesFor(const QString& grammarName) {
    const QString ending = toQString(testFileEnding);
    return {QFileInfo(grammarName).completeBaseName() + ending, grammarName + ending};
}

} // namespace

KeptTests::KeptTests(Session& session) : m_session(session) {
    m_document.setObjectName("tests");
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPauseMs);
    const auto schedule = [this] {
        m_running.cancel();
        m_pause.start();
    };
    connect(&m_pause, &QTimer::timeout, this, &KeptTests::run);
    connect(&m_document, &Document::changed, this, schedule);
    connect(&m_document, &Document::savedChanged, this, schedule);
    connect(&m_document, &Document::wasReset, this, [this] { m_writing.cancel(); });
    connect(&session, &Session::parserChanged, this, schedule);
    connect(&session, &Session::compilationChanged, this, schedule);
    connect(&session, &Session::grammarReplaced, this, [this] { loadBeside(m_session.grammar().path()); });
    connect(&session.grammar(), &Document::savedChanged, this, &KeptTests::followGrammar);
    connect(&session.lexer(), &Document::savedChanged, this, &KeptTests::followGrammar);
    connect(&session, &Session::activityChanged, this, [this] {
        if (m_session.isStopped()) {
            m_running.cancel();
            m_writing.cancel();
        }
    });
    connect(&m_running, &JobRunner::failed, this, &KeptTests::remarked);
    connect(&m_writing, &JobRunner::failed, this, &KeptTests::remarked);
}

void KeptTests::setRules(Document& rules) {
    m_rules = &rules;
    connect(&rules, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&rules, &Document::savedChanged, this, &KeptTests::followGrammar);
}

bool KeptTests::isSettled() const {
    return isCurrent() && !isBusy() && !m_session.isStale() && m_session.isCompilationCurrent() &&
           m_basis == m_session.compilation();
}

bool KeptTests::isBusy() const {
    return m_pause.isActive() || m_running.isBusy() || m_writing.isBusy();
}

void KeptTests::loadBeside(const QString& grammarPath) {
    m_waiting.clear();
    m_wantsGenerated = false;
    m_document.reset({}, {});
    const QFileInfo grammar(grammarPath);
    m_folder = grammar.path();
    for (const QString& name : grammar.isFile() ? testNamesFor(grammar.fileName()) : QStringList()) {
        const QString sibling = grammar.dir().filePath(name);
        try {
            if (!QFileInfo(sibling).isFile()) {
                continue;
            }
            TextFile file = readTextFile(sibling, limits::grammarBytes);
            const std::string named = readTestFile(file.text).grammar.value;
            if (named.empty() || QFileInfo(pathBeside(sibling.toStdString(), named)) == grammar) {
                m_document.reset(std::move(file), name, grammar.isNativePath() ? sibling : QString());
                return;
            }
        } catch (const FileError& error) {
            emit remarked(error.message);
        }
    }
}

/// Beside the grammar if that has a file, but never in the place of another file.
void KeptTests::startFile(const std::string& text) {
    const QFileInfo grammar(m_session.grammar().path());
    const QStringList names = testNamesFor(m_session.grammar().name());
    const auto vacant = std::ranges::find_if(
        names, [&](const QString& name) { return grammar.isFile() && !grammar.dir().exists(name); });
    if (vacant != names.end()) {
        m_document.reset({}, *vacant, grammar.dir().filePath(*vacant));
    } else {
        m_document.reset({}, names.front());
    }
    m_document.replaceAll(text);
}

/// Tests that have never been saved go where the grammar goes.
void KeptTests::followGrammar() {
    const QString grammar = m_session.grammar().path();
    if (m_document.bytes().empty() || grammar.isEmpty() || !m_session.compilation() ||
        (!m_document.path().isEmpty() &&
         (!m_document.saved()->empty() || QFileInfo::exists(m_document.path())))) {
        return;
    }
    if (m_document.path().isEmpty()) {
        startFile(std::string(m_document.bytes()));
    }
    m_document.replace(settingFixes());
}

std::string KeptTests::path() const {
    const QString& grammar = m_session.grammar().path();
    const QDir folder(grammar.isEmpty() ? m_folder : QFileInfo(grammar).path());
    return (m_document.path().isEmpty() ? folder.filePath(m_document.name()) : m_document.path())
        .toStdString();
}

std::string KeptTests::nameInFile(const Document& other) const {
    const QDir folder = QFileInfo(toQString(path())).absoluteDir();
    return (other.path().isEmpty() ? other.name() : folder.relativeFilePath(other.path())).toStdString();
}

std::string KeptTests::settingsText() const {
    std::string text = "grammar: " + nameInFile(m_session.grammar()) + '\n';
    if (m_session.hasLexer()) {
        text += "lexer: " + nameInFile(m_session.lexer()) + '\n';
    }
    if (m_rules && !m_rules->name().isEmpty()) {
        text += "rules: " + nameInFile(*m_rules) + '\n';
    }
    if (const std::optional<Algorithm> algorithm = m_session.algorithm()) {
        text += "algorithm: " + std::string(nameOf(*algorithm).option) + '\n';
    }
    if (const std::optional<uint32_t> lookahead = m_session.lookahead()) {
        text += "lookahead: " + std::to_string(*lookahead) + '\n';
    }
    const bool backtracks = m_session.compilation() && m_session.compilation()->request.backtracks;
    return backtracks ? text + "backtrack: true\n" : text;
}

Replacements KeptTests::settingFixes() const {
    const std::string_view text = m_document.bytes();
    const TestFile file = readTestFile(text.starts_with("===") ? "" : text.substr(0, text.find("\n===")));
    Replacements fixes;
    const auto check = [&](const char* name, const TestSetting& setting, const Document& open) {
        const std::string wanted = nameInFile(open);
        if (wanted.empty() || setting.value == wanted) {
            return;
        }
        if (setting.value.empty()) {
            fixes.push_back({{}, m_document.withOwnLineEnds(toQString(name + wanted + '\n'))});
        } else if (open.path().isEmpty() ||
                   QFileInfo(pathBeside(path(), setting.value)) != QFileInfo(open.path())) {
            fixes.push_back({setting.span, wanted});
        }
    };
    check("grammar: ", file.grammar, m_session.grammar());
    check("lexer: ", file.lexer, m_session.lexer());
    if (m_rules) {
        check("rules: ", file.rules, *m_rules);
    }
    std::ranges::stable_sort(fixes, {}, [](const Replacement& fix) { return fix.span.begin; });
    return fixes;
}

void KeptTests::run() {
    // Typing into the empty editor starts a file.
    if (m_document.name().isEmpty() && !m_document.bytes().empty()) {
        m_document.setName(testNamesFor(m_session.grammar().name()).front());
    }
    const std::shared_ptr<const Parser> parser = m_session.parser();
    if (m_session.isAnalysing() || m_session.isStopped()) {
        return;
    }
    writeWaiting();
    if (m_document.name().isEmpty() || !m_session.compilation()) {
        m_report.reset();
        emit reportChanged();
        return;
    }
    const std::shared_ptr<const Compilation> basis =
        parser ? std::shared_ptr<const Compilation>(parser, &parser->compilation()) : m_session.compilation();
    TestJob job{.tests = {path(), {}}, .parsers = m_report ? m_report->parsers : decltype(job.parsers)()};
    job.parsers.push_back(parser);
    if (m_rules && !m_rules->name().isEmpty()) {
        job.rules = {m_rules->name().toStdString(), *m_rules->snapshot()};
    }
    m_running.start([this, job = std::move(job), basis,
                     text = m_document.snapshot()](const Cancellation& cancellation) mutable {
        job.tests.text = *text;
        job.request = requestWith(*basis, std::string(basis->sources.text(basis->sources.fileSpan(0))));
        auto report =
            freedInBackground(std::make_shared<const TestReport>(runTestFile(std::move(job), cancellation)));
        return [this, report, basis, text] {
            m_report = report;
            m_reported = text;
            m_basis = basis;
            emit reportChanged();
            writeWaiting();
        };
    });
}

void KeptTests::keep(const QString& name, const std::string& input) {
    if (input.size() > mostInputMebibytes << 20) {
        emit remarked(tr("An input of more than %1 MiB is not made into a test.").arg(mostInputMebibytes));
        return;
    }
    m_waiting.emplace_back(name.isEmpty() ? input : name.toStdString(), input);
    writeWaiting();
}

void KeptTests::generate() {
    m_wantsGenerated = true;
    writeWaiting();
}

void KeptTests::writeWaiting() {
    if ((m_waiting.empty() && !m_wantsGenerated) || m_writing.isBusy() || m_session.isAnalysing()) {
        return;
    }
    if (!m_session.parser() || m_session.isStale()) {
        m_waiting.clear();
        m_wantsGenerated = false;
        emit remarked(tr("No test was added, as the grammar cannot be run."));
        return;
    }
    if (m_document.bytes().empty()) {
        if (m_document.name().isEmpty()) {
            startFile({});
        }
        m_document.replaceAll(settingsText());
    }
    if (!isSettled()) {
        return;
    }
    m_writing.start([this, report = m_report, parser = m_session.parser(),
                     waiting = std::exchange(m_waiting, {}),
                     generates = std::exchange(m_wantsGenerated, false)](const Cancellation& cancellation) {
        std::vector<std::string> tests =
            generates ? generatedTests(*report, cancellation) : std::vector<std::string>();
        const bool foundNone = generates && tests.empty();
        const Grammar& grammar = parser->compilation().grammar;
        const bool startsAlike = report->compilation && report->compilation->grammar.start == grammar.start;
        for (const auto& [name, input] : waiting) {
            tests.push_back(testText(subjectOf(*report, *parser), name, input,
                                     startsAlike ? "" : grammar.rules[*grammar.start].name, cancellation));
        }
        return [this, tests, foundNone] {
            if (foundNone) {
                emit remarked(tr("No input was found that reaches another production."));
            }
            append(tests);
            writeWaiting();
        };
    });
}

void KeptTests::append(const std::vector<std::string>& tests) {
    std::string text;
    for (const std::string& test : tests) {
        text += appendTo(text, test).text;
    }
    if (!text.empty()) {
        const Replacement addition = appendTo(m_document.bytes(), text);
        m_document.replace({addition});
        emit added({addition.span.begin + static_cast<uint32_t>(addition.text.find('=')),
                    static_cast<uint32_t>(m_document.bytes().size())});
    }
}

} // namespace pw
