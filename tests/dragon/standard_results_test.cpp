#include "diagnostics/wording.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "teach/method_comparison.h"
#include "text/qt_strings.h"

#include <QTest>

namespace pw::test {
namespace {

const std::string expressionRules = "E -> E + T | T\nT -> T * F | F\nF -> ( E ) | id\n";
const std::string assignmentRules = "S -> L = R | R\nL -> * R | id\nR -> L\n";
const std::string pairRules = "S -> C C\nC -> c C | d\n";
const std::string mergingRules = "S -> aAd | bBd | aBe | bAe\nA -> c\nB -> c\n";

Compiled textbook(std::string text, Algorithm algorithm = Algorithm::Slr) {
    return compileText(Format::Textbook, std::move(text), algorithm);
}

/// Cells between commas, and rows between bars.
QString cellsOf(const TextTable& table, std::initializer_list<size_t> columns = {}) {
    QStringList rows;
    for (const TextTable::Row& row : table.rows) {
        QStringList cells;
        for (size_t i = 0; i < row.size(); ++i) {
            if (columns.size() == 0 || std::ranges::count(columns, i) > 0) {
                cells << toQString(row[i]);
            }
        }
        rows << cells.join(u',');
    }
    return rows.join(u'|');
}

TextTable movesOf(const Compiled& compiled, std::string_view input) {
    const Parser parser(compiled);
    return traceTextTable(parser, parser.trace(input), input);
}

} // namespace

class StandardResultsTest : public QObject {
    Q_OBJECT

private slots:
    static void theExpressionGrammarHasTheBooksTable() {
        for (const char* first : {"", "E' -> E\n", "E′ → E\r\n", "S -> E $\n"}) {
            const Compiled compiled = textbook(first + expressionRules);
            const TextTable table = actionTextTable(*compiled);
            QCOMPARE(table.header.back(),
                     (TextTable::Row{"State", "+", "*", "(", ")", "id", "$", "E", "T", "F"}));
            QCOMPARE(cellsOf(table),
                     u"0,,,s4,,s5,,1,2,3|1,s6,,,,,acc,,,|2,r2,s7,,r2,,r2,,,|3,r4,r4,,r4,,r4,,,|"
                     "4,,,s4,,s5,,8,2,3|5,r6,r6,,r6,,r6,,,|6,,,s4,,s5,,,9,3|7,,,s4,,s5,,,,10|"
                     "8,s6,,,s11,,,,,|9,r1,s7,,r1,,r1,,,|10,r3,r3,,r3,,r3,,,|11,r5,r5,,r5,,r5,,,");
            QCOMPARE(compiled->lr->resolution.stateCount, 13U);
            QCOMPARE(compiled->lr->grammar.productionText(acceptProduction),
                     first[0] == 'S' ? "S → E" : "E' → E");
        }
    }

    static void aParserStopsAtTheFirstEmptyCell() {
        QCOMPARE(cellsOf(movesOf(textbook(pairRules, Algorithm::CanonicalLr), "c c d"), {1}),
                 u"0|0 3|0 3 3|0 3 3 4");
        QCOMPARE(movesOf(textbook(pairRules, Algorithm::Lalr), "c c d").rows.size(), 7U);
        const Compiled topDown = textbook("E -> T R\nR -> + T R | ε\nT -> id", Algorithm::Ll);
        QCOMPARE(cellsOf(movesOf(topDown, "id id"), {2}), u"E $|T R $|id R $|R $");
        QCOMPARE(cellsOf(movesOf(topDown, "+"), {2}), u"E $");
    }

    static void theReasonForNotLlNamesBothProductions() {
        const auto reasonIn = [](const char* rules) {
            return messageWithNotes(classify(*textbook(rules), {})[0].reasons.at(0), u"; ");
        };
        QCOMPARE(reasonIn("E -> E + id | id"),
                 u"E on id: predict E → E + id, or E → id; both can begin with id");
        QCOMPARE(reasonIn("S -> A a\nA -> a | ε"),
                 u"A on a: predict A → a, or A → ε; A → ε can derive ε, and a is in FOLLOW(A)");
    }

    static void itTakesFourteenSteps() {
        const TextTable moves = movesOf(textbook(expressionRules), "id * id + id\n");
        QCOMPARE(cellsOf(moves, {1}),
                 u"0|0 5|0 3|0 2|0 2 7|0 2 7 5|0 2 7 10|0 2|0 1|0 1 6|0 1 6 5|0 1 6 3|0 1 6 9|0 1");
        QCOMPARE(moves.rows[0], (TextTable::Row{"1", "0", "", "id * id + id $", "shift 5"}));
        QCOMPARE(moves.rows[6], (TextTable::Row{"7", "0 2 7 10", "T * F", "+ id $", "reduce by T → T * F"}));
        QCOMPARE(moves.rows[13], (TextTable::Row{"14", "0 1", "E", "$", "accept"}));
    }

    static void aPredictiveParserMovesAsInTheBook() {
        const Compiled compiled =
            textbook("E -> TE'\nE' -> +TE' | ε\nT -> FT'\nT' -> *FT' | ε\nF -> (E) | id\n", Algorithm::Ll);
        const TextTable moves = movesOf(compiled, "id + id * id");
        QCOMPARE(moves.rows.size(), size_t{17});
        QCOMPARE(moves.rows[0], (TextTable::Row{"1", "", "E $", "id + id * id $", "output E → T E'"}));
        QCOMPARE(moves.rows[4], (TextTable::Row{"5", "id", "T' E' $", "+ id * id $", "output T' → ε"}));
        QCOMPARE(moves.rows[6], (TextTable::Row{"7", "id", "+ T E' $", "+ id * id $", "match +"}));
        QCOMPARE(movesOf(compiled, "id + *").rows.back()[2], "T E' $");
        QCOMPARE(movesOf(compiled, "( id").rows.back()[2], ") T' E' $");
        QCOMPARE(llTextTable(*compiled).rows[1],
                 (TextTable::Row{"E'", "E' → + T E'", "", "", "E' → ε", "", "E' → ε"}));
        QCOMPARE(setTextTable(*compiled).rows[3], (TextTable::Row{"T'", "yes", "{ *, ε }", "{ +, ), $ }"}));
    }

