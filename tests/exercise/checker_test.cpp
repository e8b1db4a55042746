#include "base/random.h"
#include "diagnostics/wording.h"
#include "exercise/assignment.h"
#include "exercise/sections.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "teach/textbook_view.h"

#include <QTest>

#include <numeric>

namespace pw::test {
namespace {

using Facts = std::set<std::string>;

constexpr const char* expressions = "E -> E + T | T\nT -> T * F | F\nF -> ( E ) | id";
constexpr const char* factored = "E -> T E'\nE' -> + T E' | ε\nT -> ( E ) | id";
constexpr const char* pairs = "S -> C C\nC -> c C | d";

std::shared_ptr<const Assignment> ask(const std::string& grammar, const std::string& questions,
                                      const std::string& format = "bnf") {
    return loadAssignment({"x", "parsewright exercise 1\nformat: " + format + "\ngrammar:\n" +
                                    indentedBlock(grammar) + "=== " + questions + '\n'});
}

Marking markOf(const Assignment& assignment, const std::string& answer) {
    if (assignment.diagnostics.hasErrors()) {
        qFatal("%s", qPrintable(messageOf(assignment.diagnostics.front())));
    }
    return assignment.mark(0, {.all = {{assignment.exercise.questions[0].heading(), answer}}});
}

/// The first mistake with its reason, or `right`.
QString verdictOn(const std::string& grammar, const std::string& question, const std::string& answer) {
    const Marking marking = markOf(*ask(grammar, question), answer);
    return marking.isRight() ? "right" : marking.mistakes.at(0).what + ' ' + marking.mistakes.at(0).why;
}

/// The facts of the right answers, straight from the engine's results, and others like them.
struct Claims {
    Facts right;
    Facts wrong;

    void add(const std::string& fact, bool holds) { (holds ? right : wrong).insert(fact); }
};

class RandomCourse {
public:
    RandomCourse(uint32_t seed, Algorithm method)
        : m_random(seed), m_method(method), m_text(RandomGrammar::make(seed, seed % 3 == 0).yaccText()) {
        Request request = requestFor({.format = "y"}, m_text);
        request.algorithm = method;
        m_compilation = compile(request);
    }

    void checkSets() {
        const SymbolSets& sets = m_compilation->lr->sets;
        Claims nullable;
        Claims first;
        Claims follow;
        Claims table;
        for (const SymbolId rule : nonterminalColumns(grammar())) {
            nullable.add(name(rule), sets.nullable[rule]);
            first.add(name(rule) + ": ε", sets.nullable[rule]);
            for (const SymbolId token : tokenColumns(grammar())) {
                const bool follows = sets.follow[indexOf(rule)].test(indexOf(token));
                first.add(name(rule) + ": " + name(token), sets.first[indexOf(rule)].test(indexOf(token)));
                follow.add(name(rule) + ": " + name(token), follows);
                for (const ProductionId production : grammar().symbols[rule].productions) {
                    table.add(name(rule) + ' ' + name(token) + " = " + grammar().productionText(production),
                              predicts(production, token, follows));
                }
            }
        }
        check("nullable", nullable);
        check("first", first);
        check("follow", follow);
        check("ll table", table);
    }

