#include "base/limits.h"
#include "lexer/determinize.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "text/utf8.h"

#include <QTest>

#include <map>
#include <random>

namespace pw::test {

class LexerTest : public QObject {
    Q_OBJECT

    static PatternId randomPattern(Patterns& patterns, std::mt19937& random, int depth) {
        const uint32_t kind = depth == 0 ? 0 : random() % 4;
        if (kind == 0) {
            const char32_t first = 'a' + (random() % 3);
            return patterns.character({first, static_cast<char32_t>(first + (random() % 2))});
        }
        const PatternId part = randomPattern(patterns, random, depth - 1);
        if (kind == 1) {
            const uint32_t least = random() % 3;
            return patterns.repeat(part, least,
                                   random() % 2 == 0 ? Pattern::unbounded : least + (random() % 3));
        }
        const PatternId other = randomPattern(patterns, random, depth - 1);
        return kind == 2 ? patterns.sequence({part, other}) : patterns.choice({part, other});
    }

    /// Moore's algorithm.
    static size_t distinguishableStates(const Dfa& dfa) {
        std::vector<uint32_t> groups = dfa.winner;
        for (size_t count = 0;;) {
            std::map<std::vector<uint32_t>, uint32_t> numbers;
            std::vector<uint32_t> next;
            for (uint32_t state = 0; state < dfa.stateCount(); ++state) {
                std::vector<uint32_t> signature{groups[state]};
                for (uint32_t byteClass = 0; byteClass < dfa.classCount; ++byteClass) {
                    signature.push_back(groups[dfa.target(state, byteClass)]);
                }
                next.push_back(numbers.try_emplace(signature, numbers.size()).first->second);
            }
            if (std::exchange(count, numbers.size()) == numbers.size()) {
                return count;
            }
            groups = next;
        }
    }

    static bool matches(const Dfa& dfa, std::string_view text) {
        uint32_t state = dfa.starts[0];
        for (const char byte : text) {
            state = dfa.target(state, dfa.classOf[static_cast<uint8_t>(byte)]);
        }
        return dfa.winner[state] != Dfa::noRule;
    }

private slots:
    void automataAreMinimal() {
        for (uint32_t seed = 0; seed < rounds(300); ++seed) {
            std::mt19937 random(seed);
            LexerSpec lexer;
            for (int rule = 0; rule < 3; ++rule) {
                lexer.rules.push_back({.pattern = randomPattern(lexer.patterns, random, 4)});
            }
            const Dfa dfa = buildDfa(lexer, {});
            QCOMPARE(distinguishableStates(dfa), dfa.stateCount());
        }
    }

    void aClassMatchesExactlyTheUtf8OfItsMembers() {
        std::mt19937 random(1);
        CharSet set(0xD000, 0xE100);
        for (int range = 0; range < 300; ++range) {
            const char32_t first = random() % (range % 2 == 0 ? 0x1000 : 0x10F000);
            set.add(first, first + (random() % (range % 2 == 0 ? 9 : 3000)));
        }
        LexerSpec lexer;
        lexer.rules.push_back({.pattern = lexer.patterns.character(set)});
        const Dfa dfa = buildDfa(lexer, {});
        for (char32_t character = 0; character <= lastCodePoint; ++character) {
            std::string text;
            appendUtf8(text, character);
            if (character < 0xD800 || character > 0xDFFF) {
                QCOMPARE(matches(dfa, text), set.contains(character));
            }
        }
        QVERIFY(!matches(dfa, "\xED\xA0\x80"));
    }

    void aTokenThatCanBeEmptyNeverLoops() {
        QCOMPARE(outcomeOf("%token A /a*/\n%skip / */\ns : A* ;", "aa b"),
                 "3: no token matches \"b\"; expected A, end of input");
    }

    void errorsHoldWholeCharacters() {
        const Parser parser(compileText(Format::Pwg, "s : '😁' '=' 'x' ;"));
        QCOMPARE(parser.parse("😀=x").error.value().span, (Span{0, 4}));
    }

    void aStrayByteIsNamed() {
        QCOMPARE(outcomeOf("%token S /<[^>]*>/\ns : S ;", "<caf\xE9>"),
                 "4: the byte 0xe9 is not valid UTF-8; save the input as UTF-8");
    }

    void overshootingScansGiveTheLongestMatches() {
        const Parser parser(compileText(
            Format::Pwg, "%token A /a/\n%token B /(aa)*b/\n%token C /a*ca*d/\ns : (A | B | C | 'c')* ;"));
        const std::string run(1'000'000, 'a');
        QCOMPARE(parser.tokenize(run).tokens.size(), run.size());
        QCOMPARE(parser.tokenize(run + "ab").tokens.size(), 2);
        QCOMPARE(parser.tokenize(run + "c" + run + "c" + run + "d").tokens.size(), run.size() + 2);
    }

    void tokensWithoutALexerStandForTheirSpellings() {
        const Parser parser(compileText(Format::Yacc, "%token id\n%%\ns: id '+' id '\\n';"));
        QCOMPARE(outcomeOf(parser, "id+id\n"), outcomeOf(parser, " id + id \n"));
        QVERIFY(!parser.parse("id+id\n").error);
    }

    void spellingsPastTheLimitAreRefused() {
        const Compiled compiled =
            compileText(Format::Yacc, "%token " + std::string(limits::dfaStates, 'a') + "\n%%\ns: 'x';");
        QVERIFY(problemsOf(*compiled).contains("lexer-too-large"));
        QVERIFY(compiled->analysis() == nullptr);
    }

    void takingTheEndOfInputInALoopEnds() {
        const Parser parser(compileText(Format::Yacc, "%token END 0\n%%\ns: 'a' t; t: END t | 'b';"));
        QCOMPARE(parser.parse("a").error.value().problem->code, "endless-run");
    }
};

PW_TEST(LexerTest)

} // namespace pw::test

#include "lexer_test.moc"
