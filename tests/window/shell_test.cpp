#include "panels/stack_panel.h"
#include "panels/tree_panel.h"
#include "shell/examples.h"
#include "shell/workspace_tabs.h"
#include "support/test_main.h"
#include "window/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QListWidget>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QTabBar>
#include <QTest>

namespace pw::test {
namespace {

QList<QAction*> commandsIn(const QWidget& menu) {
    QList<QAction*> commands;
    for (QAction* action : menu.actions()) {
        const QMenu* inner = QMenu::menuInAction(action);
        commands << (inner != nullptr ? commandsIn(*inner) : QList{action});
    }
    return commands;
}

void clickRow(QListWidget& list, int row) {
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    static void keepsEachGrammarInItsOwnTab() {
        Driver driver;
        driver.open("one.bnf", "S -> a", "a");
        driver.open("two.bnf", "T -> b", "b");
        QCOMPARE(driver.text("term"), uR"(T("b"))");
        const uint32_t step = driver.workspace().playback().step();
        QTest::keyClick(&driver.window(), Qt::Key_F7);
        QVERIFY(driver.workspace().playback().step() < step);

        QVERIFY(driver.window().files().openGrammar(driver.path("./one.bnf")));
        QCOMPARE(driver.window().tabs().workspaces().size(), 2);
        QVERIFY(driver.window().windowTitle().startsWith(u"one.bnf"));
        driver.trigger("nextGrammar");
        QVERIFY(driver.window().windowTitle().startsWith(u"two.bnf"));
    }

    static void aGrammarRemembersItsFilesAndChoices() {
        Driver driver;
        driver.open("w.y", "%token W\n%%\ns: t t;\nt: W;\n", "first");
        QVERIFY(driver.window().files().openLexer(driver.write("words.l", "%%\n[a-z]+ return W;\n")));
        QVERIFY(driver.window().files().openInput(driver.write("more.txt", "second")));
        driver.session().setAlgorithm(Algorithm::Slr);
        driver.session().setStartRule("t");
        driver.restart();
        QCOMPARE(driver.text("term"), uR"(t("second"))");
        QCOMPARE(driver.find<QComboBox>("algorithm").currentText(), u"SLR(1)");
        QCOMPARE(driver.workspace().inputPaths(),
                 (QStringList{driver.path("more.txt"), driver.path("input.txt")}));

        driver.trigger("newInput");
        driver.typeInput(u"typed"_qs);
        driver.trigger("closeGrammar");
        clickRow(driver.find<QListWidget>("recentList"), 0);
        driver.settle();
        QCOMPARE(driver.text("term"), uR"(t("typed"))");
        QCOMPARE(driver.messages(), QStringList());
    }

    static void theWelcomePageOpensExamples() {
        Driver driver;
        driver.trigger("closeGrammar");
        QVERIFY(!driver.find<QAction>("save").isEnabled());
        clickRow(driver.find<QListWidget>("exampleList"), 1);
        QCOMPARE(driver.session().grammar().name(), examples()[1].grammar);
    }

    static void opensDroppedFilesByTheirEndings() {
        Driver driver;
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(driver.write("in.txt", "hi")),
                       QUrl::fromLocalFile(driver.write("w.l", "%%\n[a-z]+ return W;\n")),
                       QUrl::fromLocalFile(driver.write("w.y", "%token W\n%%\ns: W;\n"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QApplication::sendEvent(&driver.window(), &drop);
        QTRY_COMPARE(driver.text("term"), uR"(s("hi"))");
    }

    static void thePaletteRunsAPanelsCommand() {
        Driver driver;
        driver.trigger("commandPalette");
        driver.pick(u"to the start"_qs);
        QTRY_COMPARE(driver.workspace().playback().step(), 0U);
    }

    static void everyLayoutFitsASmallScreen() {
        Driver driver;
        for (const char* layout : {"layout-debug", "layout-teach", "layout-edit"}) {
            driver.trigger(layout);
            QTRY_VERIFY(driver.workspace().treePanel().isVisible());
            QCoreApplication::processEvents();
            const QSize least = driver.window().minimumSizeHint();
            QCOMPARE(least.boundedTo({1366, 700}), least);
        }
    }

    static void thePanelsTabsKeepTheirTitlesWhole() {
        Driver driver;
        driver.trigger("layout-teach");
        QCoreApplication::processEvents();
        QList<QTabBar*> bars =
            driver.workspace().findChild<QMainWindow*>()->findChildren<QTabBar*>(Qt::FindDirectChildrenOnly);
        bars.removeIf([](const QTabBar* bar) { return !bar->isVisible(); });
        QVERIFY(!bars.isEmpty());
        for (const QTabBar* bar : std::as_const(bars)) {
            QCOMPARE(bar->elideMode(), Qt::ElideNone);
        }
    }

    static void aLayoutKeepsTheUsersChangesUntilItIsReset() {
        Driver driver;
        const auto showsStack = [&] { return driver.workspace().panel<StackPanel>().isVisible(); };
        QVERIFY(!showsStack());
        driver.trigger("show-stack");
        driver.open("one.bnf", "S -> a");
        driver.open("two.bnf", "S -> a");
        QVERIFY(showsStack());
        driver.restart();
        QTRY_VERIFY(showsStack());
        driver.trigger("resetLayout");
        QTRY_VERIFY(!showsStack());
    }

    static void theKeyboardReachesEveryPanel() {
        Driver driver;
        for (QAction* command : driver.workspace().panelCommands()) {
            command->trigger();
            const QByteArray dock = command->objectName().section(u'-', 1).toUtf8() + "-dock";
            QVERIFY2(driver.find<QDockWidget>(dock.constData()).isAncestorOf(QApplication::focusWidget()),
                     dock.constData());
        }
        driver.trigger("show-input");
        driver.trigger("show-grammar");
        QTest::keyClick(&driver.window(), Qt::Key_F6, Qt::ControlModifier);
        QVERIFY(driver.inputEditor().hasFocus());
    }

    static void noTwoCommandsShareAShortcut() {
        Driver driver;
        QSet<QKeySequence> taken;
        for (const QAction* command : commandsIn(*driver.window().menuBar())) {
            for (const QKeySequence& keys : command->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
    }

    static void everyViewAndButtonHasAName() {
        Driver driver;
        for (const QAbstractScrollArea* view : driver.window().findChildren<QAbstractScrollArea*>()) {
            const bool isPart = view->inherits("QHeaderView") || view->window() != &driver.window();
            QVERIFY2(isPart || !view->accessibleName().isEmpty(), view->metaObject()->className());
        }
        for (const QAbstractButton* button : driver.window().findChildren<QAbstractButton*>()) {
            QVERIFY2(!button->isVisible() || !button->text().isEmpty() || !button->accessibleName().isEmpty(),
                     qPrintable(button->objectName()));
        }
    }

    static void themeAndTextSizeApplyAndLast() {
        Driver driver;
        const int height = driver.grammarEditor().fontMetrics().height();
        driver.trigger("theme-dark");
        driver.trigger("largerText");
        driver.trigger("largerText");
        QTRY_VERIFY(driver.grammarEditor().fontMetrics().height() > height);
        driver.restart();
        QVERIFY(driver.find<QAction>("theme-dark").isChecked());
        QVERIFY(driver.grammarEditor().palette().base().color().lightness() < 128);
        QVERIFY(driver.grammarEditor().fontMetrics().height() > height);
        driver.trigger("theme-system");
        driver.trigger("normalText");
        QTRY_COMPARE(driver.grammarEditor().fontMetrics().height(), height);
    }

    static void workCanBeStoppedAndResumed() {
        Driver driver;
        driver.session().setAlgorithm(Algorithm::CanonicalLr);
        driver.trigger("stopWork");
        driver.settle();
        QVERIFY(driver.text("summary").startsWith(u"Stopped"));
        QCOMPARE(driver.session().compilation()->method.algorithm, Algorithm::Ielr);
        driver.trigger("stopWork");
        driver.settle();
        QVERIFY(driver.text("summary").startsWith(u"LR(1)"));
    }
};

PW_TEST(ShellTest)

} // namespace pw::test

#include "shell_test.moc"