    void checkLr() {
        const TextbookView view(*m_compilation->lr);
        const std::string method(nameOf(m_method).option);
        std::vector<uint32_t> labels(view.stateCount());
        std::iota(labels.begin(), labels.end(), 0);
        StateId state = initialState;
        std::string path;
        for (int length = 0; length < 2 && !view.transitions(state).empty(); ++length) {
            const std::vector<Transition> ways = view.transitions(state);
            const Transition way = m_random.among(ways);
            state = way.target;
            path += ' ' + name(way.symbol);
            Claims items;
            Claims row;
            claimItems(state, "", items);
            claimRow(state, labels, row);
            check((method + " closure").append(path), items);
            check((method + " goto").append(path), items);
            check((method + " row").append(path), row);
        }
        constexpr uint32_t mostStates = 30;
        if (view.stateCount() > mostStates) {
            return;
        }
        shuffle(labels);
        Claims states;
        Claims table;
        for (const StateId one : view.states()) {
            const std::string heading = "state " + std::to_string(labels[indexOf(one)]) + '\n';
            claimItems(one, heading, states);
            for (const Transition& way : view.transitions(one)) {
                const std::string arrow = heading + "on " + name(way.symbol) + " go to ";
                states.add(arrow + std::to_string(labels[indexOf(way.target)]), true);
                states.add(arrow + std::to_string(m_random.among(labels)), false);
            }
            claimRow(one, labels, table);
        }
        check(method + " states", states);
        check(method + " table", table);
    }

private:
    const LoweredGrammar& grammar() const { return m_compilation->lr->grammar; }
    const std::string& name(SymbolId symbol) const { return grammar().symbols[symbol].name; }

    bool predicts(ProductionId production, SymbolId token, bool follows) const {
        const SymbolSets& sets = m_compilation->lr->sets;
        for (const Item& item : grammar().rightSide(production)) {
            if (const bool begins = sets.first[indexOf(item.next)].test(indexOf(token));
                begins || !sets.nullable[item.next]) {
                return begins;
            }
        }
        return follows;
    }

    void claimItems(StateId state, const std::string& heading, Claims& claims) {
        const auto claim = [&](ItemId item, const std::vector<SymbolId>& lookahead, bool holds) {
            if (!itemsHaveLookaheads(m_method)) {
                claims.add(heading + grammar().itemText(item), holds);
                return;
            }
            for (const SymbolId token : lookahead) {
                claims.add(heading + grammar().itemText(item) + ", " + name(token), holds);
            }
        };
        for (const ShownItem& shown : TextbookView(*m_compilation->lr).items(state)) {
            claim(shown.item, shown.lookahead, true);
        }
        for (const ItemId item : grammar().items.ids()) {
            claim(item, tokenColumns(grammar()), false);
        }
    }

    void claimRow(StateId state, const std::vector<uint32_t>& labels, Claims& claims) {
        for (const SymbolId symbol : lrTableColumns(grammar())) {
            const auto claim = [&](TableEntry entry, bool holds) {
                const std::string cell = std::to_string(labels[indexOf(state)]) + ' ' + name(symbol) + " = ";
                if (entry.kind == TableEntry::Kind::Reduce) {
                    claims.add(cell + "reduce " + grammar().productionText(ProductionId{entry.number}),
                               holds);
                } else {
                    entry.number = labels[entry.number];
                    claims.add(cell + entry.text(), holds);
                }
            };
            for (const TableEntry& entry : TextbookView(*m_compilation->lr).entries(state, symbol)) {
                claim(entry, true);
            }
            const bool isToken = grammar().isToken(symbol);
            claim({isToken ? TableEntry::Kind::Shift : TableEntry::Kind::Goto, m_random.below(labels.size())},
                  false);
            if (isToken) {
                claim({TableEntry::Kind::Reduce, m_random.below(grammar().productions.size())}, false);
                claim({TableEntry::Kind::Accept}, false);
            }
        }
    }

    void shuffle(auto& values) {
        for (size_t count = values.size(); count > 1; --count) {
            std::swap(values[count - 1], values[m_random.below(count)]);
        }
    }

    std::string shuffled(const Facts& facts) {
        std::vector<std::string> lines(facts.begin(), facts.end());
        shuffle(lines);
        return std::accumulate(
            lines.begin(), lines.end(), std::string(),
            [](const std::string& all, const std::string& line) { return all + line + '\n'; });
    }

