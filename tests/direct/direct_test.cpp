#include "probe.h"
#include "random_languages.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "testing/sentences.h"
#include "text/qt_strings.h"

#include <QTest>

namespace pw::test {
namespace {

/// Direct code leaves the last bytes to the tables, and maps the text in stretches. Blanks move the samples
/// away from the end, and across the border of a stretch.
std::vector<std::string> paddedSamples(const Parser& parser, uint32_t seed) {
    std::vector<std::string> inputs = sampleInputs(parser, seed, rounds(30));
    for (size_t i = 0, count = inputs.size(); i < count; ++i) {
        inputs.push_back(std::string(i % 4 == 0 ? 4096 - (i % 31) : 1, ' ') + inputs[i] +
                         std::string(20, ' '));
    }
    return inputs;
}

Toolchain toolchainFor(uint32_t number) {
    return number % 4 == 1 ? Toolchain::Cpp : number % 4 == 3 ? Toolchain::WithoutVectors : Toolchain::C;
}

std::string repeated(std::string_view text, size_t count) {
    std::string all;
    while (count-- > 0) {
        all += text;
    }
    return all;
}

QString partsOf(const Parser& parser) {
    QStringList parts;
    for (const std::string& part : directParts(parser)) {
        parts << toQString(part).remove("DIRECT_");
    }
    return parts.join(u' ');
}

} // namespace

/// The directly coded lexers and parsers of C and C++ exports agree with the runtime.
class DirectTest : public QObject {
    Q_OBJECT

    /// The grammars are made by seed, and those that get no direct parser are passed over.
    static void probeRandomGrammars(uint32_t count, Compiled (*make)(uint32_t seed)) {
        size_t acceptedCount = 0;
        for (uint32_t seed = 1, probed = 0; probed < count; ++seed) {
            QVERIFY(seed < count * 30);
            const Compiled compiled = make(seed);
            if (compiled->diagnostics.hasErrors()) {
                continue;
            }
            const Parser parser(compiled);
            if (directParts(parser).contains("DIRECT_SHAPES")) {
                const Probe result = probe(parser, paddedSamples(parser, seed), toolchainFor(probed++));
                QVERIFY2(result.fault.isEmpty(), qPrintable(QString("Seed %1: ").arg(seed) + result.fault));
                acceptedCount += result.acceptedCount;
            }
        }
        QVERIFY(acceptedCount > count * 5);
    }

private slots:
    void agreesOnRandomGrammars() {
        probeRandomGrammars(rounds(6), [](uint32_t seed) {
            return compileText(Format::Yacc, RandomGrammar::make(seed, seed % 2 == 0).yaccText(),
                               seed % 3 == 0 ? Algorithm::Pager : Algorithm::Lalr);
        });
    }

    void agreesOnRandomShapes() {
        probeRandomGrammars(
            rounds(8), [](uint32_t seed) { return compileText(Format::Pwg, randomShapedGrammar(seed)); });
    }

    void agreesOnRandomLexers() {
        for (uint32_t seed = 0; seed < rounds(8); ++seed) {
            const RandomLexer lexer = RandomLexer::make(seed);
            const Compiled compiled = compileText(Format::Pwg, lexer.grammar);
            QVERIFY2(!compiled->diagnostics.hasErrors(),
                     qPrintable(problemsOf(*compiled) + toQString(lexer.grammar)));
            const Probe result = probe(Parser(compiled), lexer.inputs, toolchainFor(seed));
            QVERIFY2(result.fault.isEmpty(), qPrintable(toQString(lexer.grammar) + result.fault));
            QVERIFY2(result.parts.contains("DIRECT_SCANNER"), lexer.grammar.c_str());
            QVERIFY(result.acceptedCount > lexer.inputs.size() / 2);
        }
    }

