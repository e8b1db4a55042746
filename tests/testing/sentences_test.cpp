#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "testing/sentences.h"
#include "text/qt_strings.h"

#include <QDirIterator>
#include <QTest>

using namespace pw;
using namespace pw::test;

namespace {

QString missedText(const Compilation& compilation, const Coverage& coverage) {
    QStringList texts;
    for (const uint32_t part : coverage.missed()) {
        texts << toQString(compilation.sources.text(coverage.parts()[part].span));
    }
    return texts.join(" ; ");
}

Compiled compileWithLexer(const QString& path) {
    Request request{.format = *formatOfFile(path.toStdString()),
                    .grammar = {path.toStdString(), fileText(path)}};
    if (const QString lexer = path.chopped(1) + 'l'; path.endsWith(".y") && QFile::exists(lexer)) {
        request.lexer = {lexer.toStdString(), fileText(lexer)};
    }
    return compile(std::move(request));
}

/// Checks the sentences apart from the generator's own account of them.
Coverage coverAll(const Parser& parser) {
    Coverage claimed(parser.compilation());
    Coverage found(parser.compilation());
    for (const CoveringSentence& sentence : coveringSentences(parser, claimed)) {
        if (const Run run = parser.parse(sentence.text); run.error || run.unread) {
            QTest::qFail(sentence.text.c_str(), __FILE__, __LINE__);
        } else {
            found.add(run.nodes);
        }
    }
    return found;
}

} // namespace

class SentencesTest : public QObject {
    Q_OBJECT

private slots:
    void coverageIsAlikeOnEveryMachine_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("missed");
        QTest::newRow("nothing optional") << "a c" << "'b'? ; 'd' ; 'e' ; 'f' list(item, ',')";
        QTest::newRow("an option") << "a b c d" << "'e' ; 'f' list(item, ',')";
        QTest::newRow("an equal repeat elsewhere") << "f x d , x" << "'a' 'b'? 'c' ('d' | 'e')* ; 'e' ; 'y'";
    }

    void coverageIsAlikeOnEveryMachine() {
        QFETCH(QString, input);
        QFETCH(QString, missed);
        for (const AlgorithmName& name : std::span(algorithmNames).subspan(1)) {
            const Compiled compiled = compileText(Format::Pwg,
                                                  "s : 'a' 'b'? 'c' ('d' | 'e')* | 'f' list(item, ',') ;\n"
                                                  "item : 'x' ('d' | 'e')* | 'y' ;\nunused : 'z' ;",
                                                  name.algorithm);
            Coverage coverage(*compiled);
            coverage.add(Parser(compiled).parse(input.toStdString()).nodes);
            QCOMPARE(missedText(*compiled, coverage).remove(" ; 'x' ('d' | 'e')* ; 'y'"), missed);
            QCOMPARE(coverage.total(), 10U);
        }
    }

    void whatBacktrackingGaveUpIsNotReached() {
        const Compiled compiled =
            compileText(Format::Pwg, "s : p 'x' | q 'y' ;\np : 'a' ;\nq : 'a' ;", Algorithm::Peg);
        Coverage coverage(*compiled);
        coverage.add(Parser(compiled).trace("a y").nodes);
        QCOMPARE(missedText(*compiled, coverage), "p 'x' ; 'a'");
    }

    void aProductionThatNoInputReachesStaysMissed() {
        const Compiled compiled = compileText(Format::Pwg, "s : 'a' | 'a' 'b' | 'c' ;", Algorithm::Peg);
        QCOMPARE(missedText(*compiled, coverAll(Parser(compiled))), "'a' 'b'");
    }

    void randomGrammarsAreCoveredWhole() {
        uint32_t covered = 0;
        for (uint32_t seed = 0; seed < rounds(150); ++seed) {
            const std::string text = RandomGrammar::make(seed, false).yaccText();
            for (const Algorithm algorithm : {Algorithm::Ielr, Algorithm::Ll}) {
                const Compiled compiled = compileText(Format::Yacc, text, algorithm);
                if (compiled->diagnostics.empty()) {
                    QVERIFY2(coverAll(Parser(compiled)).missed().empty(), text.c_str());
                    ++covered;
                }
            }
        }
        QVERIFY(covered > 10);
    }

    void examplesGetSentences() {
        for (const char* name : {"calc.pwg", "expressions.bnf", "formulas.hgr", "json.lig", "json.pwg",
                                 "json.tmeta", "query.ebnf", "settings.y"}) {
            const Compiled compiled =
                compileWithLexer(PARSEWRIGHT_SOURCE_DIR "/resources/examples/" + QString(name));
            const Parser parser(compiled);
            QCOMPARE(name + missedText(*compiled, coverAll(parser)), name);
            const auto isAccepted = [&](const std::string& text) { return !parser.recognize(text).error; };
            const std::vector<std::string> sentences = randomSentences(parser, 7, 30);
            QCOMPARE(std::ranges::count_if(sentences, isAccepted), 30);
            QVERIFY(sentences == randomSentences(parser, 7, 30));
            QVERIFY(sentences != randomSentences(parser, 8, 30));
            const std::vector<std::string> mutated = mutatedSentences(parser, 7, 30);
            QCOMPARE(mutated.size(), 30U);
            QVERIFY2(std::ranges::count_if(mutated, isAccepted) < 25, name);
        }
    }

    void corpusGrammarsAreMostlyCovered() {
        PW_NEED_CORPUS();
        uint32_t reached = 0;
        uint32_t total = 0;
        for (QDirIterator files(corpusPath({}), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            if (!formatOfFile(path.toStdString()) || path.contains("/inputs/") ||
                files.fileInfo().size() > 40'000) {
                continue;
            }
            if (const Compiled compiled = compileWithLexer(path); !compiled->diagnostics.hasErrors()) {
                const Coverage coverage = coverAll(Parser(compiled));
                reached += coverage.reachedCount();
                total += coverage.total();
            }
        }
        qInfo() << reached << "of" << total;
        QVERIFY(reached > total * 0.97);
    }
};

PW_TEST(SentencesTest)
#include "sentences_test.moc"
