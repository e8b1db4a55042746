#include "driver.h"
#include "shell/manual_window.h"
#include "support/test_main.h"

#include <QDir>
#include <QScrollBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

namespace pw::test {

class ManualTest : public QObject {
    Q_OBJECT

    struct Page {
        QSet<QString> anchors;
        QList<QUrl> links;
    };

    static Page pageIn(const QTextBrowser& browser) {
        Page page;
        for (const QTextFormat& format : browser.document()->allFormats()) {
            const QTextCharFormat characters = format.toCharFormat();
            for (const QString& name : characters.anchorNames()) {
                page.anchors << name;
            }
            if (const QUrl link(characters.anchorHref()); !link.isEmpty() && link.isRelative()) {
                page.links << browser.source().resolved(link);
            }
        }
        return page;
    }

private slots:
    static void theContentsListEveryPageAndEveryLinkLeadsSomewhere() {
        Driver driver;
        driver.trigger("manual");
        auto* browser = driver.window().findChild<ManualWindow*>()->findChild<QTextBrowser*>();
        const Page contents = pageIn(*browser);
        QMap<QString, Page> pages;
        QStringList faults;
        for (const QString& name : QDir(":/docs").entryList({"*.md"})) {
            const QUrl url("qrc:/docs/" + name);
            browser->setSource(url);
            pages[url.path()] = pageIn(*browser);
            if (name != "README.md" && !contents.links.contains(url)) {
                faults << name + " is not in the contents";
            }
        }
        for (const auto& [path, page] : pages.asKeyValueRange()) {
            for (const QUrl& link : page.links) {
                if (!pages.contains(link.path()) ||
                    (link.hasFragment() && !pages.value(link.path()).anchors.contains(link.fragment()))) {
                    faults << path + " links to " + link.toString();
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));

        browser->setSource(QUrl("qrc:/docs/pwg.md#host-code"));
        QTRY_VERIFY(browser->verticalScrollBar()->value() > browser->verticalScrollBar()->maximum() / 2);
    }
};

PW_TEST(ManualTest)

} // namespace pw::test

#include "manual_test.moc"
