#include "support/grammars.h"
#include "support/programs.h"
#include "support/test_main.h"

#include <QDir>
#include <QTest>
#include <QXmlStreamReader>

namespace pw::test {

class TestCommandTest : public QObject {
    Q_OBJECT

    struct Folder : Workspace {
        Folder() {
            QDir(path({})).mkpath("tests/more");
            write("g.bnf", "S -> a S | b | c");
        }
        Finished test(const QStringList& arguments) const {
            return run(PARSEWRIGHT_CLI, QStringList("test") + arguments);
        }
    };

private slots:
    void failsIfItFindsNoTest() {
        const Folder folder;
        QCOMPARE(folder.test({"tests"}).status, 1);
        folder.write("tests/a.pwtest", "grammar: ../g.bnf\n");
        QVERIFY(folder.test({"tests"}).error.contains("found no test"));
        QCOMPARE(folder.test({"tests"}).status, 1);
        QCOMPARE(folder.test({"absent"}).status, 2);
        QCOMPARE(folder.test({}).status, 2);
    }

    void aMissingOrBrokenGrammarFailsTheRun() {
        const Folder folder;
        folder.write("a.pwtest", "grammar: h.pwg\n===\n| n\n--- tree\n");
        QVERIFY(folder.test({"."}).error.contains("a.pwtest:1:10: error: there is no regular file h.pwg"));
        QCOMPARE(folder.test({"."}).status, 2);
        folder.write("h.pwg", "e : e '+' e | 'n' ;");
        QCOMPARE(folder.test({".", "--accept"}).status, 1);
        QCOMPARE(fileText(folder.path("a.pwtest")), "grammar: h.pwg\n===\n| n\n--- tree\n");
    }

    void filesShareTheCoverageOfTheirGrammar() {
        const Folder folder;
        folder.write("tests/a.pwtest", "grammar: ../g.bnf\n===\n| b");
        folder.write("tests/more/b.pwtest", "grammar: ../../g.bnf\nalgorithm: ll\n===\n| a b");
        const Finished finished = folder.test({"tests", "tests/a.pwtest", "--coverage"});
        QCOMPARE(finished.status, 0);
        QVERIFY2(finished.out.endsWith("the tests reach 2 of 3 productions\n2 of 2 tests passed\n"),
                 qPrintable(finished.out));
        QVERIFY(finished.error.contains("g.bnf:1:16: warning: no test reaches this production of S"));
        QVERIFY(folder.test({"tests", "--generate", "--coverage"})
                    .out.endsWith("3 of 3 productions\n3 of 3 tests passed\n"));
    }

    void acceptingKeepsTheMarkAndTheLineEnds() {
        const Folder folder;
        const QByteArray start = "\xEF\xBB\xBFgrammar: g.bnf\r\n=== t\r\n| b\r\n--- tree\r\n  ";
        QFile file(folder.write("a.pwtest", (start + "S(\"c\")").toStdString()));
        const Finished failed = folder.test({"a.pwtest"});
        QCOMPARE(failed.status, 1);
        QVERIFY2(failed.error.endsWith("  - S(\"c\")\n  + S(\"b\")\n"), qPrintable(failed.error));
        QCOMPARE(folder.test({"a.pwtest", "--accept"}).status, 0);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), start + "S(\"b\")");
    }

    void junitIsWellFormed() {
        const Folder folder;
        folder.write(
            "a.pwtest",
            "grammar: g.bnf\n=== <a> & \"b\"\x01\n| b\n=== fails\n\"\\x01]]>\\xFF\"\n=== broken\nx\n");
        QCOMPARE(folder.test({"a.pwtest", "--junit", "out.xml"}).status, 1);
        QStringList seen;
        QXmlStreamReader xml(QByteArray::fromStdString(fileText(folder.path("out.xml"))));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                seen << (xml.name() == u"testcase" ? xml.attributes().value("name") : xml.name()).toString();
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(seen.join(','),
                 "testsuites,testsuite,a.pwtest,error,<a> & \"b\"\uFFFD,fails,failure,broken,error");
    }
};

PW_TEST(TestCommandTest)

} // namespace pw::test

#include "test_command_test.moc"
