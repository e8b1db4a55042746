#include "driver.h"
#include "export/export_dialog.h"
#include "export/lean/verification.h"
#include "panels/notice.h"
#include "support/test_main.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTest>

namespace pw::test {
namespace {

constexpr const char* sums = "%token N /[0-9]+/\n%skip / +/\n%left '+'\n"
                             "e : l=e '+' r=e -> Add(l, r)\n  | n=N -> Num(n)\n  ;\n";
constexpr int buildMilliseconds = 180'000;

ExportDialog& openExport(Driver& driver, const char* target = "cpp") {
    driver.trigger("exportParser");
    auto& targets = driver.find<QComboBox>("exportTarget");
    targets.setCurrentIndex(targets.findData(QLatin1String(target)));
    driver.find<QLineEdit>("exportFolder").setText(driver.path("out"));
    return *driver.window().findChild<ExportDialog*>();
}

QString noticeOf(Driver& driver) {
    return driver.find<Notice>("exportNotice").message();
}

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    static void previewsEachFileOfTheChosenTarget() {
        Driver driver;
        driver.open("sums.pwg", sums);
        openExport(driver, "c");
        auto& preview = driver.find<QPlainTextEdit>("exportPreview");
        QTRY_VERIFY(preview.toPlainText().contains("SUMS_KEY_ADD"));
        QTRY_VERIFY(!preview.document()->firstBlock().layout()->formats().isEmpty());
        driver.find<QTabBar>("exportFiles").setCurrentIndex(1);
        QVERIFY(!preview.toPlainText().contains("int main("));
        driver.find<QCheckBox>("exportMain").setChecked(true);
        QTRY_VERIFY(preview.toPlainText().contains("int main("));
        QVERIFY(!QFileInfo::exists(driver.path("out")));
    }

    static void offersToReplaceBisonForAYaccGrammar() {
        Driver driver;
        driver.open("sums.y", "%%\nsum: 'n' { $$ = 40 + $1; };\n");
        openExport(driver);
        QTRY_VERIFY(driver.find<QCheckBox>("exportYacc").isVisible());
        driver.find<QCheckBox>("exportMain").setChecked(true);
        driver.find<QCheckBox>("exportYacc").setChecked(true);
        QTRY_COMPARE(driver.find<QTabBar>("exportFiles").tabText(0), "sums.tab.c");
        QVERIFY(!driver.find<QPushButton>("verify").isEnabled());
        QTest::mouseClick(&driver.find<QPushButton>("export"), Qt::LeftButton);
        QTRY_VERIFY(QFileInfo::exists(driver.path("out/sums.tab.h")));
    }

    static void givesTheLineOfADirectiveThatItRefuses() {
        Driver driver;
        driver.open("push.y", "\n%define api.push-pull push\n%%\nsum: 'n';\n");
        openExport(driver);
        driver.find<QCheckBox>("exportYacc").setChecked(true);
        QTRY_VERIFY(noticeOf(driver).endsWith("(line 2)."));
    }

    static void afterwardsItIsOneKeyEvenAfterARestart() {
        Driver driver;
        driver.open("sums.pwg", sums);
        ExportDialog& dialog = openExport(driver, "c");
        driver.find<QCheckBox>("exportMain").setChecked(true);
        QTest::mouseClick(&driver.find<QPushButton>("export"), Qt::LeftButton);
        QTRY_VERIFY(!dialog.isVisible());
        QVERIFY(driver.read("out/sums.c").contains("int main("));

        driver.restart();
        driver.settle();
        driver.session().grammar().replaceAll(QByteArray(sums).replace("Add", "Sum").toStdString());
        driver.trigger("exportAgain");
        QTRY_VERIFY(driver.read("out/sums.h").contains("SUMS_KEY_SUM"));
        QVERIFY(driver.read("out/sums.c").contains("int main("));
        QVERIFY(!driver.window().findChild<ExportDialog*>()->isVisible());

        driver.session().grammar().replaceAll("e : missing ;");
        driver.trigger("exportAgain");
        QTRY_VERIFY(driver.window().findChild<ExportDialog*>()->isVisible());
        QVERIFY(noticeOf(driver).contains("has errors"));
    }

    static void namesWhatItRefuses() {
        Driver driver;
        driver.open("conflict.pwg", "e : e '+' e | '1' ;\n", "1+1");
        openExport(driver, "python");
        QTRY_VERIFY(noticeOf(driver).contains(u"conflict.pwg:1: "));
        QVERIFY(!driver.find<QPushButton>("export").isEnabled());
        driver.session().setAlgorithm(Algorithm::Glr);
        QTRY_VERIFY(noticeOf(driver).contains(u"GLR parser cannot be exported to Python"));
        QVERIFY(!driver.find<QPushButton>("export").isEnabled());
    }

    static void asksBeforeExportingOverAForeignFile() {
        Driver driver;
        driver.open("sums.pwg", sums);
        QVERIFY(QDir().mkpath(driver.path("out")));
        driver.write("out/sums.cpp", "mine");
        ExportDialog& dialog = openExport(driver);
        driver.willAnswer(QMessageBox::Cancel);
        dialog.accept();
        QTRY_COMPARE(driver.messages().size(), 1);
        QCOMPARE(driver.read("out/sums.cpp"), "mine");

        driver.willAnswer(QMessageBox::Yes);
        dialog.accept();
        QTRY_VERIFY(!dialog.isVisible());
        QVERIFY(driver.read("out/sums.cpp").contains("Add"));
    }

    static void listsLeansTheoremsOrSaysHowToGetLean() {
        Driver driver;
        driver.open("sums.pwg", sums);
        openExport(driver, "lean");
        auto& verify = driver.find<QPushButton>("verify");
        QTRY_VERIFY(verify.isEnabled());
        QCOMPARE(driver.find<QTabBar>("exportFiles").count(), 4);
        verify.click();
        const auto& checks = driver.find<QListWidget>("exportChecks");
        QTRY_VERIFY_WITH_TIMEOUT(checks.count() > 0, 3 * buildMilliseconds);
        if (findLake().isEmpty()) {
            QVERIFY(driver.find<QPlainTextEdit>("exportCheckDetail").toPlainText().contains("lean4=4.33"));
            return;
        }
        QVERIFY2(noticeOf(driver).startsWith("Lean proves safety and soundness"),
                 qPrintable(noticeOf(driver)));
        QCOMPARE(checks.findItems("parser_sound", Qt::MatchExactly).size(), 1);
        QCOMPARE(checks.findItems("The checked grammar", Qt::MatchStartsWith).size(), 2);
    }

    static void verifiesInTheBackground() {
        Driver driver;
        driver.open("sums.pwg", sums, "1 + +");
        openExport(driver, "c");
        auto& verify = driver.find<QPushButton>("verify");
        QTRY_VERIFY(verify.isEnabled());
        verify.click();
        QVERIFY(noticeOf(driver).startsWith("Building"));
        QTRY_VERIFY_WITH_TIMEOUT(!noticeOf(driver).startsWith("Building"), buildMilliseconds);
        QCOMPARE(noticeOf(driver), "The export builds, and agrees with the preview.");
        QCOMPARE(driver.find<QListWidget>("exportChecks").count(), 3);
        QVERIFY(driver.find<QListWidget>("exportChecks").isVisible());
        QVERIFY(!QFileInfo::exists(driver.path("out")));
    }
};

PW_TEST(ExportDialogTest)

} // namespace pw::test

#include "export_test.moc"
