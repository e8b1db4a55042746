#include "support/grammars.h"
#include "support/programs.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {

/// In the tour, a command after `$` is followed by lines of its output, with `...` for what is left out.
class TourTest : public QObject {
    Q_OBJECT

private slots:
    static void everyCommandPrintsWhatIsShown() {
        const Workspace home;
        const QStringList setting{
            "--chdir=" PARSEWRIGHT_SOURCE_DIR "/resources/examples", "HOME=" + home.path({}),
            "PATH=" + QFileInfo(PARSEWRIGHT_CLI).path() + ':' + qEnvironmentVariable("PATH")};
        const QString tour = toQString(fileText(PARSEWRIGHT_SOURCE_DIR "/docs/tour.md"));
        int commands = 0;
        for (const QRegularExpressionMatch& example :
             QRegularExpression("    \\$ (.*)\n((?:    [^$].*\n)*)").globalMatch(tour)) {
            const Finished finished = home.run("env", setting + QStringList{"sh", "-c", example.captured(1)});
            const QStringList printed = (finished.out + finished.error).split('\n');
            for (const QString& line : example.captured(2).split('\n', Qt::SkipEmptyParts)) {
                QVERIFY2(line.trimmed() == "..." || printed.contains(line.mid(4)),
                         qPrintable(printed.join('\n')));
            }
            ++commands;
        }
        QCOMPARE(commands, tour.count("    $ "));
    }
};

PW_TEST(TourTest)

} // namespace pw::test

#include "tour_test.moc"
