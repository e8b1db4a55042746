#include "panels/notice.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace pw::test {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    static void asksAboutUnsavedChanges() {
        Driver driver;
        driver.open("g.bnf", "S -> a");
        QTest::keyClick(&driver.grammarEditor(), 'T');
        QVERIFY(driver.window().isWindowModified());

        driver.willAnswer(QMessageBox::Cancel);
        QVERIFY(!driver.window().close());
        QCOMPARE(driver.read("g.bnf"), "S -> a");
        driver.willAnswer(QMessageBox::Save);
        driver.trigger("closeGrammar");
        QCOMPARE(driver.read("g.bnf"), "TS -> a");
        QVERIFY(driver.window().windowTitle().startsWith(u"Welcome"));
    }

    static void anExampleIsSavedWhereTheUserSays() {
        Driver driver;
        driver.willSaveAs("mine");
        driver.trigger("save");
        QCOMPARE(driver.read("mine.pwg").toStdString(), driver.session().grammar().bytes());
        QVERIFY(driver.window().windowTitle().startsWith(u"mine.pwg"));
    }

    static void aGrammarIsSavedInAnotherFormat() {
        Driver driver;
        driver.open("g.y", "%left '+'\n%%\ne: e '+' e | 'n';\n");
        driver.willSaveAs("copy");
        driver.trigger("convert-pwg");
        QCOMPARE(driver.session().grammar().name(), u"copy.pwg");
        driver.typeInput(u"n+n"_qs);
        QCOMPARE(driver.text("term"), uR"(e(e("n"), "+", e("n")))");

        driver.willAnswer(QMessageBox::Cancel);
        driver.trigger("convert-bnf");
        QVERIFY(driver.messages().value(0).contains(u"precedence"));
        QTest::keyClick(&driver.grammarEditor(), Qt::Key_ParenLeft);
        driver.trigger("convert-y");
        QVERIFY(driver.messages().back().startsWith(u"Mend"));
    }

    static void aRefusedConversionSavesNothing() {
        QString grammar = u"%regex R0 /a(?=b)/\n"_qs;
        for (int level = 1; level <= 40; ++level) {
            grammar += u"%regex R%1 /{R%2}|x{R%2}/\n"_qs.arg(level).arg(level - 1);
        }
        Driver driver;
        driver.open("g.pwg", grammar.toUtf8() + "%token T /{R40}/\ns : T ;");
        driver.trigger("convert-pwg");
        QCOMPARE(driver.messages().size(), 1);
        QVERIFY(driver.messages().front().startsWith(u"with their counted repeats"));
        QCOMPARE(driver.session().grammar().name(), u"g.pwg");
    }

    static void anEditDuringASaveStaysUnsaved() {
        Driver driver;
        driver.open("g.bnf", "S -> a");
        Document& grammar = driver.session().grammar();
        grammar.replace({6, 6}, " b");
        QTimer::singleShot(0, &grammar, [&] { grammar.replace({8, 8}, " c d e"); });
        QFile::remove(driver.path("g.bnf"));
        driver.trigger("save");
        QCOMPARE(driver.read("g.bnf"), "S -> a b");
        QVERIFY(grammar.isModified() && grammar.bytes() == "S -> a b c d e");
    }

    static void aFailedOpenLosesNothing() {
        Driver driver;
        QVERIFY(!driver.window().files().openGrammar(driver.path("absent.pwg")));
        QVERIFY(!driver.window().files().openGrammar(driver.write("notes.txt", "")));
        QCOMPARE(driver.messages().size(), 2);
        QVERIFY(driver.messages().front().contains(u"absent.pwg"));
        QCOMPARE(driver.session().grammar().name(), u"calc.pwg");
    }

    static void aFailedSaveKeepsTheChanges() {
        Driver driver;
        QVERIFY(QDir().mkpath(driver.path("gone")));
        driver.open("gone/g.bnf", "S -> a");
        QTest::keyClick(&driver.grammarEditor(), 'T');
        QVERIFY(QDir(driver.path("gone")).removeRecursively());
        driver.willAnswer(QMessageBox::Save);
        QVERIFY(!driver.window().close());
        QCOMPARE(driver.messages().size(), 2);
        QVERIFY(driver.session().grammar().isModified());
    }

    static void offersTheLexerBesideTheGrammar() {
        Driver driver;
        driver.write("words.l", "%%\n[a-z]+ return WORD;\n");
        driver.open("words.y", "%token WORD\n%%\ntext: WORD;\n", "hello");
        QVERIFY(driver.find<Notice>("inputError").isVisible());
        auto& offer = driver.find<Notice>("lexerOffer");
        QVERIFY(offer.isVisible());
        offer.findChild<QPushButton*>()->click();
        driver.settle();
        QCOMPARE(driver.text("term"), uR"(text("hello"))");

        QTest::keyClick(&driver.grammarEditor(), Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(&driver.grammarEditor(), u"{NOWHERE} ;"_qs);
        driver.settle();
        QVERIFY(driver.column("problems", 0).value(0).startsWith(u"words.l:3:"));
        QVERIFY(markedTexts(driver.grammarEditor()).value(0).contains(u"NOWHERE"));
    }
};

PW_TEST(FilesTest)

} // namespace pw::test

#include "files_test.moc"
