#include "support/programs.h"
#include "support/test_main.h"

#include <QDir>
#include <QTest>

namespace pw::test {

class InclusionTest : public QObject {
    Q_OBJECT

    Finished cli(const QString& command, const std::string& input, const QStringList& options = {},
                 const std::string& settings = "'@tmeta complete=true") const {
        m_workspace.write("g.tmeta",
                          "TLexer.withRules([R(\"[a-z]+\", Store, \"w\"), S(\";\", Store, \"semi\"),\n"
                          "R(\"#<[^>]*>\", Incl, \"<>\"), S(\"$\", Error)])\n"
                          "Field grammar:TMap { All = \"%w* %semi : @ - ^\" }\n" +
                              settings);
        m_workspace.write("main", input);
        return m_workspace.run(PARSEWRIGHT_CLI, QStringList{command, "g.tmeta", "main"} + options);
    }

    QString errorOf(const std::string& input) const {
        const Finished finished = cli("parse", input);
        return QString::number(finished.status) + ' ' + finished.error.section('\n', 0, 0);
    }

    Workspace m_workspace;

private slots:
    void initTestCase() {
        QVERIFY(QDir().mkdir(m_workspace.path("sub")));
        m_workspace.write("sub/outer", "\n b #<inner> d");
        m_workspace.write("sub/inner", "\xEF\xBB\xBF"
                                       "c\r\n");
        m_workspace.write("sub/back", "z #<../main>");
        m_workspace.write("sub/dollar", "\n\n $");
        m_workspace.write("sub/two", "; y");
    }

    void splicesTokensInPlace() {
        const std::string input = "a #<sub/outer> e\n#<sub/inner>;";
        QCOMPARE(cli("parse", input), (Finished{0, "[\"a\", \"b\", \"c\", \"d\", \"e\", \"c\"]\n", ""}));
        QCOMPARE(cli("parse", input, {"--format", "tokens"}).out,
                 "1:1\tw\t\"a\"\nsub/outer:2:2\tw\t\"b\"\nsub/inner:1:1\tw\t\"c\"\nsub/outer:2:13\tw\t\"d\"\n"
                 "1:16\tw\t\"e\"\nsub/inner:1:1\tw\t\"c\"\n2:13\tsemi\t\";\"\n");
        QVERIFY(cli("trace", input).out.contains("\tsub/outer:2:13\t"));
    }

    void guardsIncludeOnce() {
        QCOMPARE(cli("parse", "#<sub/inner> #<sub/outer> #<sub/back>;", {}, "l.SetGuardMode True").out,
                 "[\"c\", \"b\", \"d\", \"z\"]\n");
    }

    void errorsNameTheirFile() {
        QCOMPARE(errorOf("#<sub/dollar> $"), "1 sub/dollar:3:2: error: the lexer rejects \"$\"");
        QVERIFY(errorOf("a #<sub/two>").startsWith("1 sub/two:1:3: error: unexpected w"));
        QVERIFY(errorOf("a #<sub/outer>").startsWith("1 main:1:15: error: unexpected end of input"));
        QCOMPARE(errorOf("#<sub/back>"), "1 sub/back:1:3: error: sub/../main includes itself");
        QCOMPARE(errorOf(" #<none>"), "1 main:1:2: error: there is no file none to include");
        QCOMPARE(errorOf("#<sub>"), "1 main:1:1: error: sub is not a regular file, so it cannot be included");
        QVERIFY(errorOf("#<>").startsWith("1 main:1:1: error: this names no file"));
    }

    void refusesPastTheLimits() {
        for (int number = 0; number < 250; ++number) {
            const std::string next = std::to_string(number + 1) + '>';
            m_workspace.write("chain" + QString::number(number), "#<chain" + next);
            m_workspace.write("twice" + QString::number(number),
                              number < 40 ? ("#<twice" + next).append("#<twice" + next) : "a");
        }
        QVERIFY(errorOf("#<chain0>").endsWith("more than 200 levels deep"));
        QVERIFY(errorOf("#<twice0>").endsWith("limit of 1024 MiB"));
    }
};

PW_TEST(InclusionTest)

} // namespace pw::test

#include "inclusion_test.moc"
