#include "convert/converting.h"
#include "convert/samples.h"
#include "support/random_grammar.h"
#include "support/test_main.h"

#include <QTest>

#include <random>

namespace pw::test {
namespace {

std::string mutated(const Sample& sample, const QStringList& allWords, std::mt19937& random) {
    QStringList words = QString::fromStdString(sample.grammar).replace("\n", " \n ").split(' ');
    const QStringList own = words;
    const auto below = [&](qsizetype count) { return static_cast<qsizetype>(random() % count); };
    for (qsizetype edits = 1 + below(2); edits > 0; --edits) {
        const qsizetype at = below(words.size());
        const QStringList& source = below(3) == 0 ? allWords : own;
        words.remove(at, std::min(below(3), words.size() - at));
        if (below(4) > 0) {
            words.insert(at, source[below(source.size())]);
        }
    }
    return words.join(' ').replace(" \n ", "\n").toStdString();
}

} // namespace

class NotationTest : public QObject {
    Q_OBJECT

    static void runAndConvert(const Request& request, const std::string& input) {
        const Converted once = converted(request, writePwg);
        const Converted twice = converted(requestFor(Format::Pwg, once.text), writePwg);
        QVERIFY2(once.text == twice.text,
                 (request.grammar.text + "\n" + once.text + "\n" + twice.text + twice.losses.toStdString())
                     .c_str());
        for (const Conversion& conversion : conversions) {
            QVERIFY(!converted(request, conversion.write).text.empty());
        }
        if (const Compiled original = compile(request); original->analysis() != nullptr) {
            const Parser expected(original);
            const Parser actual(compileText(Format::Pwg, once.text));
            for (size_t length = 0; length <= input.size(); ++length) {
                const std::string start = input.substr(0, length);
                QVERIFY2(behaviourOf(actual, start) == behaviourOf(expected, start),
                         (request.grammar.text + start).c_str());
            }
        }
    }

private slots:
    void refusesPatternsThatDoubleWithoutEnd() {
        std::string grammar = "%regex R0 /a(?=b)/\n";
        for (int level = 1; level <= 40; ++level) {
            grammar += QString("%regex R%1 /{R%2}|x{R%2}/\n").arg(level).arg(level - 1).toStdString();
        }
        const Converted result =
            converted(requestFor(Format::Pwg, grammar + "%token T /{R40}/\ns : T ;"), writePwg);
        QVERIFY(result.text.empty());
        QVERIFY2(result.losses.contains("pattern-program-too-large"), qPrintable(result.losses));
    }

    void samplesParse() {
        for (const Sample& sample : samples()) {
            QCOMPARE(converted(requestFor(Format::Pwg, sample.grammar), writePwg).losses, "");
            QCOMPARE(outcomeOf(sample.grammar, sample.input).replace('"', '\''), sample.term);
            runAndConvert(requestFor(Format::Pwg, sample.grammar), sample.input);
        }
    }

    void whatIsReadRunsAndConverts() {
        const std::vector<Sample> all = samples();
        QStringList allWords;
        for (const Sample& sample : all) {
            allWords += QString::fromStdString(sample.grammar).simplified().split(' ');
        }
        uint32_t read = 0;
        for (uint32_t seed = 0; seed < rounds(1200) && !QTest::currentTestFailed(); ++seed) {
            std::mt19937 random(seed);
            const Sample& sample = all[seed % all.size()];
            Request request = requestFor(Format::Pwg, mutated(sample, allWords, random));
            if (random() % 2 == 0) {
                request.algorithm = algorithmNames[random() % algorithmNames.size()].algorithm;
            }
            if (!readOnly(request).diagnostics.hasErrors()) {
                runAndConvert(request, sample.input);
                ++read;
            }
        }
        QVERIFY(QTest::currentTestFailed() || read > 80);
    }

    void simpleGrammarsStaySimple() {
        const std::string text = "%token '+'\n%token N /[0-9]+/\n%skip / /\n\n%left '+'\n\n%start e\n\n"
                                 "e : l=e '+' r=e -> Add(l, r)\n  | n=N         -> n\n  ;\n";
        QCOMPARE(converted(requestFor(Format::Pwg, text), writePwg).text.c_str(), text.c_str());
    }

    void plainProductionsHaveDistinctNames() {
        const Request request =
            requestFor(Format::Pwg, "%token error\n`a-b` : a_b+ 'if' ; a_b : error | '\\'' ;");
        QCOMPARE(converted(request, writeBnf).text.c_str(),
                 "<a_b> ::= <a_b_list> 'if'\n\n"
                 "<a_b_list> ::= <a_b_2>\n             | <a_b_list> <a_b_2>\n\n"
                 "<a_b_2> ::= 'error'\n          | \"'\"\n");
        QVERIFY(converted(request, writeYacc).text.find("%token error_2 if \"if\" '\\''\n") !=
                std::string::npos);
    }

    void lossesAreReported() {
        const auto lossesOf = [](size_t sample, auto write) {
            return converted(requestFor(Format::Pwg, samples()[sample].grammar), write)
                .losses.remove("loses-");
        };
        QCOMPARE(lossesOf(0, writeYacc), "lexer ordered-choice starts whitespace prefix shapes algorithm");
        QCOMPARE(lossesOf(1, writeYacc),
                 "lexer includes shapes ordered-choice error-points null-repeats algorithm");
        QCOMPARE(lossesOf(2, writeYacc), "lexer types shapes code export-options associativity");
        QCOMPARE(lossesOf(2, writeBnf),
                 "lexer types shapes code export-options precedence expectations error-token");
        QCOMPARE(lossesOf(3, writeBnf), "shapes precedence algorithm spelling");
        QCOMPARE(lossesOf(2, writeMarkdown), "");
    }

    void markdownKeepsTextAsText() {
        const std::string grammar = "s : `<b>` ; `<b>` : {{\n```\n<i> }} ;";
        const QString text =
            QString::fromStdString(converted(requestFor(Format::Pwg, grammar), writeMarkdown).text);
        QVERIFY2(text.contains("### `` `<b>` ``\n\n````\n`<b>` : {{ \n```\n<i> }} ;\n````\n\nUsed by `s`.\n"),
                 qPrintable(text));
    }
};

PW_TEST(NotationTest)

} // namespace pw::test

#include "notation_test.moc"
