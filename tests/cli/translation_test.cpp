#include "support/programs.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {

class TranslationTest : public QObject {
    Q_OBJECT

    struct Speaker : Workspace {
        Speaker() {
            write("g.pwg", "%token N /[0-9]+/ Unused 'u'\n%expect 1\ne : e '+' e -> Add() | N ;\n");
            write("bad.pwg", "e : f ;\n");
        }
        Finished in(const QString& language, const QString& arguments) const {
            return run("env", QStringList{"LANGUAGE=" + language, PARSEWRIGHT_CLI} + arguments.split(' '),
                       "1+2+");
        }
    };

private slots:
    static void wordsMessagesInTheUsersLanguage() {
        const Speaker speaker;
        QSet<QString> messages;
        for (const char* language : {"en", "de", "es", "fr"}) {
            const QString message = speaker.in(language, "check bad.pwg").error;
            QVERIFY2(message.startsWith("bad.pwg:1:5: error: "), qPrintable(message));
            messages << message;
        }
        QCOMPARE(messages.size(), 3);
    }

    static void stepsNameTheEndInTheUsersLanguage() {
        const Speaker speaker;
        QVERIFY(speaker.in("en", "trace g.pwg -").out.contains("read end of input"));
        const QString german = speaker.in("de", "trace g.pwg -").out;
        QVERIFY2(german.contains("Ende der Eingabe") && !german.contains("end of input"), qPrintable(german));
    }

    static void whatProgramsReadStaysTheSame_data() {
        QTest::addColumn<QString>("arguments");
        for (const char* arguments : {"check g.pwg --json --explain --sets", "classify g.pwg --json",
                                      "trace g.pwg - --format json", "trace g.pwg - --format xml",
                                      "parse g.pwg - --repair --format json", "convert g.pwg --to yacc"}) {
            QTest::newRow(arguments) << arguments;
        }
    }

    static void whatProgramsReadStaysTheSame() {
        QFETCH(const QString, arguments);
        const Speaker speaker;
        const QString english = speaker.in("en", arguments).out;
        QVERIFY(!english.isEmpty());
        QCOMPARE(speaker.in("de", arguments).out, english);
    }

    static void exportsStayTheSame() {
        const Speaker speaker;
        QCOMPARE(speaker.in("en", "export g.pwg --target c --main -o en").status, 0);
        QCOMPARE(speaker.in("es", "export g.pwg --target c --main -o es").status, 0);
        QCOMPARE(speaker.run("diff", {"--recursive", "en", "es"}).status, 0);
    }
};

PW_TEST(TranslationTest)

} // namespace pw::test

#include "translation_test.moc"
