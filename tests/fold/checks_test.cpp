#include "fold/vocabulary.h"
#include "folding.h"
#include "support/test_main.h"
#include "testing/sentences.h"

#include <QDirIterator>
#include <QTest>

namespace pw::test {

class ChecksTest : public QObject {
    Q_OBJECT

    static bool isKnown(fold::Vocabulary& vocabulary, const Tree& tree, Tree::Node node) {
        const std::string name(tree.name(node));
        const auto count = static_cast<uint32_t>(tree.children(node).size());
        const std::set<std::string>& labels = vocabulary.labelsOf[name];
        for (uint32_t child = 0; child < count; ++child) {
            const std::string label(tree.label(node, child));
            if (!label.empty() && !labels.contains(label) && !labels.contains(fold::Vocabulary::anyLabel)) {
                return false;
            }
        }
        return std::ranges::any_of(vocabulary.nodes[name],
                                   [&](fold::Arity arity) { return arity.overlaps({count, count}); });
    }

private slots:
    void reports_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* rules, const char* problems) {
            QTest::newRow(rules) << rules << problems;
        };
        row("pass p up { Plus(a, b) -> a; }", "1:13 never-built");
        row("pass p up { Add(a) -> a; }", "1:13 wrong-arity");
        row("pass p up { Add(a, b, c, ..) -> a; }", "1:13 wrong-arity");
        row("pass p up { NUM -> delete; }", "1:13 token-as-node");
        row("pass p up { %NUMB -> delete; }", "1:14 unknown-token");
        row("pass p up { Add(left=a) -> a; }", "1:17 unknown-label");
        row("pass p up { Add(a, b) -> c; }", "1:26 unbound-variable");
        row("pass p up { Add(a, b) -> Plus(a); } pass q up { Plus(a) -> a; }", "");
        row("pass p up { Plus(a) -> a; } pass q up { Add(a, b) -> Plus(a); }", "1:13 never-built");
        row("pass p up { Add(a, b) -> Mlu(a, b); }", "1:26 likely-slip");
        row("pass p up { Add(a, b) -> Num(a, b); }", "1:26 unusual-arity");
        row("pass p up { Add(a, b) -> node(\"X\" ++ a, b); } pass q up { X1(b) -> b; }", "");
        row("pass p up { Add(a, b) -> a; Add(Num(n), _) -> n; }", "1:29 hidden-rule");
        row("pass p up { Add(a, a) -> a; Add(a, b) if a != b -> a; Add(_, _) -> 0; }", "");
        row("pass p up { Add(..) -> 0; Sub(..) -> 0; {Add, Sub}(_, _) -> 1; }", "1:41 hidden-rule");
        row("pass p up { _(..) -> 0; Num(_) -> 1; %NUM -> 2; }", "1:25 hidden-rule");
        row("pass p both { down _ -> self; up Num(_) -> 1; }", "");
        row("pass p up { down Num(_) -> 1; }", "1:13 wrong-direction");
        row("pass p up { Add(a, _) | Num(b) -> 0; }", "1:25 choices-bind-differently");
        row("pass p up { Add(..a, ..b) -> 0; }", "1:22 faulty-rest");
        row("pass p up { Add(a, b) -> a + b; }", "1:26 does-not-take-trees");
        row("pass p up { Add(a, b) -> ; Sub(a, b) -> c; }",
            "1:23 expected-expression, 1:41 unbound-variable");
        row("pass p up { Add(a, b) → a; }", "1:23 typographic-character");
        row("pass p up { } pass p up { }", "1:20 declared-twice");
        row("type T = A | B(T); fn f(t: T): int = match t { A -> 0; B(A) -> 1; };", "1:38 missing-case");
        row("type T = A | B(T); fn f(t: T): int = match t { A -> 0; B(_) -> 1; _ -> 2; };",
            "1:67 hidden-case");
        row("fn f(x: [bool]): int = match x { [] -> 0; [true, ..] -> 1; [.., false] -> 2; };",
            "1:24 missing-case");
        row("fn f(x: [bool]): int = match x { [] -> 0; [true, ..] -> 1; [false, ..] -> 2; };", "");
        row("fn f(x: int): int = match x { n if n > 0 -> 0; };", "1:21 missing-case");
        row("fn f(x: int): text = x;", "1:22 wrong-type");
        row("fn f(x: int): int = f(x, x);", "1:21 wrong-count");
        row("fn f(x: int): int = lenn(x);", "1:21 unknown-function");
        row("fn f(x: int) = { x = 1 };", "1:18 not-assignable");
        row("fn f(): int = 1; var v = f();", "1:26 calls-too-early");
        row("pass p up { Add(a, b) -> a ++ b; }", "1:26 joins-trees");
        row("pass p up { Add(a, b) -> [a] ++ Num(1); }", "1:26 joins-trees");
        row("pass p up { Add(a, b) if a < b -> a; }", "1:26 does-not-take-trees");
        row("pass p up { Add(a, b) -> error(\"no\", a); }", "1:32 message-comes-last");
        row("pass p up { Add(a, b) -> Op(l=a); Sub(a, b) -> Po(r=a); Op(r=x) -> x; }",
            "1:60 label-not-on-node");
        row("pass p up { Пусто -> 1; }", "1:13 never-built");
        row("pass p up { Add(a, b) -> a }", "1:26 expected-text");
        row("keys A = Add; keys B = A | Sub; pass p up { B(...all) -> all; }", "");
        row("fn f(t: tree): int = match t { Num(_) -> 1 };", "1:22 missing-tree-case");
        row("var v = [];", "1:5 needs-type");
    }

    void reports() {
        QFETCH(QString, rules);
        QTEST(problemsOf(*m_calc.compile(rules.toStdString())), "problems");
    }

    /// Whatever a grammar really builds is in its vocabulary.
    void knowsEveryTreeOfAGrammar() {
        QFileInfoList files = QDir(PARSEWRIGHT_SOURCE_DIR "/resources/examples").entryInfoList(QDir::Files);
        for (QDirIterator walk(corpusPath({}), QDir::Files, QDirIterator::Subdirectories);
             !corpusPath({}).isEmpty() && walk.hasNext();) {
            files << walk.nextFileInfo();
        }
        int nodes = 0;
        for (const QFileInfo& file : std::as_const(files)) {
            const Compiled grammar = formatOfFile(file.fileName().toStdString()) && file.size() < 12'000
                                         ? compileFile(file.filePath())
                                         : nullptr;
            if (!grammar || grammar->diagnostics.hasErrors()) {
                continue;
            }
            const Parser parser(grammar);
            fold::Vocabulary vocabulary(*grammar);
            for (const std::string& input : sampleInputs(parser, 1, 30)) {
                const Run run = parser.parse(input);
                const Tree tree = parser.tree(run, TreeKind::Shaped);
                for (std::vector waiting(run.error ? tree.roots().end() : tree.roots().begin(),
                                         tree.roots().end());
                     !waiting.empty();) {
                    const Tree::Node node = waiting.back();
                    waiting.pop_back();
                    waiting.insert(waiting.end(), tree.children(node).begin(), tree.children(node).end());
                    nodes += tree.kind(node) == Tree::Kind::Node;
                    QVERIFY2(tree.kind(node) != Tree::Kind::Node || isKnown(vocabulary, tree, node),
                             qPrintable(file.filePath() + ' ' + termOf(tree.below(node), input)));
                }
            }
        }
        QVERIFY(nodes > 500);
    }

    void checksChildrenInOtherFormats() {
        const auto problems = [](const char* name, const char* rules) {
            return problemsOf(
                *Folding(compileFile(PARSEWRIGHT_SOURCE_DIR "/resources/examples/" + QString(name)), "")
                     .compile("pass p up { " + std::string(rules) + " }"));
        };
        QCOMPARE(problems("json.tmeta", "Member(a, b, c, d, e) -> 1;"), "1:13 wrong-arity");
        QCOMPARE(problems("query.ebnf", "Condition(a) -> 1;"), "1:13 wrong-arity");
        QCOMPARE(problems("formulas.hgr", "Subtract(value=b) -> 1;"), "1:22 label-not-on-node");
        QCOMPARE(problems("expressions.bnf", "E(a, '+', b) -> 1; id -> 2;"), "1:32 matches-everything");
    }

    void saysWhichCaseIsMissing() {
        const auto rules = m_calc.compile(
            "type T = A | B(T, bool); fn f(t: T): int = match t { A | B(A, _) -> 0; B(_, true) -> 1; };");
        QCOMPARE(rules->diagnostics.at(0).arguments.at(0), "B(B(_, _), false)");
    }

    void refusesDeepNesting() {
        for (const char* piece : {"(", "[", "-", "{", "1 + ", "x = ", "if true then 1 else ", "fn(x) -> "}) {
            const std::string rules =
                "fn f(): int = " + QString(piece).repeated(100'000 / 8).toStdString() + "1;";
            QVERIFY2(problemsOf(*m_calc.compile(rules)).contains("nested-too-deeply"), piece);
        }
    }

    void refusesTypesThatLetsNestDeeply() {
        for (const char* piece : {"let a = [a];", "let a = map([1], fn(x) -> a);"}) {
            const std::string rules =
                "fn f(a: int): tree = { " + QString(piece).repeated(20'000).toStdString() + " a };";
            QVERIFY2(problemsOf(*m_calc.compile(rules)).contains("nested-too-deeply"), piece);
        }
    }

    void refusesCodeThatHoldsTooMuchAtOnce() {
        const auto problemsWith = [&](int members) {
            const std::string texts = QString(R"(, "a")").repeated(members).toStdString();
            return problemsOf(*m_calc.compile("fn f(t: tree): int = len([t" + texts + "]);"));
        };
        QCOMPARE(problemsWith(1000), "");
        QCOMPARE(problemsWith(10'000), "1:4 holds-too-much");
    }

    void readsFilesAsTheyAreSaved() {
        const QString clean = QString::fromStdString(exampleText("calc.fold"));
        const Folding folding("(1 + 2) * 1");
        for (const QString& saved :
             {clean, QString(clean).replace("\n", "\r\n"), QString(clean).replace("  ", "\t").trimmed(),
              QString(clean).replace("(a)", "(число)")}) {
            QCOMPARE(folding.outcome(saved.toStdString()), R"(Num("3"))");
        }
    }

private:
    Folding m_calc{""};
};

PW_TEST(ChecksTest)

} // namespace pw::test

#include "checks_test.moc"
