#include "output/trace_text.h"
#include "output/tree_text.h"
#include "support/grammars.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {
namespace {

/// The first line says where the answer comes from.
QString answerIn(const QString& path) {
    return toQString(fileText(path)).section('\n', 1);
}

} // namespace

class TmetaConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheCorpus_data() {
        PW_NEED_CORPUS();
        QTest::addColumn<QString>("stem");
        for (QDirIterator files(corpusPath("tmeta"), {"*.input"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString stem = files.next().chopped(6);
            QTest::newRow(qPrintable(stem.section('/', -2))) << stem;
        }
    }

    void agreesWithTheCorpus() {
        QFETCH(const QString, stem);
        const Compiled compiled = compileFile(QFileInfo(stem).dir().filePath("grammar.tmeta"));
        QVERIFY2(!compiled->diagnostics.hasErrors(), qPrintable(problemsOf(*compiled)));
        const Parser parser(compiled);
        const std::string input = fileText(stem + ".input");
        std::string text;
        const auto collect = [&](std::string_view piece) { text += piece; };

        const Run lexed = parser.tokenize(input);
        QCOMPARE(QFile::exists(stem + ".tokens"), !lexed.error);
        if (!lexed.error) {
            writeTokens(parser, lexed, input, Landmarks(input, "input"), collect);
            QCOMPARE(toQString(std::exchange(text, {})), answerIn(stem + ".tokens"));
        }

        const Run run = parser.parse(input);
        QCOMPARE(QFile::exists(stem + ".error"), run.error.has_value());
        QCOMPARE(parser.recognize(input).error.has_value(), run.error.has_value());
        if (!run.error) {
            writeTmeta(parser.tree(run, TreeKind::Shaped), input, collect);
            QCOMPARE(toQString(text + '\n'), answerIn(stem + ".tree"));
            return;
        }
        const QString answer = answerIn(stem + ".error");
        if (const auto place = QRegularExpression("line \\d+, col \\d+").match(answer); place.hasMatch()) {
            Sources sources;
            sources.add({"input", input});
            const Location location = sources.locate(run.error->span.begin);
            QCOMPARE(QString("line %1, col %2").arg(location.line).arg(location.column), place.captured());
        }
    }
};

PW_TEST(TmetaConformanceTest)

} // namespace pw::test

#include "tmeta_test.moc"
