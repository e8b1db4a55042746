#include "export/lean/verification.h"
#include "page.h"
#include "support/grammars.h"
#include "support/programs.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>

namespace pw::test {
namespace {

/// Fenced blocks that name no file, and that the suite of their subject runs.
bool runsInAnotherSuite(const QString& page, const QString& language, bool isFirstOfLanguage) {
    static const QMap<QString, QStringList> every{{"docs/export-java.md", {"java", "text"}},
                                                  {"docs/export-javascript.md", {"js", "text"}},
                                                  {"docs/export-python.md", {"pycon"}},
                                                  {"docs/fold.md", {"fold", "text"}},
                                                  {"docs/testing.md", {"pwtest"}}};
    static const QMap<QString, QStringList> first{{"docs/export.md", {"c", "cmake", "cpp", "js", "make"}},
                                                  {"docs/export-lean.md", {"lean"}},
                                                  {"docs/export-python.md", {"pwg"}}};
    return every.value(page).contains(language) ||
           (isFirstOfLanguage && first.value(page).contains(language));
}

/// Of those that building Parsewright does not need. Empty if the command lacks none.
QString missingToolOf(const QString& command) {
    static const QMap<QString, QString> toolOfWord{
        {"java", "java"}, {"node", "node"}, {"python3", "python3"}, {"wasm", "clang"}};
    for (const QString& word : command.split(' ')) {
        if (word == "lake" && findLake().isEmpty()) {
            return word;
        }
        if (toolOfWord.contains(word) && !isInstalled(toolOfWord[word])) {
            return toolOfWord[word];
        }
    }
    return {};
}

/// Someone who follows one page, in what looks like a checkout that has been built.
class Reader {
public:
    Reader(const QString& installation, const QString& page)
        : m_page(page), m_folder(page.startsWith("docs/") ? "resources/examples/" : "./"),
          m_path(installation + "/bin:" + qEnvironmentVariable("PATH")) {
        QFile::link(installation, m_checkout.path("build"));
        for (const QFileInfo& file :
             QDir(installation + "/share/doc/parsewright/examples").entryInfoList(QDir::Files)) {
            m_checkout.write("resources/examples/" + file.fileName(), fileText(file.filePath()));
        }
        if (const QString lake = findLake(); !lake.isEmpty()) {
            m_path += ':' + QFileInfo(lake).path();
        }
    }

    /// Each as `page:line: fault`.
    QStringList faultsIn(const QList<Example>& examples) {
        QStringList faults;
        for (qsizetype i = 0; i < examples.size(); ++i) {
            if (const QString fault = follow(examples[i], examples.sliced(i + 1)); !fault.isEmpty()) {
                faults << m_page + ':' + QString::number(examples[i].line) + ": " + fault;
            }
        }
        return faults;
    }

private:
    Finished run(const QString& command) const {
        return m_checkout.run("env", {"PATH=" + m_path, "bash", "-o", "pipefail", "-c",
                                      "exec 2>&1; cd \"$0\"\n" + command, m_folder});
    }

    QString follow(const Example& example, const QList<Example>& later) {
        if (example.kind == Example::Kind::Command) {
            return faultOfCommand(example);
        }
        if (example.kind == Example::Kind::Synopsis) {
            return faultOfSynopsis(example.text);
        }
        if (example.file.isEmpty()) {
            const bool isFirst = m_unnamedBlocks[example.language]++ == 0;
            return runsInAnotherSuite(m_page, example.language, isFirst) ? "" : "this block names no file";
        }
        m_checkout.write(m_folder + example.file, example.text.toStdString());
        if (formatOfFile(example.file.toStdString())) {
            return faultOfCommand({.text = "parsewright-cli check " + example.file});
        }
        const bool isUsed = std::ranges::count(later, Example::Kind::Command, &Example::kind) > 0;
        return isUsed ? "" : "no command follows this file";
    }

    QString faultOfCommand(const Example& command) const {
        const Finished finished = run(command.text);
        const bool isRight = command.output.isEmpty() ? finished.status == 0
                                                      : (finished.status == 0 || finished.status == 1) &&
                                                            command.shows(finished.out);
        return isRight
                   ? ""
                   : command.text + " gave status " + QString::number(finished.status) + '\n' + finished.out;
    }

