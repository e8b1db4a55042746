#include "explain/explaining.h"
#include "explain/explanation_wording.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QTest>

namespace pw::test {

class ConflictsTest : public QObject {
    Q_OBJECT

private slots:
    void danglingElseHasOneInputWithTwoTrees() {
        const Explained explained(Format::Pwg, "%token ID /[a-z]+/\n%skip / /\n"
                                               "s : 'if' ID 'then' s | 'if' ID 'then' s 'else' s | ID ;");
        QCOMPARE(explained.conflicts.size(), 1U);
        const ExplainedConflict& conflict = explained.conflicts[0];
        const LoweredGrammar& grammar = explained.compiled->lr->grammar;
        QCOMPARE(conflict.kind, ConflictKind::Ambiguity);
        QCOMPARE(explained.groups[0].cause, ConflictGroup::Cause::DanglingTail);
        QCOMPARE(namesOf(grammar, conflict.way), "'if' ID 'then' s");
        QCOMPARE(conflict.items.size(), 2U);
        QCOMPARE(conflict.arrival->text, "if a then a else");
        QCOMPARE(inputsOf(conflict), QStringList(2, "if a then if a then a • else a"));
        const auto depthOfElse = [&](const Reading& reading) {
            return std::ranges::find(reading.outline, conflict.token, &OutlineNode::symbol)->depth;
        };
        QCOMPARE(depthOfElse(conflict.readings[0]), 2U);
        QCOMPARE(depthOfElse(conflict.readings[1]), 1U);
    }

    void kinds_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QStringList>("inputs");
        QTest::newRow("at the end") << "s: a | b; a: 'x'; b: 'x';" << "ambiguity"
                                    << QStringList{"x •", "x •"};
        QTest::newRow("empty") << "s: a | b; a: ; b: ;" << "ambiguity" << QStringList{"•", "•"};
        QTest::newRow("merged") << "s: 'a' p 'c' | 'a' q 'd' | 'b' q 'c' | 'b' p 'd'; p: 'x'; q: 'x';"
                                << "merging" << QStringList{"ax • c", "bx • c"};
        QTest::newRow("three tokens") << "s: p 'y' 'y' 'c' | q 'y' 'y' 'd'; p: 'x'; q: 'x';" << "lookahead"
                                      << QStringList{"x • yyc", "x • yyd"};
        QTest::newRow("unbounded") << "s: p l 'c' | q l 'd'; p: 'x'; q: 'x'; l: 'y' | l 'y';"
                                   << "undecided" << QStringList{"x • yc", "x • yd"};
    }

    void kinds() {
        QFETCH(QString, rules);
        const Explained explained(Format::Yacc, "%%\n" + rules.toStdString());
        QTEST(toQString(nameOf(explained.conflicts.at(0).kind)), "kind");
        QTEST(inputsOf(explained.conflicts[0]), "inputs");
    }

    void saysHowMuchLookaheadItTakes() {
        const Explained explained(Format::Yacc, "%%\ns: p 'y' 'y' 'c' | q 'y' 'y' 'd'; p: 'x'; q: 'x';");
        const ConflictFix& fix = explained.groups.at(0).fixes.at(0);
        QVERIFY(fix.method == Method({Algorithm::Lalr, 3}));
        QCOMPARE(effectsOf(fix), QStringList{"Then accepted: xyyd"});
    }

    void examplesAreTextForTheGrammarsOwnLexer() {
        const Explained explained(Format::Pwg, R"(
            %token HEX /0x[0-9A-F]{2}/
            %token WORD /[é-ü]+/
            %skip /\n/
            e : e HEX e | WORD ;)");
        const SpelledInput& example = explained.conflicts.at(0).readings.at(0).example;
        QVERIFY(example.isInput);
        QCOMPARE(Parser(explained.compiled).tokenize(example.text).tokens.size(), 5U);
        QVERIFY(!Parser(explained.compiled).recognize(example.text).error);
    }

    void examplesPassThroughLexerModes() {
        const Compiled compiled = compile({.format = Format::Yacc,
                                           .grammar = {"g.y", "%token A B\n%%\ne: e B e | A;"},
                                           .lexer = SourceFile{"g.l", "%x IN\n%%\n\"<\" BEGIN(IN);\n"
                                                                      "<IN>b { BEGIN(INITIAL); return B; }\n"
                                                                      "a return A;\n[ ] ;\n"}});
        const Explained explained(compiled);
        QCOMPARE(explained.conflicts.at(0).readings.at(0).example.text, "a <b a <b a");
    }

    void saysSoWhenNoTextGivesTheTokens() {
        const Explained explained(Format::Yacc, "%%\ns: a error | b error; a: 'x'; b: 'x';");
        const SpelledInput& example = explained.conflicts.at(0).readings.at(0).example;
        QCOMPARE(example.text, "x error");
        QVERIFY(!example.isInput);
    }

    void givesUpOnExamplesOfExponentialLength() {
        std::string text = "%%\ns: s s | r0;\n";
        for (int level = 0; level < 60; ++level) {
            const std::string next = " r" + std::to_string(level + 1);
            text.append("r" + std::to_string(level) + ":").append(next).append(next).append(";\n");
        }
        const Explained explained(Format::Yacc, text + "r60: 'x';");
        QCOMPARE(explained.conflicts.at(0).kind, ConflictKind::Undecided);
        QVERIFY(explained.conflicts[0].readings.empty());
    }

    void canBeCancelled() {
        Cancellation cancellation;
        cancellation.request();
        const Compiled compiled = compileText(Format::Yacc, "%%\ne: e e | 'x';");
        QVERIFY_THROWS_EXCEPTION(Cancelled, explainConflicts(compiled, cancellation));
    }

    void awkReadsAsAFewCauses() {
        PW_NEED_CORPUS();
        const Explained explained(compileFile(corpusPath("yacc/awk.y")));
        const Parser parser(explained.compiled);
        QCOMPARE(explained.conflicts.size(), 129U);
        QVERIFY(explained.groups.size() <= 8);
        QCOMPARE(std::ranges::count(explained.conflicts, ConflictKind::Ambiguity, &ExplainedConflict::kind),
                 127);
        for (const ExplainedConflict& conflict : explained.conflicts) {
            QVERIFY(conflict.isReached);
            QCOMPARE(conflict.readings.size(), 2U);
            QVERIFY2(!parser.recognize(conflict.readings[0].example.text).error,
                     qPrintable(inputsOf(conflict)[0]));
        }
    }

    void warnsOfInputThatMergingLoses() {
        const std::string grammar = "%left 'a'\n%%\ns: 'a' x 'a' | 'b' x 'b';\nx: 'a' | 'a' 'a';";
        QCOMPARE(lostInputs(*compileText(Format::Yacc, grammar)), std::vector<std::string>{"baab"});
        QCOMPARE(lostInputs(*compileText(Format::Yacc, grammar, Algorithm::Slr)).size(), 1U);
        QVERIFY(lostInputs(*compileText(Format::Yacc, grammar, Algorithm::Ielr)).empty());
    }

    void witnessesInRealGrammarsAreLost() {
        PW_NEED_CORPUS();
        for (const char* name : {"yacc/awk.y", "yacc/postgres.y"}) {
            const Compiled lalr = compileFile(corpusPath(name));
            const std::string witness = lostInputs(*lalr).at(0);
            QVERIFY(Parser(lalr).recognize(witness).error);
            QVERIFY(!Parser(compileFile(corpusPath(name), Algorithm::Ielr)).recognize(witness).error);
        }
    }
};

PW_TEST(ConflictsTest)

} // namespace pw::test

#include "conflicts_test.moc"