    static void canonicalItemsAreNumberedAsInTheBook() {
        const Compiled compiled = textbook(pairRules, Algorithm::CanonicalLr);
        QCOMPARE(cellsOf(actionTextTable(*compiled)),
                 u"0,s3,s4,,1,2|1,,,acc,,|2,s6,s7,,,5|3,s3,s4,,,8|4,r3,r3,,,|5,,,r1,,|6,s6,s7,,,9|7,,,r3,,|"
                 "8,r2,r2,,,|9,,,r2,,");
        const TextbookView view(*compiled->lr);
        QStringList items;
        for (const ShownItem& item : view.items(initialState)) {
            items << toQString(view.itemText(item, true));
        }
        QCOMPARE(items.join(u"; "), u"S' → • S, $; S → • C C, $; C → • c C, c/d; C → • d, c/d");
    }

    static void onlyAnUnusedPrimedStartIsAnAugmentation() {
        for (const char* text :
             {"S -> A\nA -> a", "S' -> S\nS -> a S' | b", "S' -> S | b\nS -> a", "S -> A $\nA -> $"}) {
            QVERIFY2(textbook(text)->grammar.augmentedStart.empty(), text);
        }
        QCOMPARE(textbook("S -> A $\nA -> $")->lr->grammar.symbols.front().name, "$end");
        QCOMPARE(problemsOf(*textbook("S -> A $\nA -> a")), u"1:8 end-marker");
        QCOMPARE(textbook("<s'> ::= <s>\n<s> ::= a")->grammar.augmentedStart, "<s'>");
    }

    static void unspacedLettersAreNeverSilentlyOneTerminal() {
        QCOMPARE(problemsOf(*textbook("S -> aXb | ab | id")), u"1:6 unsplit-letters, 1:12 unsplit-letters");
    }

    static void classifiesTheStandardGrammars() {
        const auto classesOf = [](const std::string& text) {
            return cellsOf(classificationTextTable(classify(*textbook(text, Algorithm::Ll))), {1, 2});
        };
        QCOMPARE(classesOf(expressionRules), u"no,|no,12|yes,12|yes,12|yes,22");
        QCOMPARE(classesOf(assignmentRules), u"no,|no,10|no,10|yes,10|yes,14");
        QCOMPARE(classesOf(pairRules), u"yes,|yes,7|yes,7|yes,7|yes,10");
        QCOMPARE(classesOf(mergingRules), u"no,|no,13|no,13|no,13|yes,14");
        QCOMPARE(classesOf("S -> S"), u"");
        QCOMPARE(messageWithNotes(classify(*textbook(assignmentRules))[2].reasons.at(0), u"; "),
                 u"state 2 on =: shift for S → L • = R, or reduce by R → L; = is in FOLLOW(R)");
    }

    static void precedenceDoesNotMakeAClass() {
        const auto verdicts = classify(*compileText(Format::Pwg, "%left '+'\ne : e '+' e | 'n' ;"));
        QVERIFY(std::ranges::none_of(verdicts, &ClassVerdict::holds));
        QVERIFY(verdicts.at(3).isSettledByPrecedence);
    }

    static void saysWhichStatesMergeAndWhatThatCreates() {
        const Cancellation never;
        const auto compare = [&](const std::string& text, Algorithm first) {
            return MethodComparison(Classifier(*textbook(text), never), {first, Algorithm::Lalr}).table(true);
        };
        QCOMPARE(cellsOf(compare(pairRules, Algorithm::CanonicalLr), {0, 1, 3}), u"3, 6,3,|4, 7,4,|8, 9,6,");
        QCOMPARE(
            cellsOf(compare(mergingRules, Algorithm::CanonicalLr), {3}),
            u"state 6 on d: reduce by A → c, or by B → c; LALR(1) has this conflict because it merges the "
            "LR(1) states 6, 9");
        QVERIFY(
            cellsOf(compare(assignmentRules, Algorithm::Slr)).endsWith(u"= is no lookahead of R → L here"));
    }

    static void verdictsAgreeWithTheTables() {
        for (uint32_t seed = 0; seed < rounds(150); ++seed) {
            const std::string text = RandomGrammar::make(seed, false).yaccText();
            const Compiled compiled = compileText(Format::Yacc, text);
            for (const ClassVerdict& verdict : classify(*compiled)) {
                const bool isLl = verdict.algorithm == Algorithm::Ll;
                const TextTable table =
                    isLl ? llTextTable(*compiled)
                         : actionTextTable(*compileAsTextbook(*compiled, verdict.algorithm));
                QVERIFY2(verdict.holds == table.conflicts.empty(), text.c_str());
                QVERIFY2(verdict.holds == verdict.reasons.empty(), text.c_str());
                QVERIFY2(isLl || verdict.stateCount == table.rows.size() + 1, text.c_str());
            }
        }
    }
};

PW_TEST(StandardResultsTest)

} // namespace pw::test

#include "standard_results_test.moc"