    void agreesOnRealGrammars_data() {
        QTest::addColumn<QString>("path");
        QStringList paths{PARSEWRIGHT_SOURCE_DIR "/resources/examples/json.pwg",
                          PARSEWRIGHT_SOURCE_DIR "/bench/languages/script.pwg"};
        for (const char* name :
             {"rex/json/grammar.ebnf", "rex/json-lalr/grammar.ebnf", "rex/tiny-prefix-lalr/grammar.ebnf"}) {
            paths << corpusPath(name);
        }
        if (rounds(1) > 1) {
            paths << PARSEWRIGHT_SOURCE_DIR "/bench/languages/clike.pwg"
                  << PARSEWRIGHT_SOURCE_DIR "/bench/languages/sql.pwg";
            for (const char* name :
                 {"yacc/awk.y", "yacc/jq.y", "rex/xml-lalr/grammar.ebnf", "rex/turtle/grammar.ebnf",
                  "rex/tiny-ws-explicit-lalr/grammar.ebnf", "rex/arithmetic-lalr/grammar.ebnf"}) {
                paths << corpusPath(name);
            }
        }
        paths.removeAll(QString());
        for (const QString& path : paths) {
            QTest::newRow(qPrintable(path.section(u'/', -2))) << path;
        }
    }

    void agreesOnRealGrammars() {
        QFETCH(QString, path);
        const Parser parser(
            compileFile(path, path.contains("lalr") ? std::optional(Algorithm::Lalr) : std::nullopt));
        const Probe result = probe(parser, paddedSamples(parser, 1));
        QVERIFY2(result.fault.isEmpty(), qPrintable(result.fault));
        QVERIFY(!result.parts.empty() && result.acceptedCount > 0);
    }

    /// Scanning the run of `a` again from each of them would not end within the test's time.
    void takesLongAndDeepInputs() {
        const Parser parser(compileText(Format::Pwg,
                                        "%token A 'a'\n%token B /a*b/\n%skip ' '\n"
                                        "all : x=item* -> All(...x) ;\n"
                                        "item : A -> null | b=B -> b | '(' x=item+ ')' -> x ;\n"));
        const Probe result =
            probe(parser, {repeated("a", 300'000) + " ab a", repeated("(a", 30'000) + repeated(")", 30'000)});
        QVERIFY2(result.fault.isEmpty(), qPrintable(result.fault));
        QCOMPARE(result.acceptedCount, 2U);
    }

    /// A listener has heard some batches by the time direct code meets the error and the tables begin again.
    void tellsOfEachNodeOnce() {
        const Parser parser(compileText(
            Format::Pwg,
            "%declare error [error]\n%skip ' '\nall : line* ;\nline : words end ';' | error ';' ;\n"
            "words : word words | word ;\nword : 'ab' | 'ac' ;\nend : ;\n"));
        const std::string sound =
            repeated("ab ac; ", 100) + repeated("ab ", 600) + "; " + repeated("ac; ", 100);
        std::vector<std::string> inputs{sound};
        for (size_t at = 0; at < sound.size(); at += 13) {
            inputs.push_back(std::string(sound).insert(at, at % 2 == 0 ? "a" : ";"));
        }
        const Probe result = probe(parser, inputs);
        QVERIFY2(result.fault.isEmpty(), qPrintable(result.fault));
        QVERIFY(result.parts.contains("DIRECT_PARSER"));
        QVERIFY(result.acceptedCount > 0 && result.acceptedCount < inputs.size() / 2);
    }

    void choosesByGrammar_data() {
        QTest::addColumn<QString>("grammar");
        QTest::addColumn<QString>("parts");
        QTest::newRow("plain") << "s : 'a' s | 'b' ;" << "PARSER SCANNER SHAPES";
        QTest::newRow("names") << "%token N /[a-z]+/\ns : N 'if' ;" << "MAP PARSER SCANNER SHAPES";
        QTest::newRow("a rare shape") << "s : a='a' b='b'? -> %present(a, b) ;" << "PARSER SCANNER";
        QTest::newRow("top-down") << "%algorithm ll\ns : 'a' s | 'b' ;" << "SCANNER";
        QTest::newRow("forks") << "%algorithm glr\ns : s s | 'b' ;" << "SCANNER";
        QTest::newRow("endless") << "%option allow_conflicts\ns : e s 'a' | 'b' ;\ne : ;" << "SCANNER";
        QTest::newRow("large") << toQString("s : " + repeated("'a' ", 2000) + ';') << "SCANNER";
        QTest::newRow("listed tokens") << "%token T /(a+)b\\1/\ns : T ;" << "";
    }

    void choosesByGrammar() {
        QFETCH(QString, grammar);
        QFETCH(QString, parts);
        QCOMPARE(partsOf(Parser(compileText(Format::Pwg, grammar.toStdString()))), parts);
    }
};

PW_TEST(DirectTest)

} // namespace pw::test

#include "direct_test.moc"
