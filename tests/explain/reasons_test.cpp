#include "diagnostics/wording.h"
#include "explain/conflict_changes.h"
#include "explain/explaining.h"
#include "explain/precedence_decisions.h"
#include "explain/set_reasons.h"
#include "support/random_grammar.h"
#include "support/test_main.h"

#include <QTest>

namespace pw::test {

class ReasonsTest : public QObject {
    Q_OBJECT

    static SymbolId named(const LoweredGrammar& grammar, std::string_view name) {
        return idAt<SymbolId>(std::ranges::find(grammar.symbols, name, &Symbol::name) -
                              grammar.symbols.begin());
    }

private slots:
    void tellsTheChainOfRules() {
        const Compiled compiled =
            compileText(Format::Textbook, "S -> A B\nA -> a C\nC -> c\nB -> N b\nN -> ε");
        const LrAnalysis& lr = *compiled->lr;
        QCOMPARE(messagesOf(whyInFollow(lr.grammar, lr.sets, named(lr.grammar, "C"), named(lr.grammar, "b"))),
                 QStringList({"what follows A follows C, which ends A → a C", "B follows A, in S → A B",
                              "b can begin B, as what is before it can be empty in B → N b"}));
    }

    void thereIsAChainJustForEachMember() {
        for (uint32_t seed = 0; seed < rounds(90); ++seed) {
            const auto algorithm = std::array{Algorithm::Lalr, Algorithm::Ielr, Algorithm::Slr}[seed % 3];
            const Compiled compiled =
                compileText(Format::Yacc, RandomGrammar::make(seed, false).yaccText(), algorithm);
            const LrAnalysis& lr = *compiled->lr;
            for (const SymbolId token : IdRange<SymbolId>{0, lr.grammar.tokenCount}) {
                const auto isIn = [&](Bits set) { return set.test(indexOf(token)); };
                for (const SymbolId rule : lr.grammar.nonterminals()) {
                    QCOMPARE(!whyInFirst(lr.grammar, lr.sets, rule, token).empty(),
                             isIn(lr.sets.first[indexOf(rule)]));
                    QCOMPARE(!whyInFollow(lr.grammar, lr.sets, rule, token).empty(),
                             isIn(lr.sets.follow[indexOf(rule)]));
                }
                for (const StateId state : lr.automaton.states.ids()) {
                    for (const ItemWithLookahead& entry : lr.automaton.closure(state, lr.grammar)) {
                        QCOMPARE(!whyInLookahead(lr.grammar, lr.sets, lr.automaton, state, entry.item, token)
                                      .empty(),
                                 isIn(entry.lookahead));
                    }
                }
            }
        }
    }

    void tellsWhatEachDeclarationDecided() {
        const Compiled compiled = compileText(
            Format::Yacc, "%nonassoc '<'\n%left '+'\n%right '!'\n%%\ne: e '<' e | e '+' e | 'n';");
        const std::vector<PrecedenceLevel> levels = precedenceDecisions(*compiled->lr);
        QCOMPARE(levels.size(), 3U);
        QCOMPARE(messageOf(levels[0].declaration), "level 1, not associative: '<'");
        QCOMPARE(messagesOf(levels[0].decisions),
                 QStringList({"e → e '<' e followed by '<' is a syntax error",
                              "e → e '<' e waits for the tighter '+' to be shifted",
                              "e → e '+' e is reduced before the looser '<'"}));
        QVERIFY(levels[2].decisions.empty());
    }

    void renumberingChangesNoConflict() {
        const auto changes = [](const char* before, const char* after) {
            const ConflictChanges found = compareConflicts(*compileText(Format::Yacc, before)->lr,
                                                           *compileText(Format::Yacc, after)->lr);
            return QList<QStringList>{messagesOf(found.added), messagesOf(found.removed)};
        };
        QCOMPARE(changes("%%\ne: e '+' {} e | 'n';", "%%\ne: '(' {} e ')' | 'n' | e '+' {} e;"),
                 QList<QStringList>(2));
        QCOMPARE(
            changes("%%\ne: e '+' e | 'n';", "%%\ne: e '*' e | 'n';"),
            QList<QStringList>({{"shift/reduce on '*': e → e '*' e"}, {"shift/reduce on '+': e → e '+' e"}}));
    }
};

PW_TEST(ReasonsTest)

} // namespace pw::test

#include "reasons_test.moc"
