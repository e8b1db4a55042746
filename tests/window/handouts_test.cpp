#include "handouts/step_pdf.h"
#include "support/test_main.h"
#include "views/tables_panel.h"
#include "window/driver.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QImage>
#include <QLineEdit>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

namespace pw::test {
namespace {

constexpr const char* handedOut = "E -> E + T | T\nT -> T * F | F\nF -> ( E ) | id\n";

QString copiedBy(Driver& driver, const char* command) {
    driver.trigger(command);
    return QGuiApplication::clipboard()->text();
}

/// The pixels below the lines of text that are not white.
QSet<int> inkOfTree(const QImage& page) {
    QSet<int> ink;
    for (int y = page.height() / 3; y < page.height(); ++y) {
        for (int x = 0; x < page.width(); ++x) {
            if (page.pixelColor(x, y) != Qt::white) {
                ink << (y * page.width()) + x;
            }
        }
    }
    return ink;
}

} // namespace

class HandoutsTest : public QObject {
    Q_OBJECT

private slots:
    static void copiesTablesSetsAndTraces() {
        Driver driver;
        driver.open("g.bnf", handedOut, "id * id + id");
        QVERIFY(copiedBy(driver, "copyTable-csv")
                    .startsWith("State,'+,*,(,),id,$,E,T,F\r\n0,,,s4,,s5,,1,2,3\r\n"));
        QVERIFY(copiedBy(driver, "copySets-markdown").contains("| E | no | { (, id } | { +, ), \\$ } |\n"));
        QCOMPARE(copiedBy(driver, "copyTrace-latex").count("\\\\\n"), 1 + 14);

        driver.present<TablesPanel>();
        driver.find<QLineEdit>("rowFilter").setText("7");
        driver.settle();
        QCOMPARE(copiedBy(driver, "copyShown-csv"), "State,(,id,F\r\n7,s4,s5,10\r\n");
    }

    static void savesAReportOfTheTextAsItIs() {
        Driver driver;
        driver.open("g.bnf", handedOut, "id");
        QTest::keyClick(&driver.grammarEditor(), 'Z');
        driver.willSaveAs("report");
        driver.trigger("saveReport");
        QVERIFY(driver.read("report.html").contains("ZE → E + T"));
        QVERIFY(driver.read("report.html").contains("id=\"trace\""));

        driver.trigger("reportTrace");
        driver.write("sheet-key.html", "kept");
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            QCOMPARE(driver.read("sheet-key.html"), "kept");
            driver.willAnswer(answer);
            driver.willSaveAs("sheet");
            driver.trigger("saveWorksheet");
        }
        QVERIFY(driver.read("sheet.html").contains("<td class=\"blank\">"));
        QVERIFY(driver.read("sheet-key.html").contains("id=\"conflicts\""));
        QVERIFY(!driver.read("sheet-key.html").contains("id=\"trace\""));
    }

    static void aRunsPagesDoNotJump() {
        if (QStandardPaths::findExecutable("pdftoppm").isEmpty()) {
            QSKIP("There is no pdftoppm.");
        }
        Driver driver;
        driver.open("g.bnf", handedOut, "id * id + id");
        driver.willSaveAs("run");
        driver.trigger("saveRunAsPdf");
        QCOMPARE(
            QProcess::execute("pdftoppm", {"-r", "72", "-gray", driver.path("run.pdf"), driver.path("page")}),
            0);
        const QFileInfoList pages =
            QDir(driver.path("")).entryInfoList({"page-*.pgm"}, QDir::Files, QDir::Name);
        QCOMPARE(pages.size(), 14);
        // Every move but the last adds to the tree, and all that was drawn stays where it is.
        QSet<int> before;
        for (const QFileInfo& page : pages) {
            const QSet<int> ink = inkOfTree(QImage(page.filePath()));
            QVERIFY(ink.contains(before));
            QCOMPARE(ink.size() > before.size(), page != pages.back());
            before = ink;
        }
    }

    static void refusesTooManyPages() {
        Driver driver;
        driver.open("g.bnf", handedOut, QByteArray("id + ").repeated(mostStepPages) + "id");
        driver.trigger("saveRunAsPdf");
        QVERIFY(driver.messages().value(0).contains("at most"));
    }

    static void aPdfCanBeCancelled() {
        Cancellation cancellation;
        uint32_t painted = 0;
        const auto paint = [&](QPainter&, uint32_t) {
            if (++painted == 2) {
                cancellation.request();
            }
        };
        const StepPages pages{.count = 9, .caption = [](uint32_t) { return QString(); }, .paint = paint};
        QVERIFY_THROWS_EXCEPTION(Cancelled, stepPdfOf(pages, cancellation));
        QCOMPARE(painted, 2);
    }
};

PW_TEST(HandoutsTest)

} // namespace pw::test

#include "handouts_test.moc"