    void check(const std::string& question, const Claims& claims) {
        const auto assignment = ask(m_text, question, "y");
        const auto expect = [&](const std::string& answer, bool isRight) {
            const Marking marking = markOf(*assignment, answer);
            const bool isExplained = std::ranges::all_of(marking.mistakes, [](const Mistake& mistake) {
                return !mistake.what.isEmpty() && mistake.why.size() > 1 &&
                       !mistake.what.startsWith("Cannot read");
            });
            QVERIFY2(marking.isRight() == isRight && (marking.credit == 1) == isRight && isExplained,
                     (question + '\n' +
                      (marking.mistakes.empty() ? "" : marking.mistakes[0].what.toStdString()) + '\n' +
                      m_text + '\n' + answer)
                         .c_str());
        };
        if (claims.right.empty()) {
            return;
        }
        expect(assignment->tasks[0].solution, true);
        expect(shuffled(claims.right), true);
        // Each mistake of a small answer, and a sample of a large one's.
        constexpr size_t sample = 8;
        for (const Facts* pool : {&claims.right, &claims.wrong}) {
            for (const std::string& fact : *pool) {
                Facts answer = claims.right;
                const bool isChanged =
                    pool == &claims.right ? answer.erase(fact) > 0 : answer.insert(fact).second;
                if (isChanged && m_random.below(pool->size()) < sample && !QTest::currentTestFailed()) {
                    expect(shuffled(answer), false);
                }
            }
        }
    }

    Random m_random;
    Algorithm m_method;
    std::string m_text;
    std::shared_ptr<const Compilation> m_compilation;
};

} // namespace

class CheckerTest : public QObject {
    Q_OBJECT

private slots:
    static void acceptsAnyOrderAndNumberingAndRejectsEachMistake() {
        for (uint32_t seed = 1; seed <= rounds(18) && !QTest::currentTestFailed(); ++seed) {
            RandomCourse(seed, Algorithm::Lalr).checkSets();
            for (const Algorithm method : std::span(exerciseMethods).subspan(1)) {
                RandomCourse(seed, method).checkLr();
            }
        }
    }

    static void rejectsEachWrongAction() {
        for (const auto& [grammar, question, count] :
             {std::tuple{expressions, "slr actions id * id + id", 14U},
              {factored, "ll actions id+id", 9U},
              {pairs, "lr1 actions c c d", 4U},
              {pairs, "lalr actions c c d", 7U}}) {
            const auto assignment = ask(grammar, question);
            const QStringList right =
                QString::fromStdString(assignment->tasks.at(0).solution).trimmed().split('\n');
            QCOMPARE(right.size(), count);
            QVERIFY(markOf(*assignment, assignment->tasks[0].solution).isRight());
            for (qsizetype step = 0; step < right.size(); ++step) {
                for (const QString& other : right + QStringList{"", "error", "accept"}) {
                    QStringList answer = right;
                    answer[step] = other;
                    const Marking marking = markOf(*assignment, answer.join('\n').toStdString());
                    QCOMPARE(marking.isRight(), answer == right);
                    QVERIFY(other.isEmpty() || answer == right || marking.credit == double(step) / count);
                }
            }
        }
    }

    static void readsAnswersAsPeopleWriteThem() {
        QCOMPARE(verdictOn(factored, "first", "FIRST(T) = {id, (}\r\nE’: epsilon, +\nE = ( id"), "right");
        QCOMPARE(verdictOn("L -> L , x | x | { L }", "follow", "L: , $ }"), "right");
        QCOMPARE(verdictOn(pairs, "nullable", "none"), "right");
        QCOMPARE(verdictOn(pairs, "lr1 closure c", "[C -> c.C, c/d]\nC→·cC, d, c\nC ::= . d , {c, d}"),
                 "right");
        QCOMPARE(verdictOn("L -> L , x | x", "lr1 goto L", "L' -> L., $\nL -> L . , x, $ ,"), "right");
        QCOMPARE(verdictOn(factored, "ll row E'", "E' + = + T E'\nE' ) = 3\nE' $ = E' -> eps"), "right");
        QCOMPARE(verdictOn(pairs, "lalr actions d d", "s47\nr3\nshift 47\nreduce by C -> d\nr1\nacc"),
                 "right");
        QVERIFY(verdictOn(pairs, "lalr actions d d", "s4\nr3\ns7").contains("that you called 4 before"));
        QVERIFY(verdictOn(pairs, "lr1 actions d d", "s4\nr3\ns4").contains("another state 4"));
    }

