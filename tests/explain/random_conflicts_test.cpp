#include "explain/explaining.h"
#include "support/random_grammar.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {

class RandomConflictsTest : public QObject {
    Q_OBJECT

    /// Reads the moves backwards as a rightmost derivation, with the grammar's own strings.
    static std::string derive(const RandomGrammar& grammar, const Derivation& derivation) {
        std::string form = "A";
        for (const Move& move : Derivation(derivation.rbegin(), derivation.rend())) {
            if (!move.production) {
                continue;
            }
            const RandomGrammar::Production& production =
                grammar.productions.at(indexOf(*move.production) - 1);
            const size_t last = form.find_last_of("ABCDEFGHIJ");
            if (last == std::string::npos || form[last] != production.left) {
                return "?";
            }
            form.replace(last, 1, production.right);
        }
        return form;
    }

    /// Whether the runtime is in the conflict's state when its token is next.
    static bool arrives(const Parser& parser, const ExplainedConflict& conflict) {
        const Run run = parser.trace(conflict.arrival->text);
        for (uint32_t step = 0; step < run.timeline.size(); ++step) {
            if (run.timeline[step].state == conflict.state) {
                return true;
            }
        }
        return false;
    }

    static void verifyConsequences(const Parser& before, const Parser& after, const ConflictFix& fix,
                                   const std::string& letters) {
        const auto treeOf = [](const Parser& parser, const std::string& input) {
            const Run run = parser.trace(input);
            QString reductions;
            for (uint32_t step = 0; step < run.timeline.size() && !run.error; ++step) {
                if (run.timeline[step].kind == Step::Kind::Reduce) {
                    reductions += QString::number(run.timeline[step].subject) + ' ';
                }
            }
            return reductions;
        };
        for (const auto& [kind, example] : fix.consequences) {
            using enum Consequence::Kind;
            const QString was = treeOf(before, example.text);
            const QString is = treeOf(after, example.text);
            QCOMPARE(was.isEmpty(), kind == NowAccepted || kind == StillRejected);
            QCOMPARE(is.isEmpty(), kind == NowRejected || kind == StillRejected);
            QCOMPARE(was == is, kind == StillRejected);
        }
        if (fix.keepsParser || fix.searchedLength) {
            for (const std::string& input :
                 allStrings(letters, std::min(fix.searchedLength.value_or(4), 4U))) {
                QCOMPARE(treeOf(after, input), treeOf(before, input));
            }
        }
    }

private slots:
    void everyExampleDerives() {
        size_t ambiguities = 0;
        size_t others = 0;
        for (uint32_t seed = 0; seed < rounds(60); ++seed) {
            const RandomGrammar grammar = RandomGrammar::make(seed, seed % 2 == 1);
            const std::string text = grammar.yaccText();
            const Explained explained(Format::Yacc, text, seed % 3 == 0 ? Algorithm::Ielr : Algorithm::Lalr);
            const Parser parser(explained.compiled);
            for (const ExplainedConflict& conflict : explained.conflicts) {
                QVERIFY2(conflict.readings.size() == conflict.actions.size(), text.c_str());
                for (const SpelledReading& reading : conflict.readings) {
                    QVERIFY2(derive(grammar, reading.derivation) == reading.example.text, text.c_str());
                    QVERIFY(reading.derivation[reading.decision] ==
                            moveOf(explained.compiled->lr->grammar, reading.action, conflict.token));
                    QVERIFY(reading.example.tokens[reading.position()] == conflict.token);
                }
                QVERIFY2(!conflict.isReached || arrives(parser, conflict), text.c_str());
                if (conflict.kind == ConflictKind::Ambiguity) {
                    QCOMPARE(conflict.readings[0].example.text, conflict.readings[1].example.text);
                    QVERIFY(conflict.readings[0].derivation != conflict.readings[1].derivation);
                }
                ++(conflict.kind == ConflictKind::Ambiguity ? ambiguities : others);
            }
        }
        QVERIFY(ambiguities > 100 && others > 10);
    }

    void everyFixDoesWhatItSays() {
        size_t fixes = 0;
        for (uint32_t seed = 0; seed < rounds(50); ++seed) {
            const RandomGrammar grammar = RandomGrammar::make(seed + 1000, seed % 2 == 1);
            const Explained explained(Format::Yacc, grammar.yaccText());
            for (const ConflictGroup& group : explained.groups) {
                for (const ConflictFix& fix : group.fixes) {
                    const Compiled fixed = compile({.format = Format::Yacc,
                                                    .grammar = {"g.y", explained.after(fix)},
                                                    .lookahead = fix.method.value_or(Method()).lookahead});
                    QCOMPARE(std::ranges::count_if(fixed->lr->resolution.conflicts, &Conflict::isUnresolved),
                             fix.conflictsLeft);
                    QVERIFY(fix.method ||
                            fix.conflictsLeft + group.conflicts.size() <= explained.conflicts.size());
                    verifyConsequences(Parser(explained.compiled), Parser(fixed), fix, grammar.tokens);
                    QVERIFY2(!QTest::currentTestFailed(), explained.after(fix).c_str());
                    ++fixes;
                }
            }
        }
        QVERIFY(fixes > 20);
    }

    void everyLossToPrecedenceIsReported() {
        size_t losses = 0;
        for (uint32_t seed = 0; seed < rounds(400); ++seed) {
            const RandomGrammar grammar = RandomGrammar::make(seed, true);
            const std::string text = grammar.yaccText();
            const Compiled compiled = compileText(
                Format::Yacc, text, std::array{Algorithm::Lalr, Algorithm::Slr, Algorithm::Pager}[seed % 3]);
            const Parser merged(compiled);
            const Parser ielr(compileText(Format::Yacc, text, Algorithm::Ielr));
            const auto isLost = [&](const std::string& input) {
                return merged.recognize(input).error && !ielr.recognize(input).error;
            };
            const std::vector<std::string> witnesses = lostInputs(*compiled);
            QVERIFY2(std::ranges::all_of(witnesses, isLost), text.c_str());
            losses += witnesses.size();
            // An unresolved conflict can lose input too, and is reported as what it is.
            if (witnesses.empty() &&
                std::ranges::none_of(compiled->lr->resolution.conflicts, &Conflict::isUnresolved)) {
                QVERIFY2(std::ranges::none_of(allStrings(grammar.tokens, 5), isLost), text.c_str());
            }
        }
        QVERIFY(losses > 3);
    }
};

PW_TEST(RandomConflictsTest)

} // namespace pw::test

#include "random_conflicts_test.moc"
