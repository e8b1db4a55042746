#include "support/programs.h"
#include "support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace pw::test {

class ExplainCommandTest : public QObject {
    Q_OBJECT

    Finished check(const QStringList& options) const {
        return m_workspace.run(PARSEWRIGHT_CLI, QStringList{"check", m_grammar} + options);
    }

    Workspace m_workspace;
    const QString m_grammar =
        m_workspace.write("g.y", "%left '*'\n%%\ne: e '+' e | 'n' | '(' t ')';\nt: t '*' t | 'n';\n");

private slots:
    void jsonHasAnEntryForEachConflict() {
        const Finished finished = check({"--explain", "--json"});
        const QJsonArray conflicts = QJsonDocument::fromJson(finished.out.toUtf8())["conflicts"].toArray();
        QCOMPARE(conflicts.size(), 1);
        QVERIFY(conflicts[0]["state"].toInt() > 0);
        QCOMPARE(conflicts[0]["token"], "'+'");
        QCOMPARE(conflicts[0]["ambiguous"], true);
        QCOMPARE(conflicts[0]["examples"], QJsonArray{"n+n+n"});
        QCOMPARE(check({"--explain", "--json"}), finished);
    }

    void textHasTreesAndFixes() {
        const QString text = check({"--explain"}).out;
        QVERIFY2(
            text.contains("  Input: n+n • +n\n    shift '+' (as the parser does)    reduce e → e '+' e\n"),
            qPrintable(text));
        QVERIFY2(text.contains("1 | %left '+'\n    Gets another tree: n+n+n\n"), qPrintable(text));
    }

    void answersOtherQuestions() {
        QVERIFY(check({"--why", ")", "--follow", "t"})
                    .out.contains("g.y:3:26: ')' follows t, in e → '(' t ')'\n"));
        QVERIFY(check({"--why", "$", "--first", "t"}).out.startsWith("$end is not in FIRST(t)\n"));
        QVERIFY(check({"--precedence"}).out.contains("t → t '*' t is reduced before '*'"));
        const QString older = m_workspace.write("old.y", "%%\ne: 'n';\n");
        QVERIFY(check({"--since", older}).out.startsWith("conflicts added: 1\n"));
    }

    void refusesQuestionsAboutWhatIsNotThere() {
        for (const QStringList& options : {QStringList{"--why", "n"},
                                           {"--why", "?", "--first", "e"},
                                           {"--why", "n", "--first", "nothing"},
                                           {"--why", "n", "--state", "99"}}) {
            QCOMPARE(check(options).status, 2);
        }
    }
};

PW_TEST(ExplainCommandTest)

} // namespace pw::test

#include "explain_test.moc"