    QString faultOfSynopsis(const QString& text) const {
        // It builds Parsewright itself, or has a placeholder.
        static const QRegularExpression cannotRun(R"(\A.*\b(packaging/dev|cmake|[A-Z]{3,})\b)");
        static const QRegularExpression usage("parsewright-cli (\\w+)(.*)");
        static const QRegularExpression option("--[a-z]+");
        if (!text.contains(cannotRun)) {
            return "this is no synopsis, so it needs a `$` or a fence";
        }
        for (const QRegularExpressionMatch& line : usage.globalMatch(text)) {
            const Finished help = run("parsewright-cli " + line.captured(1) + " --help");
            if (help.status != 0) {
                return help.out;
            }
            for (const QRegularExpressionMatch& named : option.globalMatch(line.captured(2))) {
                if (!help.out.contains(' ' + named.captured() + ' ')) {
                    return line.captured(1) + " has no " + named.captured();
                }
            }
        }
        return {};
    }

    Workspace m_checkout;
    QString m_page;
    /// Within the checkout.
    QString m_folder;
    QString m_path;
    QMap<QString, int> m_unnamedBlocks;
};

} // namespace

/// Follows each page with an installed Parsewright. docs/building.md has the rules.
class ExamplesTest : public QObject {
    Q_OBJECT

    Workspace m_installation;

private slots:
    void initTestCase() const {
        const Finished installed = m_installation.run(
            "cmake", {"--install", PARSEWRIGHT_BUILD_DIR, "--prefix", m_installation.path({})});
        QVERIFY2(installed.status == 0, qPrintable(installed.error));
    }

    static void everyExampleIsTrue_data() {
        QTest::addColumn<QString>("page");
        QTest::newRow("README.md") << "README.md";
        for (const QString& name : QDir(PARSEWRIGHT_SOURCE_DIR "/docs").entryList({"*.md"})) {
            QTest::newRow(qPrintable("docs/" + name)) << "docs/" + name;
        }
    }

    void everyExampleIsTrue() const {
        QFETCH(const QString, page);
        const QString markdown = toQString(fileText(PARSEWRIGHT_SOURCE_DIR "/" + page));
        QVERIFY2(markdown.count("\n```") % 2 == 0, "a fence is not closed");
        const QList<Example> examples = examplesIn(markdown);
        for (const Example& example : examples) {
            const QString tool = example.kind == Example::Kind::Command ? missingToolOf(example.text) : "";
            if (!tool.isEmpty()) {
                QSKIP(qPrintable(tool + " is not installed."));
            }
        }
        const QStringList faults = Reader(m_installation.path({}), page).faultsIn(examples);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    static void aFalseExampleIsFound_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("a command fails") << "    $ parsewright-cli check absent.pwg | cat";
        QTest::newRow("other output") << "    $ echo a\n    b";
        QTest::newRow("more output") << "    $ echo a; echo b\n    a";
        QTest::newRow("another order") << "    $ echo a; echo b\n    b\n    ...\n    a";
        QTest::newRow("no prompt") << "    parsewright-cli check calc.pwg";
        QTest::newRow("no such option") << "    parsewright-cli check GRAMMAR [--absent]";
        QTest::newRow("no such command") << "    parsewright-cli absent GRAMMAR";
        QTest::newRow("a broken grammar") << "```pwg broken.pwg\ns : absent ;\n```";
        QTest::newRow("no file") << "```pwg\ns : 'a' ;\n```";
        QTest::newRow("an unused file") << "```c main.c\nint main(void) {}\n```";
    }

    void aFalseExampleIsFound() const {
        QFETCH(const QString, text);
        const QStringList faults =
            Reader(m_installation.path({}), "docs/new.md").faultsIn(examplesIn("# New\n\n" + text + '\n'));
        QCOMPARE(faults.size(), 1);
        QVERIFY(faults[0].startsWith("docs/new.md:3: "));
    }
};

PW_TEST(ExamplesTest)

} // namespace pw::test

#include "examples_test.moc"