    static void oneLineMayGiveSeveralEqualSets() {
        QCOMPARE(verdictOn(factored, "follow", "FOLLOW(E) = FOLLOW(E') = { ), $ }\nT: + ) $"), "right");
        QCOMPARE(verdictOn(pairs, "first", "First(S') = first (S) = FIRST(C) = {c, d}"), "right");
        QVERIFY(verdictOn(factored, "follow", "FOLLOW(E) = FOLLOW(E') = FOLLOW(T) = { ), $ }")
                    .startsWith("FOLLOW(T) lacks +."));
    }

    static void anArrowMayBeWrittenAsAGoto() {
        const std::string states = "I0:\nS' -> .S\nS -> .)\nI1:\nS' -> S.\nI2:\nS -> ).\n";
        const auto verdictWith = [&](const char* arrow) {
            return verdictOn("S -> )", "lr0 states", "GOTO(0,S)=1\n" + states + arrow);
        };
        QCOMPARE(verdictWith("goto(I0, )) = I2"), "right");
        QVERIFY(verdictWith("goto(I0, )) = I1").contains("does not lead to state 1"));
        QVERIFY(verdictWith("goto(I0, )) = I2\ngoto(I7, S) = I1").startsWith("State 7 is one too many."));
        QVERIFY(verdictWith("goto(I0, x) = I2").startsWith("Cannot read"));
    }

    static void saysWhatIsWrongAndWhy() {
        QCOMPARE(verdictOn(expressions, "follow T", "T: + ) $"),
                 "FOLLOW(T) lacks *. * follows T, in T → T * F.");
        QCOMPARE(verdictOn(expressions, "first F", "F: ( id *"),
                 "* is not in FIRST(F). * can come after F, but never at its beginning.");
        QCOMPARE(verdictOn(expressions, "slr goto T *", "T -> T * . F\nF -> . id"),
                 "The item F → • ( E ) is missing from the state. The dot is before F in T → T * • F, so the "
                 "closure has every production of F.");
        QCOMPARE(
            verdictOn(pairs, "lalr goto d", "C -> d ., c d"),
            "In the state, the item C → d • lacks the lookahead $. In the state after “C”, the item C → • d "
            "has $, and keeps it when the dot moves. LALR merges the lookaheads of all the ways into a "
            "state.");
        QCOMPARE(
            verdictOn(expressions, "slr row T", "2 + = r2\n2 * = s7/r2\n2 ) = r2\n2 $ = r2"),
            "In the row, the cell under * should not have the reduction by E → T. The state has E → T •, "
            "but * is not in FOLLOW(E).");
    }

    static void blamesOnlyTheWrongCellOfARenumberedTable() {
        const std::string table =
            "9 c = s36\n9 d = s47\n9 S = 1\n9 C = 2\n1 $ = acc\n2 c = s36\n2 d = s47\n2 C = 5\n"
            "36 c = s36\n36 d = s47\n47 c = r3\n47 d = r3\n47 $ = r3\n5 $ = r1\n"
            "89 c = r2\n89 d = r2\n89 $ = r2\n36 C = ";
        QCOMPARE(verdictOn(pairs, "lalr table", table + "89"), "right");
        const Marking marking = markOf(*ask(pairs, "lalr table"), table + "5");
        QCOMPARE(marking.mistakeCount, 1U);
        QCOMPARE(marking.credit, 17.0 / 18);
        QVERIFY(marking.mistakes[0].why.endsWith("which is state 89."));
    }

