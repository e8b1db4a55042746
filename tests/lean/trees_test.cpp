#include "package.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "testing/sentences.h"
#include "text/qt_strings.h"

#include <QRegularExpression>
#include <QTest>

namespace pw::test {
namespace {

/// The term, or else the line and column of the error, for each input.
QString previewOf(const Parser& parser, const std::vector<std::string>& inputs) {
    QString terms;
    QString places;
    for (const std::string& input : inputs) {
        if (const Run run = parser.recognize(input); run.error) {
            Sources sources;
            sources.add({"", input});
            const Location place = sources.locate(run.error->span.begin);
            places += QString("<text>:%1:%2\n").arg(place.line).arg(place.column);
        } else {
            terms += outcomeOf(parser, input) + '\n';
        }
    }
    return terms + places;
}

void compareWithPreview(const Compiled& compiled, std::vector<std::string> inputs = {}) {
    const LeanPackage& package = LeanPackage::shared();
    // The interpreter cannot run a `module`.
    const Export exported = package.add(compiled, {.withMain = true, .settings = {{"module_system", "off"}}});
    QVERIFY2(!exported.isRefused(), qPrintable(codesOf(exported.problems)));
    QCOMPARE(package.faultsIn({"Verified"}), "");
    const Parser parser(compiled);
    std::ranges::move(sampleInputs(parser, 1, rounds(40)), std::back_inserter(inputs));
    std::erase_if(inputs, [](const std::string& input) {
        return input.find('\0') != std::string::npos || toQString(input).toStdString() != input;
    });
    QStringList arguments;
    for (const std::string& input : inputs) {
        arguments << '{' + toQString(input) + '}';
    }
    Finished ran = package.interpret(exported, arguments);
    const QStringList lines = (ran.out + ran.error.remove(QRegularExpression(": error: .*"))).split('\n');
    QCOMPARE(lines, previewOf(parser, inputs).split('\n'));
}

} // namespace

/// Grammars without Lean actions are proved, and give the trees and the places of errors that the preview
/// gives.
class LeanTreesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { PW_NEED_LEAN(); }

    void examples_data() {
        QTest::addColumn<QString>("grammar");
        for (const char* name : {"json.pwg", "calc.pwg", "expressions.bnf"}) {
            QTest::newRow(name) << name;
        }
    }

    void examples() {
        QFETCH(QString, grammar);
        compareWithPreview(compileFile(PARSEWRIGHT_SOURCE_DIR "/resources/examples/" + grammar));
    }

    void shapesAndUnicode() {
        compareWithPreview(compileText(Format::Pwg, R"(
            %token NAME /\p{L}[\p{L}0-9]{0,3}/
            %token TEXT /'[^']*'/
            %skip /[ \n]+/
            file : items=item* -> File(...items, "end") ;
            item : k=NAME '→' v=TEXT? ';' -> Pair(key=k, value=v)
                 | '[' (NAME | TEXT)+ ']'
                 | '(' a=NAME? ',' b=TEXT? ')' -> %named(Some, %sole(%present(a, b)))
                 | '{' a=NAME? ',' b=TEXT? ',' c=item? '}' -> %appended(%otherwise(c, a), b)
                 | '<' xs=right '>' -> xs ;
            right : x=NAME xs=right -> [x, ...xs] | -> [] ;)"),
                           {"größe → '\t\"\\\x01😀'; [a 'b']", "abcde → ;", "<a b c> <>", "a → ; ¿", "] ¿"});
    }

    void jsonHasLabelsWhereParseHasThem() {
        const LeanPackage& package = LeanPackage::shared();
        const QString grammar =
            package.write("pair.pwg", "s : k=w v=w -> Pair(key=k, v) ;\nw : x='a' -> W(x) ;\n");
        const Export exported =
            package.add(compileFile(grammar), {.withMain = true, .settings = {{"module_system", "off"}}});
        QCOMPARE(package.faultsIn({"Verified"}), "");
        const Finished ran = package.interpret(exported, {"--format", "json", "{aa}"});
        QVERIFY(ran.out.contains(R"("labels":[null])"));
        QCOMPARE(ran, package.run(PARSEWRIGHT_CLI, {"parse", grammar, "-", "--format", "json"}, "aa"));
    }

    void flexLexerWithModes() {
        compareWithPreview(
            compile(
                {.format = Format::Yacc,
                 .grammar = {"modal.y", "%token WORD ARROW\n%%\nlist: %empty | list { } WORD ARROW;\n"},
                 .lexer = {{"modal.l", "%x NOTE\n%%\n[a-z]+ return WORD;\n\"→\" return ARROW;\n\" \" ;\n"
                                       "\"#\" BEGIN(NOTE);\n<NOTE>[^#]+ ;\n<NOTE>\"#\" BEGIN(INITIAL);\n"}}}),
            {"a → #é# b →", "a #"});
    }

    void randomGrammarsUnderEachConstruction() {
        constexpr std::array algorithms{Algorithm::Lr0,   Algorithm::Slr,  Algorithm::Lalr,
                                        Algorithm::Pager, Algorithm::Ielr, Algorithm::CanonicalLr};
        uint32_t seed = 0;
        for (uint32_t round = 0; round < rounds(algorithms.size()) && !QTest::currentTestFailed(); ++round) {
            // Most have conflicts, which would leave completeness unchecked.
            Compiled compiled;
            while (!compiled || !compiled->lr || compiled->diagnostics.hasErrors() ||
                   !compiled->lr->resolution.conflicts.empty() || compiled->lr->resolution.stateCount < 9) {
                compiled = compileText(Format::Yacc, RandomGrammar::make(++seed, false).yaccText(),
                                       algorithms[round % algorithms.size()]);
            }
            compareWithPreview(compiled);
        }
    }

    void theCompiledProgramWorksAsParseDoes() {
        const LeanPackage& package = LeanPackage::shared();
        const QString grammar = PARSEWRIGHT_SOURCE_DIR "/resources/examples/json.pwg";
        package.add(compileFile(grammar), {.withMain = true});
        QCOMPARE(package.faultsIn({}), "");
        const QString program = package.path(".lake/build/bin/json");
        const QByteArray deep = QByteArray(200'000, '[') + QByteArray(200'000, ']');
        const QByteArray wide = "\xEF\xBB\xBF[" + QByteArray("{\"é\": 1},\r\n").repeated(100'000) + "null]";
        for (const QByteArray& input : {deep, wide}) {
            for (const QString format : {"term", "json"}) {
                QVERIFY(package.run(program, {"--format", format, "-"}, input) ==
                        package.run(PARSEWRIGHT_CLI, {"parse", grammar, "-", "--format", format}, input));
            }
        }
        QCOMPARE(package.run(program, {"--quiet", "{[]}"}), (Finished{0, "", ""}));
        QCOMPARE(package.run(program, {"{[}"}).status, 1);
        QCOMPARE(package.run(program, {"-"}, "\"\xFF\"").status, 1);
        QCOMPARE(package.run(program, {"absent.json"}).status, 2);
        QVERIFY(package.run(program, {}).error.startsWith("usage: json"));
    }
};

PW_TEST(LeanTreesTest)

} // namespace pw::test

#include "trees_test.moc"
