#include "built_export.h"
#include "diagnostics/input_problems.h"
#include "output/diagnostic_text.h"
#include "output/reading_notes.h"
#include "output/trace_xml.h"
#include "output/tree_text.h"
#include "run/inclusion.h"
#include "subjects.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "testing/sentences.h"
#include "text/qt_strings.h"

#include <QTest>

namespace pw::test {
namespace {

/// What `parse` says of some inputs, one after the other.
struct Preview {
    std::vector<std::string> inputs;
    std::string terms;
    std::string jsons;
    std::string problems;
    /// Recognising finds an ambiguity, but keeps no readings to show.
    std::string quietProblems;
    int status = 0;
};

Sink into(std::string& text) {
    return [&text](std::string_view piece) { text += piece; };
}

void addToPreview(const Parser& parser, const std::string& text, bool traces, Preview& preview) {
    const SourceFile file{std::to_string(preview.inputs.size()) + ".txt", text};
    preview.inputs.push_back(text);
    SplicedInput spliced;
    if (includesFiles(parser)) {
        spliced = spliceIncludes(parser, file);
    } else {
        spliced.origins.sources.add(file);
    }
    const Input input(text, includesFiles(parser) ? &spliced.tokens : nullptr);
    Run run = spliced.error ? Run{.error = spliced.error}
              : traces      ? parser.trace(input)
                            : parser.parse(input);
    if (traces && !spliced.error) {
        writeTraceXml(parser, run, text, into(preview.problems));
    }
    for (const Diagnostic& problem : run.problems()) {
        writeDiagnostic(problem, spliced.origins.sources, into(preview.quietProblems));
    }
    noteReadings(parser, text, run);
    for (Diagnostic& problem : run.problems()) {
        // These point into the grammar's text, which an export does not have.
        std::erase_if(problem.notes,
                      [](const Remark& note) { return note.problem == &problems::oneReadingByParts; });
        writeDiagnostic(problem, spliced.origins.sources, into(preview.problems));
    }
    if (run.hasTree()) {
        const Tree tree = parser.tree(run, TreeKind::Shaped);
        writeTerm(tree, text, into(preview.terms));
        writeJson(tree, text, into(preview.jsons));
        preview.terms += '\n';
        preview.jsons += '\n';
    }
    preview.status |= run.error ? 1 : 0;
}

std::vector<std::string> inputsOf(const Parser& parser, const Subject& subject) {
    std::vector<std::string> inputs = sampleInputs(parser, 1, rounds(40));
    const std::string sentence = inputs.empty() ? "" : inputs.front();
    inputs.insert(inputs.end(), {"", "\xFF", sentence + "\r\n", sentence + "\xE2\x82", sentence + '\0'});
    inputs.insert(inputs.end(), subject.inputs.begin(), subject.inputs.end());
    // A byte order mark is no part of a file's text.
    std::erase_if(inputs, [](const std::string& input) { return input.starts_with("\xEF\xBB\xBF"); });
    return inputs;
}

Preview previewOf(const Compiled& compiled, const Subject& subject) {
    const Parser parser(compiled);
    Preview preview;
    for (const std::string& input : inputsOf(parser, subject)) {
        addToPreview(parser, input, false, preview);
    }
    return preview;
}

QStringList writeInputs(const Workspace& workspace, const std::vector<std::string>& inputs) {
    QStringList files;
    for (const std::string& input : inputs) {
        files << QString::number(files.size()) + ".txt";
        workspace.write(files.back(), input);
    }
    return files;
}

} // namespace

/// Every target gives the trees and the errors that `parse` gives.
class AgreementTest : public QObject {
    Q_OBJECT

    void addRows(const std::vector<Subject>& subjects, size_t spread) {
        for (size_t number = 0; number < subjects.size(); ++number) {
            m_subjects.push_back(subjects[number]);
            for (const QString& target : targetsFor(number, spread)) {
                QTest::addRow("%s %s", qPrintable(target), qPrintable(subjects[number].name))
                    << target << m_subjects.size() - 1;
            }
        }
    }

    /// Null if there is rightly nothing to run.
    std::unique_ptr<BuiltExport> buildRow(bool withTrace) {
        QFETCH(QString, target);
        QFETCH(size_t, subject);
        if (std::exchange(m_current, subject) != subject) {
            m_compiled = compile(m_subjects[subject].request);
            m_preview.reset();
        }
        const bool forks = m_compiled->method.algorithm == Algorithm::Glr;
        if (m_compiled->diagnostics.hasErrors() ||
            (forks && !findTarget(target.toStdString())->supportsGlr)) {
            return nullptr;
        }
        return std::make_unique<BuiltExport>(m_compiled, ExportOptions{.target = target.toStdString(),
                                                                       .withMain = true,
                                                                       .withTrace = withTrace,
                                                                       .actions = std::string(noActions)});
    }

    std::vector<Subject> m_subjects;
    /// Of the subject of the last row, which the next rows may share.
    std::optional<size_t> m_current;
    Compiled m_compiled;
    std::optional<Preview> m_preview;

private slots:
    void machineSubjectsAreAccepted() {
        for (const Subject& subject : machineSubjects()) {
            const Compiled compiled = compile(subject.request);
            QVERIFY2(!compiled->diagnostics.hasErrors(), qPrintable(subject.name + problemsOf(*compiled)));
        }
    }

    void agreesWithParse_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<size_t>("subject");
        addRows(machineSubjects(), 0);
        addRows(otherSubjects(), 6);
    }

    void agreesWithParse() {
        QFETCH(size_t, subject);
        const std::unique_ptr<BuiltExport> built = buildRow(false);
        if (!built) {
            QSKIP("The grammar has errors, or needs GLR.");
        }
        QVERIFY2(built->fault().isEmpty(), qPrintable(built->fault()));
        if (!m_preview) {
            m_preview = previewOf(m_compiled, m_subjects[subject]);
        }
        const QStringList files = writeInputs(*built, m_preview->inputs);
        for (const auto& [options, out] : {std::pair{QStringList{"--format", "term"}, m_preview->terms},
                                           {{"--format", "json"}, m_preview->jsons},
                                           {{"--quiet"}, ""}}) {
            const std::string& problems =
                options.contains("--quiet") ? m_preview->quietProblems : m_preview->problems;
            const QString differs = difference(built->runProgram(options + files),
                                               {m_preview->status, toQString(out), toQString(problems)});
            QVERIFY2(differs.isEmpty(), qPrintable(options.back() + ": " + differs));
        }
    }

    void tracesAsTheWorkbench_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<size_t>("subject");
        addRows(machineSubjects(), 1);
        addRows(otherSubjects(), 60);
    }

    void tracesAsTheWorkbench() {
        QFETCH(size_t, subject);
        const std::unique_ptr<BuiltExport> built = buildRow(true);
        if (!built) {
            QSKIP("The grammar has errors, or needs GLR.");
        }
        QVERIFY2(built->fault().isEmpty(), qPrintable(built->fault()));
        const Parser parser(m_compiled);
        Preview preview;
        for (const std::string& input : inputsOf(parser, m_subjects[subject])) {
            if (input.size() < 100) {
                addToPreview(parser, input, true, preview);
            }
        }
        const QString differs = difference(
            built->runProgram(QStringList{"--format", "term"} + writeInputs(*built, preview.inputs)),
            {preview.status, toQString(preview.terms), toQString(preview.problems)});
        QVERIFY2(differs.isEmpty(), qPrintable(differs));
    }
};

PW_TEST(AgreementTest)

} // namespace pw::test

#include "agreement_test.moc"
