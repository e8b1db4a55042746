#include "support/grammars.h"
#include "support/test_main.h"
#include "text/qt_strings.h"
#include "text/utf8.h"

#include <QDir>
#include <QTest>

namespace pw::test {
namespace {

/// Without the heading.
QList<QStringList> rowsOf(const QString& path) {
    QList<QStringList> rows;
    for (const QString& line : toQString(fileText(path)).split('\n', Qt::SkipEmptyParts).mid(1)) {
        rows << line.split('\t');
    }
    return rows;
}

/// As expected.tsv words it.
QString verdictOn(const Parser& parser, const std::string& input) {
    const Run run = parser.recognize(input);
    if (!run.error) {
        return "accept";
    }
    Sources sources;
    sources.add({"input", input});
    const uint32_t at = run.error->span.begin;
    const Location location = sources.locate(at);
    const QString place = QString("(%1:%2)").arg(location.line).arg(location.column);
    const Run lexed = parser.tokenize(input);
    if (lexed.error) {
        return QString("lex-error char %1 %2").arg(countCodePoints(input.substr(0, at))).arg(place);
    }
    const auto token =
        std::ranges::find_if(lexed.tokens, [&](const Lexeme& each) { return each.span.begin == at; });
    return QString("syntax-error token %1 %2")
        .arg(token - lexed.tokens.begin())
        .arg(token == lexed.tokens.end()
                 ? "end of input"
                 : toQString(parser.compilation().grammar.tokens[token->token].name) + ' ' + place);
}

} // namespace

class LigConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheCorpus_data() {
        PW_NEED_CORPUS();
        QTest::addColumn<QStringList>("counts");
        for (const QStringList& row : rowsOf(corpusPath("lig/counts.tsv"))) {
            QTest::newRow(qPrintable(row[0])) << row;
        }
    }

    void agreesWithTheCorpus() {
        QFETCH(const QStringList, counts);
        const QString path = corpusPath("lig/" + counts[0]);
        const Compiled compiled = compileFile(path);
        QVERIFY2(!compiled->diagnostics.hasErrors(), qPrintable(problemsOf(*compiled)));
        size_t alternatives = 0;
        for (const Rule& rule : compiled->grammar.rules) {
            alternatives += rule.alternatives.size();
        }
        QCOMPARE(compiled->grammar.tokens.size(), counts[1].toUInt());
        // The counts include the rule that accepts.
        QCOMPARE(compiled->grammar.rules.size() + 1, counts[2].toUInt());
        QCOMPARE(alternatives + 1, counts[3].toUInt());
        QCOMPARE(compiled->lr->resolution.stateCount, counts[4].toUInt());
        QCOMPARE(compileFile(path, Algorithm::CanonicalLr)->lr->resolution.stateCount, counts[6].toUInt());

        const QDir folder = QFileInfo(path).dir();
        QCOMPARE(folder.exists("expected.tsv"), compiled->grammar.lexer.has_value());
        if (!compiled->grammar.lexer) {
            return;
        }
        const Parser parser(compiled);
        for (const QStringList& row : rowsOf(folder.filePath("expected.tsv"))) {
            QCOMPARE(row[0] + ' ' + verdictOn(parser, fileText(folder.filePath("inputs/" + row[0]))),
                     row.first(row[1] == "accept" ? 2 : 3).join(' '));
        }
    }
};

PW_TEST(LigConformanceTest)

} // namespace pw::test

#include "lig_test.moc"
