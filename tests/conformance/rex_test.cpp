#include "support/grammars.h"
#include "support/programs.h"
#include "support/test_main.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {
namespace {

QString textOf(const QString& path) {
    return QString::fromStdString(fileText(path));
}

/// The groups of each match, between colons.
QStringList matchesOf(const QString& pattern, const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
        found << match.capturedTexts().mid(1).join(':');
    }
    return found;
}

QStringList withoutInternalNumbers(const QString& trace) {
    return QString(trace).remove(QRegularExpression(" (tokenset|state|class)=\"[0-9]+\"")).split('\n');
}

/// In the order in which they happen.
QStringList tokensAndReductions(const QString& trace) {
    return matchesOf(
        "(<done .*|<fail begin=\"[0-9]+\" end=\"[0-9]+\"| nonterminal=\"[^\"]*\" count=\"[0-9]+\"|</trace>)",
        trace);
}

QJsonObject settingsOf(const QString& folder) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(fileText(folder + "/case.json"))).object();
}

bool needsGlr(const QFileInfo& folder) {
    return settingsOf(folder.filePath())["algorithm"] == "glalr";
}

QFileInfoList foldersIn(const QString& path) {
    return QDir(corpusPath(path)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
}

QStringList optionsOf(const QString& folder) {
    const QJsonObject settings = settingsOf(folder);
    QStringList options{"--algorithm", settings["algorithm"].toString().replace("glalr", "glr"),
                        "--lookahead", QString::number(settings["k"].toInt()),
                        "--start",     settings["start"].toString()};
    if (settings["backtrack"].toBool()) {
        options << "--backtrack";
    }
    return options;
}

} // namespace

class RexTest : public QObject {
    Q_OBJECT

    Finished cli(const QString& command, const QString& folder, const QStringList& more = {}) const {
        return m_workspace.run(PARSEWRIGHT_CLI,
                               QStringList{command, folder + "/grammar.ebnf"} + more + optionsOf(folder));
    }

    /// A row for each input that has an answer with this ending.
    static void addAnswers(const QString& ending) {
        PW_NEED_CORPUS();
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("answer");
        const QStringList needSemicolonInsertion{"ecmascript-5/03", "ecmascript-5/04"};
        for (const QFileInfo& folder : foldersIn("rex")) {
            for (const QFileInfo& answer :
                 QDir(folder.filePath() + "/inputs").entryInfoList({'*' + ending})) {
                const QString name = folder.fileName() + '/' + answer.baseName();
                if (!needSemicolonInsertion.contains(name)) {
                    QTest::newRow(qPrintable(name))
                        << folder.absoluteFilePath()
                        << answer.absoluteDir().filePath(answer.baseName() + ".in")
                        << textOf(answer.filePath());
                }
            }
        }
    }

    Workspace m_workspace;

private slots:
    void givesTheTree_data() { addAnswers(".xml"); }

    void givesTheTree() {
        QFETCH(const QString, folder);
        QFETCH(const QString, input);
        const Finished finished = cli("parse", folder, {input, "--format", "xml"});
        QVERIFY2(finished.status == 0, qPrintable(finished.error));
        QTEST(finished.out, "answer");
        QCOMPARE(cli("parse", folder, {input, "--quiet"}), (Finished{0, "", finished.error}));
    }

    void failsAtThePlace_data() { addAnswers(".err"); }

    void failsAtThePlace() {
        QFETCH(const QString, folder);
        QFETCH(const QString, input);
        QFETCH(const QString, answer);
        const Finished finished = cli("parse", folder, {input});
        QCOMPARE(finished.status, 1);
        QCOMPARE(matchesOf(R"(\.in:(\d+):(\d+): error)", finished.error).value(0),
                 matchesOf(R"(at line (\d+), column (\d+):)", answer).at(0));
    }

    void givesTheTrace_data() { addAnswers(".trace"); }

    void givesTheTrace() {
        QFETCH(const QString, folder);
        QFETCH(const QString, input);
        QFETCH(const QString, answer);
        const auto compared =
            settingsOf(folder)["algorithm"] == "ll" ? withoutInternalNumbers : tokensAndReductions;
        QCOMPARE(compared(cli("trace", folder, {input, "--format", "xml"}).out), compared(answer));
    }

    void findsAnAlgorithmForEachSample() {
        PW_NEED_CORPUS();
        for (const QFileInfo& folder : foldersIn("rex")) {
            const QString grammar = folder.absoluteFilePath() + "/grammar.ebnf";
            if (QFileInfo::exists(grammar) && !needsGlr(folder)) {
                QCOMPARE(m_workspace.run(PARSEWRIGHT_CLI, {"check", grammar}).error, "");
            }
        }
    }

    void refusesTheGrammar_data() {
        PW_NEED_CORPUS();
        QTest::addColumn<QString>("folder");
        for (const QFileInfo& folder : foldersIn("rex/rejected")) {
            QTest::newRow(qPrintable(folder.fileName())) << folder.absoluteFilePath();
        }
    }

    void refusesTheGrammar() {
        QFETCH(const QString, folder);
        const Finished finished = cli("check", folder);
        QCOMPARE(finished.status, 1);
        QVERIFY(finished.error.contains(": error: "));
    }
};

PW_TEST(RexTest)

} // namespace pw::test

#include "rex_test.moc"
