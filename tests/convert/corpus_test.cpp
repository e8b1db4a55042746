#include "convert/converting.h"
#include "support/programs.h"
#include "support/test_main.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {
namespace {

QStringList filesBelow(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    for (QDirIterator files(folder, patterns, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        paths << files.next();
    }
    paths.sort();
    return paths;
}

Request corpusRequest(const QString& path) {
    Request request{.format = *formatOfFile(path.toStdString()),
                    .grammar = {path.toStdString(), fileText(path)}};
    if (const QString file = QFileInfo(path).dir().filePath("case.json"); QFileInfo::exists(file)) {
        const QJsonObject settings =
            QJsonDocument::fromJson(QByteArray::fromStdString(fileText(file))).object();
        const std::string option = settings["algorithm"].toString().replace("glalr", "glr").toStdString();
        request.algorithm = std::ranges::find(algorithmNames, option, &AlgorithmName::option)->algorithm;
        request.lookahead = settings["k"].toInt();
        request.backtracks = settings["backtrack"].toBool();
        request.startRule = settings["start"].toString().toStdString();
    }
    return request;
}

std::vector<std::string> inputsFor(const QString& grammar) {
    std::vector<std::string> inputs;
    const QDir folder = QFileInfo(grammar).dir();
    for (const QString& path : filesBelow(folder.path(), {"*.in", "*.input", "*.txt", "source"})) {
        inputs.push_back(fileText(path));
    }
    return inputs;
}

std::vector<std::string> productionsOf(const LoweredGrammar& grammar) {
    std::vector<std::string> texts;
    for (const ProductionId id : grammar.productions.ids()) {
        texts.push_back(grammar.productionText(id));
    }
    std::ranges::sort(texts);
    return texts;
}

} // namespace

class ConvertedCorpusTest : public QObject {
    Q_OBJECT

    static void addGrammars() {
        PW_NEED_CORPUS();
        QTest::addColumn<QString>("path");
        for (const QString& path :
             filesBelow(corpusPath({}), {"*.y", "grammar.ebnf", "*.gr", "*.hgr", "*.tmeta", "*.lig"})) {
            if (!path.contains("/rejected/")) {
                QTest::newRow(qPrintable(QDir(corpusPath({})).relativeFilePath(path))) << path;
            }
        }
    }

private slots:
    void pwgBehavesTheSame_data() { addGrammars(); }

    void pwgBehavesTheSame() {
        QFETCH(QString, path);
        const Converted once = converted(corpusRequest(path), writePwg);
        QCOMPARE(once.losses, "");
        const Converted twice = converted(requestFor(Format::Pwg, once.text), writePwg);
        QCOMPARE(twice.losses, "");
        QCOMPARE(QString::fromStdString(twice.text).split('\n'),
                 QString::fromStdString(once.text).split('\n'));

        const Compiled original = compile(corpusRequest(path));
        const Compiled copy = compileText(Format::Pwg, once.text);
        QCOMPARE(copy->diagnostics.hasErrors(), original->diagnostics.hasErrors());
        QCOMPARE(copy->method, original->method);
        QCOMPARE(copy->analysis() != nullptr, original->analysis() != nullptr);
        if (original->analysis() == nullptr) {
            return;
        }
        QCOMPARE(productionsOf(copy->analysis()->grammar), productionsOf(original->analysis()->grammar));
        if (original->lr) {
            QCOMPARE(copy->lr->automaton.states.count(), original->lr->automaton.states.count());
            QCOMPARE(copy->lr->resolution.conflicts.size(), original->lr->resolution.conflicts.size());
        }
        const Parser expected(original);
        const Parser actual(copy);
        for (const std::string& input : inputsFor(path)) {
            QCOMPARE(behaviourOf(actual, input), behaviourOf(expected, input));
        }
    }

    void bisonAcceptsTheYacc_data() { addGrammars(); }

    void bisonAcceptsTheYacc() {
        if (!isInstalled("bison")) {
            QSKIP("Bison is not installed.");
        }
        QFETCH(QString, path);
        const Workspace workspace;
        const std::string text = converted(corpusRequest(path), writeYacc).text;
        workspace.write("g.y", text);
        QVERIFY(!readOnly(requestFor(Format::Yacc, text)).diagnostics.hasErrors());
        const bool countsStates = path.endsWith(".lig");
        // Bison takes minutes over the IELR tables of the largest grammars, and only their syntax is in
        // question.
        const Finished bison =
            workspace.run("bison", countsStates ? QStringList{"-v", "g.y"}
                                                : QStringList{"-Wnone", "-Flr.type=lalr", "g.y"});
        QVERIFY2(bison.status == 0, qPrintable(bison.error));
        if (countsStates) {
            const QString report = QString::fromStdString(fileText(workspace.path("g.output")));
            QCOMPARE(report.count(QRegularExpression("\nState [0-9]+\n")),
                     compileFile(path)->lr->automaton.states.count());
        }
    }

    void bnfReadsBack_data() { addGrammars(); }

    void bnfReadsBack() {
        QFETCH(QString, path);
        const std::string text = converted(corpusRequest(path), writeBnf).text;
        QCOMPARE(problemsOf(readOnly(requestFor(Format::Textbook, text))), "");
        QVERIFY(converted(requestFor(Format::Textbook, text), writeBnf).text == text);
    }
};

PW_TEST(ConvertedCorpusTest)

} // namespace pw::test

#include "corpus_test.moc"
