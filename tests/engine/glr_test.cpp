#include "diagnostics/wording.h"
#include "output/reading_notes.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"

#include <QTest>

#include <map>
#include <utility>

namespace pw::test {

class GlrTest : public QObject {
    Q_OBJECT

    static Parser glr(Format format, std::string text) {
        return Parser(compileText(format, std::move(text), Algorithm::Glr));
    }

    /// The number of trees of each short sentence of each symbol, up to 2.
    static std::map<std::string, int> treeCounts(const RandomGrammar& grammar, size_t longest) {
        using Counts = std::map<std::string, int>;
        std::map<char, Counts> now;
        for (std::map<char, Counts> before{{'?', {}}}; now != before;) {
            before = std::exchange(now, {});
            for (const char token : grammar.tokens) {
                now[token][{token}] = 1;
            }
            for (const RandomGrammar::Production& production : grammar.productions) {
                Counts heads{{"", 1}};
                for (const char symbol : production.right) {
                    heads = before.contains(symbol) ? product(heads, before[symbol], longest) : Counts();
                }
                for (const auto& [text, count] : heads) {
                    now[production.left][text] = std::min(now[production.left][text] + count, 2);
                }
            }
        }
        return now['A'];
    }

    static std::map<std::string, int> product(const std::map<std::string, int>& heads,
                                              const std::map<std::string, int>& tails, size_t longest) {
        std::map<std::string, int> all;
        for (const auto& [head, headCount] : heads) {
            for (const auto& [tail, tailCount] : tails) {
                if (head.size() + tail.size() <= longest) {
                    all[head + tail] = std::min(all[head + tail] + (headCount * tailCount), 2);
                }
            }
        }
        return all;
    }

    static QStringList readingsOf(const Parser& parser, std::string_view input) {
        Run run = parser.parse(input);
        noteReadings(parser, input, run);
        QStringList readings;
        for (const Remark& note : run.ambiguity.value().notes) {
            readings << messageOf(note).remove('"');
        }
        readings.sort();
        return readings;
    }

private slots:
    void acceptsExactlyTheLanguageAndFindsEveryAmbiguity() {
        for (uint32_t seed = 0; seed < rounds(250); ++seed) {
            const RandomGrammar grammar = RandomGrammar::make(seed, false);
            const Parser parser = glr(Format::Yacc, grammar.yaccText());
            std::map<std::string, int> counts = treeCounts(grammar, 4);
            const std::set<std::string> prefixes = grammar.prefixes(4);
            for (const std::string& input : allStrings(grammar.tokens, 4)) {
                const std::string context = grammar.yaccText() + input;
                const Run run = parser.trace(input);
                QVERIFY2((run.error ? 0 : run.ambiguity ? 2 : 1) == counts[input], context.c_str());
                if (!run.error) {
                    const Tree tree = parser.tree(run, TreeKind::Concrete);
                    QVERIFY2(tree.roots().size() == 1 && tree.span(tree.roots()[0]).size() == input.size(),
                             context.c_str());
                    continue;
                }
                const std::string read = input.substr(0, run.error->span.begin);
                for (const char token : read.size() < 4 ? grammar.tokens : "") {
                    const bool isListed =
                        run.error->arguments[1].find(std::string{'\'', token, '\''}) != std::string::npos;
                    QVERIFY2(isListed == prefixes.contains(read + token), context.c_str());
                }
            }
        }
    }

    void handlesHiddenLeftRecursion() {
        QCOMPARE(outcomeOf(glr(Format::Pwg, "s : e s 'b' | 'x' ; e : ;"), "xbb"),
                 "s(e(), s(e(), s(\"x\"), \"b\"), \"b\")");
    }

    void staysPolynomialWhereTreesAreExponential() {
        const Run run = glr(Format::Pwg, "e : e e | 'a' ;").parse(std::string(150, 'a'));
        QVERIFY(!run.error);
        QVERIFY(run.ambiguity);
    }

    void showsWhereAndHowAnInputIsAmbiguous() {
        const Parser parser = glr(Format::Pwg, "s : 'x' e ; e : l=e '+' r=e -> Add(l, r) | n='n' -> n ;");
        const Run run = parser.trace("x n+n+n");
        QCOMPARE(run.ambiguity.value().span, (Span{2, 7}));
        QCOMPARE(readingsOf(parser, "x n+n+n"), (QStringList{"one reading is e(e(e(n), +, e(n)), +, e(n))",
                                                             "one reading is e(e(n), +, e(e(n), +, e(n)))"}));
        std::set<Step::Kind> kinds;
        for (uint32_t step = 0; step < run.timeline.size(); ++step) {
            kinds.insert(run.timeline[step].kind);
        }
        QVERIFY(kinds.contains(Step::Kind::Fork) && kinds.contains(Step::Kind::Merge));
    }

    void readingsThatGiveOneTreeAreToldApart() {
        const QStringList parts = readingsOf(glr(Format::Pwg, "s : 'a'+ 'a'+ ;"), "aaa");
        QVERIFY2(parts.at(0).endsWith("(1:5) = a, 'a'+ (1:10) = aa") &&
                     parts.at(1).endsWith("(1:5) = aa, 'a'+ (1:10) = a"),
                 qPrintable(parts.join('\n')));
        QCOMPARE(readingsOf(glr(Format::Yacc, "%%\ns: 'a'\n | 'a';"), "a").at(1),
                 "one reading is by s → 'a' on line 3 of the grammar, with the parts 'a' (3:4) = a");
    }

    void aHiddenRuleHasOneNoteForEachReading() {
        QCOMPARE(readingsOf(glr(Format::Pwg, "s : 'x' ('a' | 'a' 'a')+ ;"), "xaaa").size(), 2);
    }

    void aBisonFileGetsItsRanks() {
        const auto outcome = [](const std::string& first, const std::string& second) {
            const std::string rules = "%%\ns: a " + first + " | b " + second + "; a: 'x'; b: 'x';";
            return outcomeOf(Parser(compileText(Format::Yacc, "%glr-parser\n" + rules)), "x");
        };
        QCOMPARE(outcome("%dprec 1", "%dprec 2"), "s(b(\"x\"))");
        QCOMPARE(outcome("%dprec 2", "%dprec 1"), "s(a(\"x\"))");
        QCOMPARE(outcome("%dprec 2", ""), "0: \"x\" is ambiguous: it can be read as s in more than one way");
        QVERIFY(outcome("%merge <f>", "%merge <f>").startsWith("s("));
    }

    void aRankNeverMakesATreeContainItself() {
        QCOMPARE(outcomeOf(glr(Format::Yacc, "%%\ns: s %dprec 2 | 'a' %dprec 1;"), "a"), "s(\"a\")");
    }

    void anEmptyTokenInALoopEnds() {
        const Parser parser =
            glr(Format::Rex, "S ::= A EOF+ | B EOF\nA ::= 'a'\nB ::= 'a'\n<?TOKENS?>\nEOF ::= $");
        QCOMPARE(parser.parse("a").error.value().problem->code, "endless-run");
    }

    void deepInputIsNoTrouble() {
        const Parser parser = glr(Format::Pwg, "s : 'x' s o | a 'y' 'y' | b 'y' 'z' ; o : ; a : ; b : ;");
        QVERIFY(!parser.parse(std::string(200'000, 'x') + "yz").error);
    }
};

PW_TEST(GlrTest)

} // namespace pw::test

#include "glr_test.moc"