    static void aRowMayUseTheNumbersOfTheStudentsAutomaton() {
        const auto assignment = ask("S -> a", "lr0 row\n=== lr0 states");
        Answers answers{.all = {{"lr0 row", "7 a = s5\n7 S = 6"}}};
        QVERIFY(!assignment->mark(0, answers).isRight());
        answers.set("lr0 states",
                    "I5:\nS -> a.\nI6:\nS' -> S.\nI7:\nS' -> .S\nS -> .a\non a: I5\non S go to 6");
        QVERIFY(assignment->mark(0, answers).isRight());
        QVERIFY(assignment->mark(1, answers).isRight());
    }

    static void marksAGrammarByItsStringsAndClass() {
        const auto assignment =
            ask("S -> a", "ll write\naccept: x\naccept: x + x + x\nreject: x +\nreject: ε");
        QVERIFY(markOf(*assignment, "E -> x R\nR -> + x R | ε").isRight());
        QCOMPARE(markOf(*assignment, "E -> E + E | x").credit, 0.5);
        QCOMPARE(markOf(*assignment, "E -> E + E | x").mistakes.at(0).what, "The grammar is not LL(1).");
        QCOMPARE(markOf(*assignment, "E -> x").credit, 0.5);
        QCOMPARE(markOf(*assignment, "E -> y").credit, 0);
        QCOMPARE(markOf(*assignment, "E -> x E | + E | ε").credit, 0);
        QCOMPARE(markOf(*assignment, "E -> E").credit, 0);
        QVERIFY(markOf(*assignment, "E -> E | E E | x | E + E | ε").credit < 0.5);
    }

    static void locatesWhatIsWrongWithAnExercise() {
        const auto faultOf = [](const std::shared_ptr<const Assignment>& assignment) {
            const Diagnostic& fault = assignment->diagnostics.at(0);
            return QString::number(assignment->sources.locate(fault.span.begin).line) + ' ' +
                   fault.problem->code;
        };
        QCOMPARE(faultOf(loadAssignment({"x", "parsewright exercise 2\n"})), "1 exercise-version");
        QCOMPARE(faultOf(loadAssignment({"x", ""})), "1 exercise-without-mark");
        QCOMPARE(faultOf(ask(pairs, "table")), "6 exercise-needs-method");
        QCOMPARE(faultOf(ask(pairs, "slr goto d d")), "6 exercise-no-such-state");
        QCOMPARE(faultOf(ask(pairs, "first\n=== FIRST")), "7 exercise-twice");
        QCOMPARE(faultOf(ask(pairs, "first\npoints: many")), "7 exercise-value");
        QCOMPARE(faultOf(ask(pairs, "slr actions c x")), "6 exercise-input-fault");
        QCOMPARE(faultOf(ask(expressions, "ll actions id")), "7 exercise-runs-into-conflict");
        QCOMPARE(faultOf(ask("s : 'a' ;\nt : u ;", "first", "pwg")), "5 exercise-grammar-fault");
        QCOMPARE(faultOf(ask(pairs, "write\naccept: a\nsolution: S -> b")), "6 exercise-wrong-solution");
    }

    static void writesWhatItReads() {
        const Exercise exercise{
            .title = "A: b",
            .grammar = "S -> a\n\n   | b\n# c\n=== d",
            .withheld = {.panels = true},
            .questions = {{.kind = Question::Kind::Write, .points = 3, .accepted = {"", "a"}}}};
        Diagnostics faults;
        const Exercise read = readExercise(exerciseText(exercise), faults);
        QVERIFY(faults.empty());
        QCOMPARE(read.grammar, exercise.grammar);
        QCOMPARE(exerciseText(read), exerciseText(exercise));
        QCOMPARE(readAnswers(answersText({.all = {{"write", exercise.grammar}}}), faults)->to("write"),
                 exercise.grammar);
    }
};

PW_TEST(CheckerTest)

} // namespace pw::test

#include "checker_test.moc"
