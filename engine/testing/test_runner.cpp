#include "testing/test_runner.h"

#include "base/limits.h"
#include "diagnostics/test_problems.h"
#include "readers/flex/answers_file.h"
#include "testing/test_run.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QDir>
#include <QElapsedTimer>

#include <map>

namespace pw {
namespace {

bool isMadeFrom(const Compilation& compilation, const Request& request) {
    const Request& own = compilation.request;
    const Sources& sources = compilation.sources;
    const auto holds = [&](uint32_t file, const SourceFile& source) {
        return sources.fileName(file) == source.name && sources.text(sources.fileSpan(file)) == source.text;
    };
    return own.format == request.format && own.algorithm == request.algorithm &&
           own.lookahead == request.lookahead && own.backtracks == request.backtracks &&
           own.startRule == request.startRule && own.lexer.has_value() == request.lexer.has_value() &&
           own.answers.has_value() == request.answers.has_value() && holds(0, request.grammar) &&
           (!request.lexer || (holds(1, *request.lexer) && (!request.answers || holds(2, *request.answers))));
}

class Runner {
public:
    Runner(TestJob job, const Cancellation& cancellation)
        : m_job(std::move(job)), m_cancellation(cancellation) {
        m_report.file = readTestFile(m_job.tests.text);
        m_subject.path = m_job.tests.name;
        m_report.sources.add(std::move(m_job.tests));
        m_report.results.resize(m_report.file.tests.size());
    }

    TestReport run() {
        const TestFile& file = m_report.file;
        const bool hasInputs =
            std::ranges::any_of(file.tests, [](const TestCase& test) { return test.input.has_value(); });
        // Functions need no grammar.
        const bool needsGrammar = hasInputs || !file.grammar.value.empty() || file.rules.value.empty();
        if (file.hasSoundSettings && (!needsGrammar || settleRequest())) {
            m_report.compilation = needsGrammar ? builtFor(m_request.startRule).compilation : nullptr;
            loadRules();
            for (size_t index = 0; (!needsGrammar || !m_report.parsers.empty()) && index < file.tests.size();
                 ++index) {
                m_cancellation.throwIfRequested();
                runTest(file.tests[index], m_report.results[index]);
            }
            gatherCoverage();
        }
        m_report.file.diagnostics.sortByPosition();
        return std::move(m_report);
    }

private:
    struct Built {
        std::shared_ptr<const Compilation> compilation;
        /// These two are absent if there is nothing to run.
        std::shared_ptr<const Parser> parser;
        std::optional<Coverage> coverage;
    };

    std::optional<SourceFile> read(const TestSetting& setting) {
        const QString path = pathBeside(m_report.sources.fileName(0), setting.value);
        try {
            // A pipe or a device might never end.
            if (QFileInfo(path).isFile()) {
                return SourceFile{path.toStdString(), readTextFile(path, limits::grammarBytes).text};
            }
            m_report.file.diagnostics.report(problems::testNoSuchFile, setting.span, {path.toStdString()});
        } catch (const FileError& error) {
            m_report.file.diagnostics.report(problems::testUnreadable, setting.span,
                                             {error.message.toStdString()});
        }
        m_report.lacksFile = true;
        return std::nullopt;
    }

    bool readGrammarFile() {
        TestFile& file = m_report.file;
        const std::optional<Format> format = formatOfFile(file.grammar.value);
        if (file.grammar.value.empty()) {
            file.diagnostics.report(problems::testWithoutGrammar, {});
        } else if (!format) {
            file.diagnostics.report(problems::testNotAGrammar, file.grammar.span, {grammarEndings()});
        } else if (std::optional<SourceFile> grammar = read(file.grammar)) {
            m_request = {.format = *format, .grammar = std::move(*grammar)};
            return true;
        }
        return false;
    }

    bool settleRequest() {
        const TestFile& file = m_report.file;
        if (m_job.request) {
            m_request = std::move(*m_job.request);
        } else if (!readGrammarFile()) {
            return false;
        }
        if (!m_request.lexer && !file.lexer.value.empty()) {
            m_request.lexer = read(file.lexer);
            TestSetting answers = file.lexer;
            answers.value += flex::answersEnding;
            if (QFileInfo(pathBeside(m_report.sources.fileName(0), answers.value)).isFile()) {
                m_request.answers = read(answers);
            }
        }
        if (file.algorithm || file.lookahead || file.backtracks) {
            m_request.algorithm = file.algorithm;
            m_request.lookahead = file.lookahead;
            m_request.backtracks = file.backtracks;
        }
        m_request.startRule = file.start.value;
        return !m_report.lacksFile;
    }

