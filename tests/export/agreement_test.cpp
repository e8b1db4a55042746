#include "built_export.h"
#include "output/diagnostic_text.h"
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
    int status = 0;
};

Sink into(std::string& text) {
    return [&text](std::string_view piece) { text += piece; };
}

void addToPreview(const Parser& parser, const std::string& text, Preview& preview) {
    const SourceFile file{std::to_string(preview.inputs.size()) + ".txt", text};
    preview.inputs.push_back(text);
    SplicedInput spliced;
    if (includesFiles(parser)) {
        spliced = spliceIncludes(parser, file);
    } else {
        spliced.origins.sources.add(file);
    }
    const Run run = spliced.error ? Run{.error = spliced.error}
                                  : parser.parse({text, includesFiles(parser) ? &spliced.tokens : nullptr});
    Diagnostics problems = run.problems();
    if (!run.readings.all().empty()) {
        noteReadings(parser.readings(run, TreeKind::Concrete), text, problems.front());
    }
    for (const Diagnostic& problem : problems) {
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

Preview previewOf(const Compiled& compiled, const Subject& subject) {
    const Parser parser(compiled);
    std::vector<std::string> inputs = sampleInputs(parser, 1, rounds(40));
    const std::string sentence = inputs.empty() ? "" : inputs.front();
    inputs.insert(inputs.end(), {"", "\xFF", sentence + "\r\n", sentence + "\xE2\x82", sentence + '\0'});
    inputs.insert(inputs.end(), subject.inputs.begin(), subject.inputs.end());
    Preview preview;
    for (const std::string& input : inputs) {
        // That is a byte order mark, which is no part of a file's text.
        if (!input.starts_with("\xEF\xBB\xBF")) {
            addToPreview(parser, input, preview);
        }
    }
    return preview;
}

} // namespace

/// Every target gives the trees and the errors that `parse` gives.
///
/// Each target gets the machines' subjects, and a share of the others. With PARSEWRIGHT_EXPORTS=all each gets
/// them all, and with the names of targets there, such as `c,java`, only those do.
class AgreementTest : public QObject {
    Q_OBJECT

    static constexpr size_t spread = 3;

    void addRows(const std::vector<Subject>& subjects, bool isShared) {
        const QStringList chosen =
            qEnvironmentVariable("PARSEWRIGHT_EXPORTS").split(u',', Qt::SkipEmptyParts);
        const std::vector<const Target*> targets = generalTargets();
        for (size_t number = 0; number < subjects.size(); ++number) {
            m_subjects.push_back(subjects[number]);
            for (size_t turn = 0; turn < targets.size(); ++turn) {
                const QString target = toQString(targets[turn]->option);
                const bool isItsTurn = !isShared || number % (targets.size() * spread) == turn * spread;
                if (chosen.isEmpty() ? isItsTurn : chosen.contains(target) || chosen.contains("all")) {
                    QTest::addRow("%s %s", qPrintable(target), qPrintable(subjects[number].name))
                        << target << m_subjects.size() - 1;
                }
            }
        }
    }

    std::vector<Subject> m_subjects;
    /// Of the subject of the last row, which the next rows may share.
    std::optional<size_t> m_current;
    Compiled m_compiled;
    std::optional<Preview> m_preview;

private slots:
    void agreesWithParse_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<size_t>("subject");
        addRows(machineSubjects(), false);
        addRows(otherSubjects(), true);
    }

    void agreesWithParse() {
        QFETCH(QString, target);
        QFETCH(size_t, subject);
        if (std::exchange(m_current, subject) != subject) {
            m_compiled = compile(m_subjects[subject].request);
            m_preview.reset();
        }
        if (m_compiled->diagnostics.hasErrors()) {
            QVERIFY2(subject >= machineSubjects().size(), qPrintable(problemsOf(*m_compiled)));
            QSKIP("The grammar is not accepted.");
        }
        const BuiltExport built(
            m_compiled,
            {.target = target.toStdString(), .withMain = true, .actions = std::string(noActions)});
        if (m_compiled->method.algorithm == Algorithm::Glr &&
            !findTarget(target.toStdString())->supportsGlr) {
            QVERIFY(built.fault().contains("GLR"));
            return;
        }
        QVERIFY2(built.fault().isEmpty(), qPrintable(built.fault()));
        if (!m_preview) {
            m_preview = previewOf(m_compiled, m_subjects[subject]);
        }
        QStringList files;
        for (const std::string& input : m_preview->inputs) {
            files << QString::number(files.size()) + ".txt";
            built.write(files.back(), input);
        }
        for (const auto& [options, out] : {std::pair{QStringList{"--format", "term"}, m_preview->terms},
                                           {{"--format", "json"}, m_preview->jsons},
                                           {{"--quiet"}, ""}}) {
            const QString differs =
                difference(built.runProgram(options + files),
                           {m_preview->status, toQString(out), toQString(m_preview->problems)});
            QVERIFY2(differs.isEmpty(), qPrintable(options.back() + ": " + differs));
        }
    }
};

PW_TEST(AgreementTest)

} // namespace pw::test

#include "agreement_test.moc"
