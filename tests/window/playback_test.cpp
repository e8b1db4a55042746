#include "editor/large_text_view.h"
#include "graphs/diagram_view.h"
#include "panels/automaton_panel.h"
#include "panels/notice.h"
#include "panels/stack_model.h"
#include "support/test_main.h"
#include "timeline/forks_panel.h"
#include "timeline/profile_panel.h"
#include "window/driver.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <QTest>

namespace pw::test {
namespace {

constexpr const char* arithmetic = "%token N /[0-9]+/\n%skip / +/\n%left '+'\n%left '*'\n"
                                   "e : e '+' e | e '*' e | N ;\n";

/// The sentence after a command.
QString after(Driver& driver, const char* command) {
    driver.trigger(command);
    driver.settle();
    return driver.text("sentence");
}

QStringList sentences(Driver& driver, Playback::Unit unit) {
    driver.find<QComboBox>("stepUnit").setCurrentIndex(static_cast<int>(unit));
    QStringList all{after(driver, "to-start")};
    while (driver.find<QAction>("step-forward").isEnabled()) {
        all << after(driver, "step-forward");
    }
    return all;
}

void placeCursor(Driver& driver, uint32_t offset) {
    driver.inputEditor().setTextCursor(driver.inputEditor().cursorOver({offset, offset}));
    driver.settle();
}

void addBreakpoint(Driver& driver, Breakpoint::Kind kind, const QString& subject) {
    driver.trigger("addBreakpoint");
    driver.find<QComboBox>("breakpointKind").setCurrentIndex(static_cast<int>(kind));
    auto& field = driver.find<QLineEdit>("breakpointSubject");
    field.setText(subject);
    QTest::keyClick(&field, Qt::Key_Return);
}

} // namespace

#define VERIFY_HAS(text, part)                                                                               \
    if (const QString whole = text;                                                                          \
        !QTest::qVerify(whole.contains(part), #part, qPrintable(whole), __FILE__, __LINE__))                 \
    return

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    static void saysWhyPrecedenceDecides() {
        Driver driver;
        driver.open("a.pwg", arithmetic, "1+2*3+4");
        const QString all = sentences(driver, Playback::Unit::Action).join(u'\n');
        QVERIFY(!all.contains(u"\nread"));
        QCOMPARE(all.count(u"because '*' binds tighter than '+'"), 2);
        QCOMPARE(all.count(u"because '+' groups to the left"), 1);
    }

    static void everyUnitStepsBackThroughTheSamePlaces() {
        Driver driver;
        driver.open("a.pwg", arithmetic, "12 + 3");
        for (const auto unit : {Playback::Unit::Character, Playback::Unit::Token, Playback::Unit::Action}) {
            QStringList forwards = sentences(driver, unit);
            QCOMPARE(forwards.filter(u"the lexer goes"_qs).size(), unit == Playback::Unit::Character ? 6 : 0);
            for (forwards.removeLast(); !forwards.isEmpty();) {
                QCOMPARE(after(driver, "step-back"), forwards.takeLast());
            }
        }
    }

    static void stepsOverAndOutOfRules() {
        Driver driver;
        driver.open("a.bnf", "S -> x A y\nA -> a b\n", "xaby");
        placeCursor(driver, 1);
        VERIFY_HAS(after(driver, "to-cursor"), u"read a");
        VERIFY_HAS(after(driver, "step-over"), u"reduce A");
        VERIFY_HAS(after(driver, "step-back-over"), u"shift x");
        VERIFY_HAS(after(driver, "step-out"), u"reduce S");

        driver.session().setAlgorithm(Algorithm::Ll);
        driver.settle();
        driver.trigger("to-cursor");
        VERIFY_HAS(after(driver, "step-over"), u"leave A");
        VERIFY_HAS(after(driver, "step-back-over"), u"match x");
        VERIFY_HAS(after(driver, "step-back-out"), u"enter S");
        VERIFY_HAS(after(driver, "step-out"), u"leave S");
    }

    static void breakpointsAreKeptWithTheGrammar() {
        Driver driver;
        driver.open("a.bnf", "S -> x A y z\nA -> a b\n", "xabyz");
        addBreakpoint(driver, Breakpoint::Kind::Rule, u"A"_qs);
        addBreakpoint(driver, Breakpoint::Kind::State, u"1"_qs);
        placeCursor(driver, 4);
        driver.trigger("toggleBreakpoint");
        const std::vector<Breakpoint> before = driver.workspace().playback().breakpoints();
        QCOMPARE(before.size(), 3);
        driver.restart();
        QVERIFY(driver.workspace().playback().breakpoints() == before);
    }

    static void stopsInAStateOfATopDownParser() {
        Driver driver;
        driver.open("a.bnf", "S -> a A a\nA -> b | c\n", "aca");
        driver.session().setAlgorithm(Algorithm::Ll);
        driver.settle();
        const Diagram& diagram = driver.workspace().automatonPanel().view().diagram();
        // The second `a`, by the number that its box shows.
        addBreakpoint(driver, Breakpoint::Kind::State,
                      QString::fromStdString(diagram.shapes.at(3).texts.back().text));
        driver.trigger("to-start");
        after(driver, "run-forward");
        const Step& step = driver.session().results()->run.timeline[driver.workspace().playback().step()];
        QVERIFY(step.kind == Step::Kind::Match && step.span.begin == 2);
    }

    static void explainsAContextualTokenUnderGlrAndRepairs_data() {
        QTest::addColumn<Algorithm>("algorithm");
        QTest::addColumn<QByteArray>("input");
        QTest::newRow("GLR") << Algorithm::Glr << "if if;"_qba;
        QTest::newRow("repairs") << Algorithm::Lalr << "if if"_qba;
    }

    static void explainsAContextualTokenUnderGlrAndRepairs() {
        QFETCH(Algorithm, algorithm);
        QFETCH(QByteArray, input);
        Driver driver;
        driver.open("a.ebnf",
                    "S ::= 'if' Name ';' EOF\nWS ::= Blank /* ws: definition */\n<?TOKENS?>\n"
                    "Name ::= [a-z]+\nBlank ::= ' '+\nEOF ::= $\n",
                    input);
        driver.session().setAlgorithm(algorithm);
        driver.session().setInputOptions({.repairs = true});
        driver.settle();
        driver.trigger("explainToken");
        placeCursor(driver, 4);
        QCOMPARE(driver.column("candidates", 0), (QStringList{u"Name"_qs, u"'if'"_qs}));
        placeCursor(driver, 1);
        QCOMPARE(driver.column("candidates", 0).value(0), u"'if'");
    }

    static void stopsAtBreakpointsInBothDirections() {
        Driver driver;
        driver.open("a.bnf", "S -> x A y z\nA -> a b\n", "xabyz");
        addBreakpoint(driver, Breakpoint::Kind::Rule, u"A"_qs);
        addBreakpoint(driver, Breakpoint::Kind::Token, u"b"_qs);
        addBreakpoint(driver, Breakpoint::Kind::State, u"1"_qs);
        addBreakpoint(driver, Breakpoint::Kind::Rule, u"absent"_qs);
        placeCursor(driver, 4);
        driver.trigger("toggleBreakpoint");
        placeCursor(driver, 0);
        QTest::keyClick(&driver.inputEditor(), Qt::Key_Space);
        driver.settle();
        QCOMPARE(driver.column("breakpoints", 1), (QStringList{u"A"_qs, u"b"_qs, u"1"_qs, u"1:6"_qs}));
        QStringList stops{u"read b"_qs, u"reduce A"_qs, u"read z"_qs, u"go to state 1,"_qs};
        driver.trigger("to-start");
        for (const QString& stop : stops) {
            VERIFY_HAS(after(driver, "run-forward"), stop);
        }
        VERIFY_HAS(after(driver, "run-forward"), u"accept");
        while (!stops.isEmpty()) {
            VERIFY_HAS(after(driver, "run-back"), stops.takeLast());
        }
        driver.find<QComboBox>("speed").setCurrentIndex(4);
        driver.trigger("play");
        QTRY_VERIFY(!driver.workspace().playback().isPlaying());
        VERIFY_HAS(driver.text("sentence"), u"reduce A");

        auto& list = driver.find<QAbstractItemView>("breakpoints");
        list.setCurrentIndex(list.model()->index(1, 0));
        driver.trigger("removeBreakpoint");
        QCOMPARE(driver.column("breakpoints", 1), (QStringList{u"A"_qs, u"1"_qs, u"1:6"_qs}));
    }

    static void showsWhyAKeywordBecameAName() {
        Driver driver;
        driver.open("a.pwg", "%token NAME /[a-z]+/\n%token IF /if/\n%skip / +/\ns : IF NAME ;\n", "if x");
        driver.trigger("explainToken");
        placeCursor(driver, 1);
        VERIFY_HAS(driver.text("lexerVerdict"), u"IF matches just as much, but NAME is written first");
        driver.find<QComboBox>("stepUnit").setCurrentIndex(static_cast<int>(Playback::Unit::Character));
        driver.trigger("to-start");
        VERIFY_HAS(after(driver, "step-forward"), u"read \"i\"");
        QCOMPARE(driver.column("candidates", 0), (QStringList{u"NAME"_qs, u"IF"_qs}));
        VERIFY_HAS(driver.text("lexerVerdict"), u"still alive: 2");
        VERIFY_HAS(after(driver, "to-error"), u"because state 0 has no action on NAME");
    }

    static void profilesWhatBacktrackingWastes() {
        Driver driver;
        driver.workspace().panel<ProfilePanel>().present();
        driver.open("a.bnf", "S -> A x | A y\nA -> a b\n", "aby");
        QCOMPARE(driver.column("profile", 1), (QStringList{u"1"_qs, u"1"_qs}));
        driver.session().setAlgorithm(Algorithm::Peg);
        driver.settle();
        QCOMPARE(driver.column("profile", 0), (QStringList{u"A"_qs, u"S"_qs}));
        // A is entered, matches, reads, matches and is left. Then S reads the token that does not fit.
        QCOMPARE(driver.column("profile", 6), (QStringList{u"5"_qs, u"1"_qs}));
        QCOMPARE(driver.column("profile", 5), (QStringList{u"0"_qs, u"6"_qs}));
    }

    static void listsForksAndMerges() {
        Driver driver;
        driver.workspace().panel<ForksPanel>().present();
        driver.open("a.bnf", "E -> E + E | n\n", "n+n+n");
        driver.session().setAlgorithm(Algorithm::Glr);
        driver.settle();
        const QStringList events = driver.column("forks", 1);
        VERIFY_HAS(events.join(u'\n'), u"merge: ");
        driver.trigger("to-start");
        QCOMPARE(after(driver, "next-fork"), events.front());
    }

    static void marksRepairs() {
        Driver driver;
        driver.open("a.bnf", "S -> a b c d e f g\n", "a c d e f f g");
        QVERIFY(driver.text("term").isEmpty());
        driver.trigger("repairErrors");
        driver.settle();
        QVERIFY(!driver.text("term").isEmpty());
        VERIFY_HAS(after(driver, "to-error"), u"error: unexpected c");
        driver.workspace().playback().advance(Direction::Forward);
        VERIFY_HAS(driver.text("sentence"), u"read b, because a repair put it there");
        VERIFY_HAS(after(driver, "to-error"), u"error: unexpected f");
        VERIFY_HAS(driver.find<Notice>("inputError").message(), u"(2 of 2)");
        VERIFY_HAS(driver.find<Notice>("treeNotice").message(), u"errors");
        VERIFY_HAS(after(driver, "to-error"), u"error: unexpected c");
        driver.trigger("repairErrors");
        driver.settle();
        QVERIFY(driver.text("term").isEmpty());
    }

    static void recordsAgainPastTheCap() {
        Driver driver;
        driver.open("a.y", "%%\nlist: %empty | list 'x';\n",
                    QByteArray("x       ").repeated(1'300'000) + '?');
        driver.trigger("repairErrors");
        driver.settle();
        const Playback& playback = driver.workspace().playback();
        QVERIFY(playback.number() > limits::timelineSteps);
        VERIFY_HAS(driver.text("sentence"), u"error");
        driver.find<QSlider>("timeline").setValue(3);
        driver.settle();
        QCOMPARE(playback.number(), 3U);
        QCOMPARE(driver.column("stack", StackModel::SymbolColumn), (QStringList{u"'x'"_qs, u"list"_qs, {}}));
        VERIFY_HAS(after(driver, "to-error"), u"error");
    }

    static void includesFilesBesideTheInput() {
        Driver driver;
        driver.write("part", "b\n ; c");
        driver.open("g.tmeta",
                    "TLexer.withRules([R(\"[a-z]+\", Store, \"w\"), S(\";\", Store, \"semi\"),\n"
                    "R(\"#<[^>]*>\", Incl, \"<>\")])\n"
                    "Field grammar:TMap { All = \"%w* %semi : @ - ^\" }\n",
                    "a #<part>");
        VERIFY_HAS(driver.text("term"), u"b");
        VERIFY_HAS(driver.find<Notice>("inputError").message(), u"part:2:4: ");
        VERIFY_HAS(sentences(driver, Playback::Unit::Character).join(u'\n'), u"read \"b\": the lexer goes");
        driver.typeInput(u"a #<absent>"_qs);
        VERIFY_HAS(driver.find<Notice>("inputError").message(), u"1:3: ");
    }

    static void takesATokenList() {
        Driver driver;
        driver.open("a.bnf", "S -> a a\n",
                    R"([{"terminal": "a", "line": 7, "col": 2, "resource": "x", "source_string": "YQ=="}])");
        driver.trigger("readTokenList");
        driver.settle();
        VERIFY_HAS(driver.find<Notice>("inputError").message(), u"7:");
        QVERIFY(driver.find<LargeTextView>("parsedText").isVisible());
        VERIFY_HAS(sentences(driver, Playback::Unit::Character).join(u'\n'), u"shift a");
    }
};

PW_TEST(PlaybackTest)

} // namespace pw::test

#include "playback_test.moc"
