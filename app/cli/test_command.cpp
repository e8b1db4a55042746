#include "base/limits.h"
#include "command.h"
#include "console.h"
#include "coverages.h"
#include "testing/report_text.h"
#include "testing/test_writing.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QDirIterator>

#include <set>

namespace pw::cli {
namespace {

QStringList testFilesIn(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        QStringList found;
        for (QDirIterator walk(path, {u'*' + toQString(testFileEnding)}, QDir::Files,
                               QDirIterator::Subdirectories);
             walk.hasNext();) {
            found << walk.next();
        }
        found.sort();
        files << found;
    }
    std::set<QString> seen;
    files.removeIf([&](const QString& file) {
        const QString identity = QFileInfo(file).canonicalFilePath();
        return !identity.isEmpty() && !seen.insert(identity).second;
    });
    return files;
}

class TestCommand {
public:
    explicit TestCommand(const Command& command) : m_command(command) {}

    ExitStatus run() {
        for (const QString& path : testFilesIn(m_command.operands())) {
            const TextFile file = readTextFile(path, limits::grammarBytes);
            m_encodings.push_back(file.encoding);
            m_reports.push_back(runFile(path.toStdString(), file.text));
            m_coverages.add(m_reports.back());
        }
        for (size_t index = 0; index < m_reports.size(); ++index) {
            rewrite(m_reports[index], m_encodings[index]);
        }
        const ExitStatus status = printResults();
        if (m_command.has("junit")) {
            writeTextFile(m_command.value("junit"), junitXml(m_reports));
        }
        return status;
    }

private:
    TestReport runFile(std::string path, std::string text) {
        TestReport report = runTestFile({.tests = {std::move(path), std::move(text)}, .parsers = m_parsers});
        m_parsers.insert(m_parsers.end(), report.parsers.begin(), report.parsers.end());
        return report;
    }

    /// Nothing is learnt from a grammar that is at fault.
    void rewrite(TestReport& report, MarkedEncoding encoding) {
        const std::string path = report.sources.fileName(0);
        if (report.hasErrors() || path == "-") {
            return;
        }
        const Replacements accepted = m_command.has("accept") ? acceptAllOutput(report) : Replacements();
        std::string text = replaced(report.sources.text(report.sources.fileSpan(0)), accepted);
        std::vector<std::string> added;
        if (m_command.has("generate") && report.coverage) {
            report.coverage->add(m_coverages.of(report));
            added = generatedTests(report);
        }
        for (const std::string& test : added) {
            text += appendTo(text, test).text;
        }
        if (accepted.empty() && added.empty()) {
            return;
        }
        writeTextFile(toQString(path), text, encoding);
        printOut(Cli::tr("%1: outputs accepted: %2; tests added: %3\n")
                     .arg(toQString(path), QString::number(accepted.size()), QString::number(added.size()))
                     .toStdString());
        report = runFile(path, std::move(text));
        m_coverages.add(report);
    }

    ExitStatus printResults() const {
        size_t total = 0;
        size_t passed = 0;
        for (const TestReport& report : m_reports) {
            printError(errorsText(report));
            for (size_t test = 0; test < report.results.size(); ++test) {
                printError(failuresText(report, test));
            }
            total += report.results.size();
            passed += report.passedCount();
        }
        if (m_command.has("coverage")) {
            m_coverages.print();
        }
        if (total == 0) {
            complain(Cli::tr("found no test; in a folder, the names of test files end in %1")
                         .arg(toQString(testFileEnding)));
        } else {
            printOut(Cli::tr("%1 of %2 tests passed\n").arg(passed).arg(total).toStdString());
        }
        if (std::ranges::any_of(m_reports, &TestReport::lacksFile)) {
            return ExitStatus::WrongUse;
        }
        const bool isFine =
            total > 0 && passed == total && std::ranges::none_of(m_reports, &TestReport::hasErrors);
        return isFine ? ExitStatus::Fine : ExitStatus::Faulty;
    }

    const Command& m_command;
    std::vector<TestReport> m_reports;
    std::vector<MarkedEncoding> m_encodings;
    std::vector<std::shared_ptr<const Parser>> m_parsers;
    Coverages m_coverages;
};

} // namespace

ExitStatus runTest(Command& command) {
    command.addOperands(QStringLiteral("PATH..."), Cli::tr("Files of tests, or folders that hold them."));
    command.addOption({QStringLiteral("junit")}, QStringLiteral("FILE"),
                      Cli::tr("Write the results as JUnit XML."));
    command.markForPrograms("junit");
    command.addFlag("accept", Cli::tr("Rewrite each expectation that differs from the output."));
    command.addFlag("coverage", Cli::tr("List the productions and rules that no test reaches."));
    command.addFlag("generate", Cli::tr("Add a test for each production that none reaches."));
    command.read();
    return TestCommand(command).run();
}

} // namespace pw::cli
