#include "handout/growing_tree.h"
#include "handout/table_formats.h"
#include "support/grammars.h"
#include "support/programs.h"
#include "support/test_main.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QTest>

namespace pw::test {
namespace {

constexpr const char* reportedExpressions = "E -> E + T | T\nT -> T * F | F\nF -> ( E ) | id\n";

QStringList capturesOf(const QString& pattern, const QString& text) {
    QStringList captures;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(text)) {
        captures << match.captured(1);
    }
    return captures;
}

/// Each row of a section's tables, with `|` after each cell.
QStringList rowsInSection(const QString& page, const QString& id) {
    QString section = capturesOf("<section id=\"" + id + "\">(.*?)</section>", page).value(0);
    section.replace(QRegularExpression("</t[dh]>"), "|");
    return capturesOf("<tr>(.*?)</tr>", section)
        .replaceInStrings("\n", "")
        .join('\n')
        .remove(QRegularExpression("<[^>]*>"))
        .split('\n');
}

/// The labels that each move adds to the tree.
QStringList growthOf(const char* grammar, Algorithm algorithm, std::string_view input) {
    const Parser parser(compileText(Format::Textbook, grammar, algorithm));
    const Run run = parser.trace(input);
    std::vector<uint32_t> steps;
    traceTextTable(parser, run, input, UINT32_MAX, &steps);
    const GrowingTree tree = growingTree(parser, run, input, steps);
    QStringList growth;
    for (uint32_t move = 0; move < steps.size(); ++move) {
        QString& labels = growth.emplace_back();
        for (const Diagram::Shape& shape : tree.partOf(move, move).shapes) {
            labels += QString::fromStdString(shape.texts.front().text);
        }
    }
    return growth;
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

    Finished report(const QString& grammar, const QStringList& options = {}) const {
        return m_workspace.run(PARSEWRIGHT_CLI, QStringList{"report", grammar, "-o", "page.html"} + options);
    }
    QString page(const char* name = "page.html") const {
        return QString::fromStdString(fileText(m_workspace.path(name)));
    }

    Workspace m_workspace;
    const QString m_grammar = m_workspace.write("g.bnf", reportedExpressions);
    const QString m_input = m_workspace.write("input.txt", "id * id + id\n");

private slots:
    static void noCellOfCsvIsAFormula() {
        QCOMPARE(csvLine({"=1+1", "+", "-1", "@a", " \t=b", "＝c", "a=b", "", "1"}),
                 "'=1+1,'+,'-1,'@a,\"' \t=b\",'＝c,a=b,,1\r\n");
        QCOMPARE(csvOf({.header = {{"", "ACTION"}, {",", "\""}}, .rows = {{"a\nb", "=\"x\""}}}),
                 "\",\",\"\"\"\"\r\n\"a\nb\",\"'=\"\"x\"\"\"\r\n");
    }

    static void markdownHoldsNoMarkup() {
        QCOMPARE(markdownOf({.header = {{"<script>", "|"}}, .rows = {{"*a_b*\\", "$x$\n[y](z)"}}}),
                 "| \\<script\\> | \\| |\n| --- | --- |\n| \\*a\\_b\\*\\\\ | \\$x\\$ \\[y\\](z) |\n");
    }

    void latexCompilesAndReadsAsWritten() {
        if (!isInstalled("pdflatex") || !isInstalled("pdftotext")) {
            QSKIP("There is no pdflatex or no pdftotext.");
        }
        TextTable table{.header = {{"", "A_%", ""}, {"[x]", "*", "$"}},
                        .rows = {{"[1]", "a_b%c$d\\e", "?`--<<"}}};
        std::string ascii;
        for (char character = '!'; character <= '~'; ++character) {
            ascii += QChar::isLetterOrNumber(character) ? "" : std::string(1, character);
        }
        table.rows.push_back({"*", ascii, "\\input{x}"});
        table.rows.push_back({"E′ → ε • λ", "é ß Ç 中 😀\xff", std::string("\n\n\t\0\x7f", 5)});
        TextTable everyCharacter{.header = {{""}}};
        for (char16_t first = 0x80; first < 0x2800; first += 64) {
            QString text;
            for (char16_t character = first; character < first + 64; ++character) {
                text += QChar(character);
            }
            everyCharacter.rows.push_back({text.toStdString()});
        }
        m_workspace.write("t.tex", "\\documentclass{article}\\begin{document}\\scriptsize\n" +
                                       latexOf(table) + "\\newpage" + latexOf(everyCharacter) +
                                       "\\end{document}\n");
        const Finished compiled =
            m_workspace.run("pdflatex", {"-halt-on-error", "-no-shell-escape", "t.tex"});
        QVERIFY2(compiled.status == 0, qPrintable(compiled.out));
        QVERIFY(!page("t.log").contains("Missing character"));
        const QString text = m_workspace.run("pdftotext", {"-layout", "t.pdf", "-"}).out;
        for (const char* expected :
             {"a_b%c$d\\e", "[1]", "--<<", "\\input{x}", "!\"#$%&", "[\\]^_", "{|}~", "ε", "U+4E2D"}) {
            QVERIFY2(text.contains(expected), expected);
        }
    }

    void theReportHasTheTextbooksTables() {
        QCOMPARE(report(m_grammar, {"--algorithm", "slr", "--input", m_input}), (Finished{0, "", ""}));
        QCOMPARE(capturesOf("<section id=\"(\\w+)\"", page()).join(' '),
                 "grammar railroads sets classes automaton table conflicts trace");
        QCOMPARE(capturesOf("id=\"(state-\\d+)\"", page()).size(), 12);
        QCOMPARE(rowsInSection(page(), "table").at(4), "2|r2|s7||r2||r2||||");
        QCOMPARE(rowsInSection(page(), "sets").at(1), "E|no|{ (, id }|{ +, ), $ }|");
        QCOMPARE(rowsInSection(page(), "trace").size(), 1 + 14);
    }

    void aWorksheetHoldsNoAnswer() {
        const QString grammar = m_workspace.write("w.y", "%%\n/* secret */ e: e '+' e | 'n';\n");
        QCOMPARE(report(grammar, {"--worksheet", "--input", m_workspace.write("w.txt", "n+n")}).status, 0);
        const auto bodyOf = [](const QString& text) { return text.mid(text.indexOf("<body>")); };
        for (const char* answer :
             {"secret", "conflict", ">r1<", ">acc<", "{ ", "reduce", "added", "<svg", "<script"}) {
            QVERIFY2(bodyOf(page("page-key.html")).contains(answer), answer);
            QVERIFY2(!bodyOf(page()).contains(answer), answer);
        }
        QCOMPARE(rowsInSection(page(), "table").size(), rowsInSection(page("page-key.html"), "table").size());
    }

    void theUsersTextStaysText() {
        const QString grammar = m_workspace.write(
            "<i>.pwg", "// </pre><img>\ne : e '<script>' e | '</svg><img src=x>' | '\" onclick=\"x' ;\n");
        const QString input = m_workspace.write("h.txt", "</svg><img src=x><script>\" onclick=\"x");
        QCOMPARE(report(grammar, {"--input", input}).status, 1);
        QCOMPARE(page().count("<script"), 1);
        QVERIFY(page().contains("&lt;script&gt;"));
        QVERIFY(!page().contains(QRegularExpression("<img|<i>|<[^<>]* onclick=")));
    }

    void everyFormatGivesAPageWhoseLinksStayInIt_data() {
        QTest::addColumn<QString>("grammar");
        QTest::addColumn<QStringList>("options");
        const QDir examples(PARSEWRIGHT_SOURCE_DIR "/resources/examples");
        for (const auto& [grammar, input] : {std::pair("calc.pwg", "calc.txt"),
                                             {"expressions.bnf", "expressions.txt"},
                                             {"settings.y", "settings.txt"},
                                             {"query.ebnf", "query.txt"},
                                             {"formulas.hgr", "formulas.txt"},
                                             {"json.tmeta", "planets.json"},
                                             {"json.lig", "planets.json"}}) {
            QStringList options{"--input", examples.filePath(input)};
            if (QString(grammar).endsWith(".y")) {
                options << "--lexer" << examples.filePath("settings.l");
            }
            QTest::newRow(grammar) << examples.filePath(grammar) << options;
        }
        if (!corpusPath({}).isEmpty()) {
            QTest::newRow("jq.y") << corpusPath("yacc/jq.y") << QStringList();
        }
    }

    void everyFormatGivesAPageWhoseLinksStayInIt() {
        QFETCH(QString, grammar);
        QFETCH(QStringList, options);
        const Finished finished = report(grammar, options << "--worksheet");
        QVERIFY2(finished.status == 0, qPrintable(finished.error));
        for (const QString& text : {page(), page("page-key.html")}) {
            QVERIFY(rowsInSection(text, "table").size() > 2);
            const QStringList ids =
                capturesOf("<[^<>]* id=\"([^\"]*)\"", text).replaceInStrings(QRegularExpression("^"), "#");
            const QStringList links = capturesOf("<[^<>]* (?:href|src)=\"([^\"]*)\"", text);
            QVERIFY(QSet(ids.begin(), ids.end()).contains(QSet(links.begin(), links.end())));
        }
    }

    void repeatsAreNoConflictsTopDown() {
        QCOMPARE(report(m_workspace.write("r.pwg", "s : 'a'+ 'b'? ;"), {"--algorithm", "ll"}).status, 0);
        QVERIFY(page().contains("<li>s → 'a'+ 'b'?</li>"));
        QVERIFY(!page().contains("class=\"conflict\""));
    }

    void setsThatWouldSwellThePageAreCountedInstead() {
        QStringList kinds;
        QString definitions;
        for (int index = 0; index < 400; ++index) {
            kinds << 's' + QString::number(index);
            definitions += QString("s%1 : '%2%1' ;\n").arg(QString::number(index), QString(80, 'k'));
        }
        const std::string rules =
            ("all : one+ ;\none : " + kinds.join(" | ") + " ;\n" + definitions).toStdString();
        QCOMPARE(report(m_workspace.write("wide.pwg", rules)).status, 0);
        const QString text = page();
        const qsizetype begin = text.indexOf("<section id=\"sets\">");
        const QString section = text.mid(begin, text.indexOf("</section>", begin) - begin);
        QVERIFY(section.size() < 5 << 20);
        const qsizetype leftOut = 402 - section.count("<th scope=\"row\">");
        QVERIFY(section.endsWith(QString("no room: %1</p>").arg(leftOut)));
    }

    void aFaultLosesNoFile() {
        m_workspace.write("page.html", "kept");
        QCOMPARE(report(m_workspace.write("broken.pwg", "e : ( ;")).status, 1);
        QCOMPARE(report(m_grammar, {"--input", "absent.txt"}).status, 2);
        QCOMPARE(page(), "kept");
        QCOMPARE(report(m_grammar, {"-o", m_grammar}).status, 2);
        QCOMPARE(page("g.bnf"), reportedExpressions);
        QCOMPARE(m_workspace.run(PARSEWRIGHT_CLI, {"report", m_grammar}).status, 2);
    }

    static void theTreeGrowsWithTheMoves() {
        QCOMPARE(growthOf(reportedExpressions, Algorithm::Slr, "id * id + id").join(','),
                 "id,F,T,*,id,F,T,E,+,id,F,T,E,");
        const char* lists = "S -> a S | A A b\nA -> ε\n";
        QCOMPARE(growthOf(lists, Algorithm::Lalr, "a a b").join(','), "a,a,A ε,A ε,b,S,S,S,");
        QCOMPARE(growthOf(lists, Algorithm::Ll, "a a b").join(','), "S,a,S,a,S,A ε,A ε,b,");
    }
};

PW_TEST(ReportTest)

} // namespace pw::test

#include "report_test.moc"
