#include "support/grammars.h"
#include "support/programs.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

namespace pw::test {

/// Random grammars, beside the real Bison.
class BisonTest : public QObject {
    Q_OBJECT

    static QString counts(qsizetype states, uint32_t shiftReduce, uint32_t reduceReduce) {
        return QString("%1 states, %2 shift/reduce, %3 reduce/reduce")
            .arg(states)
            .arg(shiftReduce)
            .arg(reduceReduce);
    }

    QString countsOfBison(const std::string& text) const {
        m_workspace.write("g.y", text);
        // The report is written before m4 runs, which takes most of Bison's time.
        const Finished bison = m_workspace.run("env", {"LC_ALL=C", "M4=true", "bison", "-v", "g.y"});
        const QString report = toQString(fileText(m_workspace.path("g.output")));
        QFile::remove(m_workspace.path("g.output"));
        const auto conflicts = [&](const QString& kind) {
            return QRegularExpression("(\\d+) " + kind + "/reduce conflict")
                .match(bison.error)
                .captured(1)
                .toUInt();
        };
        return counts(report.count(QRegularExpression("\nState \\d+\n")), conflicts("shift"),
                      conflicts("reduce"));
    }

    Workspace m_workspace;

private slots:
    void countsAgree_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<uint32_t>("count");
        QTest::newRow("lalr") << "lalr" << 150U;
        QTest::newRow("ielr") << "ielr" << 500U;
        QTest::newRow("lr1") << "canonical-lr" << 100U;
    }

    void countsAgree() {
        if (!isInstalled("bison")) {
            QSKIP("Bison is not installed.");
        }
        QFETCH(QString, type);
        QFETCH(uint32_t, count);
        for (uint32_t seed = 0; seed < rounds(count); ++seed) {
            const std::string text = "%define lr.type " + type.toStdString() + '\n' +
                                     RandomGrammar::make(seed, seed % 4 != 0).yaccText();
            const Compiled compiled = compileText(Format::Yacc, text);
            const Resolution& found = compiled->lr->resolution;
            QCOMPARE(toQString(text) +
                         counts(found.stateCount, found.shiftReduceCount, found.reduceReduceCount),
                     toQString(text) + countsOfBison(text));
        }
    }
};

PW_TEST(BisonTest)

} // namespace pw::test

#include "bison_test.moc"
