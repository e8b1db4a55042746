#include "diagnostics/wording.h"
#include "folding.h"
#include "output/tree_text.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QDir>
#include <QTest>

namespace pw::test {

class CorpusTest : public QObject {
    Q_OBJECT

    /// The first line of each file says where it comes from.
    static QString answerIn(const QString& path) {
        return toQString(fileText(path)).section('\n', 1).trimmed();
    }

private slots:
    void normalizesAndEvaluatesMath() {
        PW_NEED_CORPUS();
        const QDir folder(corpusPath("tmeta/math"));
        const QFileInfoList answers = folder.entryInfoList({"*.value"});
        QCOMPARE(answers.size(), 7);
        for (const QFileInfo& answer : answers) {
            const QString stem = folder.filePath(answer.completeBaseName());
            const Folding folding(compileFile(folder.filePath("grammar.tmeta")), fileText(stem + ".input"));
            const auto rules = folding.compile(fileText(PARSEWRIGHT_SOURCE_DIR "/tests/fold/math.fold"));
            QCOMPARE(problemsOf(*rules), "");
            const FoldRun run = runPasses(*rules, folding.tree(), folding.input);
            std::string printed;
            writeTmeta(run.trees.at(1), folding.input, [&](std::string_view piece) { printed += piece; });
            QCOMPARE(toQString(printed), answerIn(stem + ".normalized"));
            const Tree& last = run.trees.back();
            QCOMPARE(run.failure ? "error: " + messageOf(run.failure->error)
                                 : toQString(last.text(last.roots()[0], folding.input)),
                     answerIn(stem + ".value"));
        }
    }
};

PW_TEST(CorpusTest)

} // namespace pw::test

#include "corpus_test.moc"