    Built& builtFor(const std::string& start) {
        const auto [place, isNew] = m_built.try_emplace(start);
        Built& built = place->second;
        if (!isNew) {
            return built;
        }
        Request request = m_request;
        request.startRule = start;
        const auto known = std::ranges::find_if(m_job.parsers, [&](const auto& parser) {
            return parser && isMadeFrom(parser->compilation(), request);
        });
        if (known != m_job.parsers.end()) {
            built = {{*known, &(*known)->compilation()}, *known};
        } else if (built.compilation = compile(std::move(request), m_cancellation);
                   built.compilation->analysis()) {
            built.parser = std::make_shared<const Parser>(built.compilation, m_cancellation);
        }
        if (built.parser) {
            built.coverage.emplace(*built.compilation);
            m_report.parsers.push_back(built.parser);
        }
        return built;
    }

    void loadRules() {
        const TestSetting& named = m_report.file.rules;
        const std::optional<SourceFile> source = named.value.empty() ? std::nullopt
                                                 : m_job.rules       ? m_job.rules
                                                                     : read(named);
        if (!source) {
            return;
        }
        m_subject.rulesBegin = m_report.sources.add(*source).begin;
        const std::shared_ptr<const Rules> rules = compileRules(*source, m_report.compilation.get());
        for (const Diagnostic& fault : rules->diagnostics) {
            if (fault.severity == Severity::Error) {
                m_report.file.diagnostics
                    .report(*fault.problem, m_subject.inReport(fault.span), fault.arguments)
                    .severity = fault.severity;
            }
        }
        if (!rules->diagnostics.hasErrors()) {
            m_report.rules = rules;
            m_report.haveFired.resize(rules->program.rules.size());
            m_subject.rules = rules.get();
        }
    }

    bool rulesServe(const Expected& expected) {
        const bool areNamed = !m_report.file.rules.value.empty();
        if (!m_report.rules) {
            if (!areNamed && expected.needsRules()) {
                m_report.file.diagnostics.report(problems::testWithoutRules, expected.heading);
            }
            return !expected.needsRules() && !(areNamed && expected.isOfAllPasses());
        }
        if (expected.kind == Expected::Kind::After && !m_report.rules->passNamed(expected.argument)) {
            m_report.file.diagnostics.report(problems::testUnknownPass, expected.heading,
                                             {expected.argument});
            return false;
        }
        return true;
    }

    void runTest(const TestCase& test, TestResult& result) {
        if (!test.isSound || !std::ranges::all_of(test.expectations,
                                                  [this](const Expected& one) { return rulesServe(one); })) {
            return;
        }
        Built* built = test.input
                           ? &builtFor(test.start.value.empty() ? m_request.startRule : test.start.value)
                           : nullptr;
        if (built != nullptr && !built->parser) {
            const Diagnostics& all = built->compilation->diagnostics;
            const Diagnostic& cause = *std::ranges::find(all, Severity::Error, &Diagnostic::severity);
            m_report.file.diagnostics.report(*cause.problem, test.start.span, cause.arguments).severity =
                cause.severity;
            return;
        }
        QElapsedTimer timer;
        timer.start();
        m_subject.parser = built != nullptr ? built->parser.get() : nullptr;
        const TestRun run(m_subject, test, m_cancellation);
        result.hasRun = true;
        for (uint32_t index = 0; index < test.expectations.size(); ++index) {
            if (std::optional<TestFailure> failure = run.check(index)) {
                result.failures.push_back(std::move(*failure));
            }
        }
        if (built != nullptr) {
            run.addTo(*built->coverage);
        }
        for (size_t rule = 0; rule < run.firingCounts().size(); ++rule) {
            m_report.haveFired[rule] = m_report.haveFired[rule] || run.firingCounts()[rule] > 0;
        }
        result.seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    }

    void gatherCoverage() {
        if (m_report.parsers.empty()) {
            return;
        }
        m_report.coverage = builtFor(m_request.startRule).coverage;
        for (const auto& [start, built] : m_built) {
            if (built.coverage) {
                m_report.coverage->add(*built.coverage);
            }
        }
    }

    TestJob m_job;
    const Cancellation& m_cancellation;
    TestReport m_report;
    Request m_request;
    TestSubject m_subject;
    /// By start rule.
    std::map<std::string, Built> m_built;
};

} // namespace

size_t TestReport::passedCount() const {
    return static_cast<size_t>(std::ranges::count_if(results, &TestResult::passes));
}

bool TestReport::hasErrors() const {
    return file.diagnostics.hasErrors() || (compilation && compilation->diagnostics.hasErrors());
}

Diagnostics missedRules(const Rules& rules, const std::vector<bool>& haveFired) {
    Diagnostics warnings;
    for (size_t number = 0; number < haveFired.size(); ++number) {
        if (const fold::Rule& rule = rules.program.rules[number]; !haveFired[number]) {
            warnings.report(problems::untestedRule, rule.pattern, {rules.program.passes[rule.pass].name});
        }
    }
    return warnings;
}

QString pathBeside(std::string_view testPath, std::string_view setting) {
    const QDir folder = QFileInfo(toQString(testPath)).dir();
    return folder.path() == u"." ? toQString(setting) : folder.filePath(toQString(setting));
}

TestReport runTestFile(TestJob job, const Cancellation& cancellation) {
    return Runner(std::move(job), cancellation).run();
}

} // namespace pw
