#include "folding.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QRegularExpression>
#include <QTest>

namespace pw::test {

/// In the manual, a block of rules is followed by lines of `input ⟹ outcome`, or of `> expression ⟹ value`.
class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void runsEveryExample() {
        const QString manual = toQString(fileText(PARSEWRIGHT_SOURCE_DIR "/docs/fold.md"));
        int count = 0;
        std::string rules;
        for (const QRegularExpressionMatch& block :
             QRegularExpression("```(\\w+)\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                 .globalMatch(manual)) {
            if (block.captured(1) == "fold") {
                rules = block.captured(2).toStdString();
                QCOMPARE(problemsOf(*Folding("").compile(rules)), "");
                continue;
            }
            for (const QString& line : block.captured(2).split('\n', Qt::SkipEmptyParts)) {
                const std::string given = line.section("⟹", 0, 0).trimmed().toStdString();
                const QString outcome =
                    given.starts_with('>') ? valueOf(rules, given.substr(1)) : Folding(given).outcome(rules);
                QCOMPARE(QString(outcome).replace(QRegularExpression("^(\\d+): "), "error at offset \\1: "),
                         line.section("⟹", 1).trimmed());
                ++count;
            }
        }
        QVERIFY(count > 15);
    }
};

PW_TEST(ManualTest)

} // namespace pw::test

#include "manual_test.moc"
