#include "support/programs.h"
#include "support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QXmlStreamReader>

namespace pw::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    Finished cli(const QStringList& arguments, const QByteArray& input = {}) const {
        return m_workspace.run(PARSEWRIGHT_CLI, arguments, input);
    }

    static QJsonDocument json(const Finished& finished) {
        return QJsonDocument::fromJson(finished.out.toUtf8());
    }

    /// All of its text, or why it is not XML.
    static QString xmlText(const Finished& finished) {
        QXmlStreamReader reader(finished.out);
        QString text;
        while (!reader.atEnd()) {
            text += reader.readNext() == QXmlStreamReader::Characters ? reader.text() : QStringView();
        }
        return reader.hasError() ? reader.errorString() : text;
    }

    const QString m_calc = PARSEWRIGHT_SOURCE_DIR "/resources/examples/calc.pwg";
    Workspace m_workspace;

private slots:
    void parsePrintsTheTerm() {
        QCOMPARE(cli({"parse", m_calc, "-"}, "f(1, 2) * 3"),
                 (Finished{0, "Mul(Call(\"f\", [Num(\"1\"), Num(\"2\")]), Num(\"3\"))\n", ""}));
        QCOMPARE(cli({"parse", m_calc, "-", "--quiet"}, "1"), (Finished{0, "", ""}));
    }

    void derivesAndGivesExamples() {
        const QString nested = m_workspace.write("nested.bnf", "S -> a S b | ε\n");
        QCOMPARE(cli({"examples", nested, "--count", "3"}), (Finished{0, "ε\na b\na a b b\n", ""}));
        QCOMPARE(cli({"examples", nested, "--productions"}).out, "S → a S b\ta b\nS → ε\tε\n");
        const QString rightmost = cli({"derive", nested, "-", "--rightmost"}, "a b").out.simplified();
        QVERIFY2(rightmost.endsWith("⇒ a ε b S → ε ε a"), qPrintable(rightmost));
        QCOMPARE(cli({"derive", nested, "-"}, "a a b").status, 1);
    }

    void comparesTwoGrammars() {
        const QString nested = m_workspace.write("nested.bnf", "S -> a S b | ε\n");
        const QString balanced = m_workspace.write("balanced.y", "%%\ns: 'a' s 'b' s | ;\n");
        const Finished different = cli({"compare", nested, balanced});
        QCOMPARE(different.status, 1);
        QVERIFY(different.out.startsWith("Only in " + balanced + ": 'a' 'b' 'a' 'b'\n"));
        QCOMPARE(cli({"compare", nested, balanced, "--length", "3"}),
                 (Finished{0, "Up to length 3, the two grammars have the same sentences.\n", ""}));
        QCOMPARE(cli({"compare", nested, balanced, "--length", "61"}).status, 2);
    }

    void otherFormats() {
        const auto printed = [&](const QString& format) {
            return cli({"parse", m_calc, "-", "--format", format}, "1 +\n 2");
        };
        QCOMPARE(printed("tree").out, "Add\n  Num\n    NUM \"1\"\n  Num\n    NUM \"2\"\n");
        QCOMPARE(printed("tokens").out, "1:1\tNUM\t\"1\"\n1:3\t'+'\t\"+\"\n2:2\tNUM\t\"2\"\n");
        QCOMPARE(json(printed("json"))["children"][1]["children"][0]["text"], "2");
        QCOMPARE(printed("xml").out,
                 "<?xml version=\"1.0\" encoding=\"UTF-8\"?><expr><expr><NUM>1</NUM></expr> "
                 "<TOKEN>+</TOKEN>\n <expr><NUM>2</NUM></expr></expr>");
        QVERIFY(printed("dot").out.startsWith("digraph"));
        QVERIFY(xmlText(printed("svg")).contains("Add"));
    }

    void aTokenListBringsItsOwnPlaces() {
        const QByteArray number = "{\"terminal\": \"NUM\", \"resource\": \"r\", \"line\": 7, \"col\": 3, "
                                  "\"source_string\": \"NDI=\"}";
        QCOMPARE(cli({"parse", m_calc, "-", "--tokens", "--format", "hermes-ast"}, '[' + number + ']'),
                 (Finished{0, "(Num:\n  <r:7:3 NUM \"NDI=\">\n)\n", ""}));
        const Finished twice = cli({"trace", m_calc, "-", "--tokens"}, '[' + number + ',' + number + ']');
        QVERIFY(twice.status == 1 && twice.out.contains("7:3\t") && twice.error.startsWith("r:7:3: error"));
        QVERIFY(cli({"parse", m_calc, "-", "--tokens"}, "[\n 1]").error.startsWith("<stdin>:2:2: error"));
    }

    void aListedTokenWithoutAPlaceStandsWhereTheListNamesIt() {
        const QByteArray list = "[{\"terminal\": \"NUM\"},\n {\"terminal\": \")\"}]";
        QCOMPARE(cli({"parse", m_calc, "-", "--tokens", "--repair"}, list).error,
                 "<stdin>:2:15: error: unexpected ')'; expected '+', '-', '*', '/', end of input\n"
                 "<stdin>:2:15: note: to go on, ')' was left out\n");
    }

    void aWrittenListIsQuotedInItsErrors() {
        QCOMPARE(cli({"parse", m_calc, "-", "--tokens"}, "NUM(1) + NUM=2").out,
                 "Add(Num(\"1\"), Num(\"2\"))\n");
        const QString error = cli({"parse", m_calc, "-", "--tokens"}, "NUM\n  NAME +").error;
        QVERIFY2(error.startsWith("<stdin>:2:3: error: unexpected NAME; expected") &&
                     error.contains("^~~~\n") && error.contains("note: this is token 2 of 3"),
                 qPrintable(error));
    }

    void answersBesideALexerAreUsedByEveryCommand() {
        const QString grammar = m_workspace.write("words.y", "%token IF NAME\n%%\ns: IF NAME;");
        const QString lexer = m_workspace.write("words.l", "%%\n[a-z]+ return lookup(yytext);\n");
        const auto with = [&](QStringList arguments) {
            arguments.insert(1, grammar);
            return cli(arguments << "--lexer" << lexer, "if x");
        };
        QVERIFY(with({"check"}).error.contains("words.l.answers says"));
        QCOMPARE(with({"parse", "-"}).status, 1);
        const std::string outline = with({"answers"}).out.toStdString();
        QVERIFY(outline.starts_with("parsewright-answers 1\n\nrule [a-z]+\n  code "));
        m_workspace.write("words.l.answers", outline + "  on \"if\" give IF\n  give NAME\n");
        QCOMPARE(with({"check"}).error, "");
        QCOMPARE(with({"answers"}).out, "");
        const Finished preview = with({"parse", "-"});
        QCOMPARE(preview.status, 0);
        QCOMPARE(with({"export", "--target", "python", "--main", "-o", m_workspace.path("words")}).status, 0);
        QCOMPARE(m_workspace.run("python3", {m_workspace.path("words/words.py"), "{if x}"}), preview);
    }

    void textStaysText() {
        const QString grammar = m_workspace.write("any.pwg", "%token T /[^ ]+/\n%skip / /\ns : T* ;");
        const QByteArray input = "<b>&amp; \"]]> \\n";
        QCOMPARE(xmlText(cli({"parse", grammar, "-", "--format", "xml"}, input)), input);
        QCOMPARE(json(cli({"parse", grammar, "-", "--format", "json"}, input))["children"][0][1]["text"],
                 "\"]]>");
        QCOMPARE(json(cli({"trace", grammar, "-", "--format", "json"}, input))[1]["text"], "<b>&amp;");
    }

    void anErrorShowsItsLine() {
        m_workspace.write("input", "1 +\r\n\t2 345 6\r\n");
        QCOMPARE(cli({"parse", m_calc, "input"}).error,
                 "input:2:4: error: unexpected NUM \"345\"; expected '+', '-', '*', '/', end of input\n"
                 "    \t2 345 6\n    \t  ^~~\n");
        const Finished inLongLine =
            cli({"parse", m_calc, "-"}, QByteArray("1+").repeated(5000) + "\x1b" + QByteArray(5000, '2'));
        QVERIFY(inLongLine.error.startsWith("<stdin>:1:10001: error: "));
        QVERIFY(inLongLine.error.size() < 600 && !inLongLine.error.contains('\x1b'));
    }

    void traceListsSteps() {
        const QJsonArray steps = json(cli({"trace", m_calc, "-", "--format", "json"}, " 1")).array();
        QStringList events;
        for (const auto step : steps) {
            events << step.toObject()["event"].toString();
        }
        QCOMPARE(events.join(' '), "start skip token shift reduce token accept");
        QVERIFY(cli({"trace", m_calc, "-"}, "1").out.contains("reduce expr → NUM"));
        QCOMPARE(xmlText(cli({"trace", m_calc, "-", "--format", "xml"}, "1 + 2")).trimmed(), "");
    }

    void checkReportsConflictsAsJson() {
        const Finished finished = cli(
            {"check", m_workspace.write("sum.pwg", "e : e '+' e | 'n' ;"), "--json", "--algorithm", "lalr"});
        const QJsonDocument report = json(finished);
        QCOMPARE(finished.status, 1);
        QCOMPARE(report["algorithm"], "lalr");
        QCOMPARE(report["states"], 6);
        QCOMPARE(report["shift_reduce"], 1);
        QCOMPARE(report["reduce_reduce"], 0);
        QCOMPARE(report["diagnostics"][0]["column"], 5);
    }

    void anExampleMayEndWithATokenForTheEnd() {
        const QString grammar =
            m_workspace.write("sum.ebnf", "P ::= E EOF\nE ::= E '+' E | 'n'\n<?TOKENS?>\nEOF ::= $");
        QCOMPARE(json(cli({"check", grammar, "--explain", "--json"}))["conflicts"][0]["examples"][0],
                 "n+n+n");
    }

    void aPrefixIsAcceptedPastOneTokenOfLookahead() {
        const QString grammar = m_workspace.write("prefix.pwg", "%option accept_prefix\ns : 'z' | 'z' 'b' ;");
        QCOMPARE(cli({"parse", grammar, "-", "--algorithm", "ll", "--lookahead", "2"}, "z z").out,
                 "s(\"z\")\n");
    }

    void checkPrintsSets() {
        const QString grammar = m_workspace.write("sets.pwg", "s : t 'b' ; t : 'a' | ;");
        QVERIFY(cli({"check", grammar, "--sets"})
                    .out.startsWith(
                        "FIRST(s) = {'b' 'a'}\nFOLLOW(s) = {$}\nFIRST(t) = {'a' ε}\nFOLLOW(t) = {'b'}\n"));
        QCOMPARE(cli({"parse", grammar, "-", "--start", "t"}, "a").out, "t(\"a\")\n");
    }

    void exitStatusTellsWhoIsAtFault() {
        QCOMPARE(cli({"check", m_calc}).status, 0);
        QCOMPARE(cli({"check", m_workspace.write("bad.pwg", "s : t ;")}).status, 1);
        QCOMPARE(cli({"parse", m_calc, "-"}, "1 +").status, 1);
        const std::vector<QStringList> misuses{{},
                                               {"chek"},
                                               {"check"},
                                               {"check", "missing.pwg"},
                                               {"check", "notes.txt"},
                                               {"check", m_calc, "--jason"},
                                               {"check", m_calc, "--algorithm", "magic"},
                                               {"parse", m_calc, "missing"},
                                               {"parse", m_calc, "."},
                                               {"export", m_calc}};
        for (const QStringList& arguments : misuses) {
            const Finished finished = cli(arguments);
            QCOMPARE(finished.status, 2);
            QVERIFY(!finished.error.isEmpty());
        }
    }
};

PW_TEST(CommandLineTest)

} // namespace pw::test

#include "command_line_test.moc"
