#include "pipeline/compilation.h"
#include "readers/reading.h"
#include "readers/rows.h"
#include "run/parser.h"
#include "support/test_main.h"
#include "text/text_file.h"

#include <QStandardPaths>
#include <QTemporaryDir>

#include <sstream>

namespace pw::test {
namespace {

constexpr int conditionCount = 50;

constexpr const char* flexDriver = R"(%%
int main(int argc, char** argv) {
    for (int i = 1; i < argc; ++i) {
        char* base = yy_scan_string(argv[i])->yy_ch_buf;
        BEGIN INITIAL;
        for (int token; (token = yylex()) != 0;) {
            if (token >= A) printf("%c", 'A' + token - A);
            else if (strchr("+-a", token)) printf("'%c'", token);
            else { printf("!"); break; }
            printf(" %d-%d ", (int) (yytext - base), (int) (yytext - base + yyleng));
        }
        puts("");
    }
}
)";

std::string randomPattern(Chooser& choose) {
    return choose.regex(
        1,
        {"a",           "b",           "B",     ".",         "\\n",   "\\+",   "\\x61",        "\\142",
         "\"a+\"",      "\" \"",       "[a-c]", "[^a]",      "[]a-]", "[+-a]", "[[:upper:]1]", "[[:^alpha:]]",
         "[a-z]{-}[b]", "[a]{+}[0-9]", "{D}",   "{two-ways}"},
        {"(", "(?i:", "(?-i:", "(?s:"});
}

/// Many small lexers in one file, each a start condition, so that one compilation serves them all.
std::string randomLexer(Chooser& choose, const std::string& option) {
    std::ostringstream head;
    std::ostringstream rules;
    head << "%option noyywrap " << option
         << "\n%{\nenum { A = 258, B, C };\n#define ECHO\n%}\nD [0-9]\ntwo-ways a|{D}b\n";
    for (int condition = 0; condition < conditionCount; ++condition) {
        head << choose.oneOf({"%x", "%s"}) << " S" << condition << "\n";
        rules << "\"@" << condition << ":\" BEGIN(S" << condition << ");\n<S" << condition << ">{\n";
        for (int rule = 0; rule < 4; ++rule) {
            const std::string context = choose.oneOf({"", "", "", "", "$", "/a", "/[ab]c"});
            rules << choose.oneOf({"", "", "", "", "^"});
            // Before trailing context, an empty match would make Flex loop.
            rules << (context.empty() ? "(" : "[abA](") << randomPattern(choose) << ")" << context << " ";
            rules << choose.oneOf({"return A;", "return B;", "{ return C; }", ";", "return '+';",
                                   "BEGIN(S1); return A;",
                                   context.empty() ? "return (unsigned char) yytext[0];" : "return B;"})
                  << "\n";
        }
        rules << "}\n";
    }
    return head.str() + "%%\n" + rules.str() + "c+ return C;\n<*>\"--\" return '-';\n" + flexDriver;
}

} // namespace

class FlexTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheSameTokens_data() {
        addColumns({"option"});
        addRow("with case", {"caseful"});
        addRow("without case", {"case-insensitive"});
    }

    void findsTheSameTokens() {
        if (QStandardPaths::findExecutable(QStringLiteral("flex")).isEmpty()) {
            QSKIP("flex is not installed");
        }
        Chooser choose(cell("option").size());
        const std::string lexer = randomLexer(choose, cell("option"));
        std::vector<std::string> inputs;
        QStringList arguments;
        for (int trial = 0; trial < 4000; ++trial) {
            inputs.push_back("@" + std::to_string(trial % conditionCount) + ":");
            inputs.back() +=
                choose.several(12, {"a", "a", "b", "c", "A", "B", "1", "+", "-", " ", "\n", "é", "]"});
            arguments.append(toQString(inputs.back()));
        }
        const QTemporaryDir directory;
        writeTextFile(directory.filePath(QStringLiteral("scan.l")), lexer);
        QVERIFY(outputOf(QStringLiteral("flex"), {QStringLiteral("scan.l")}, directory.path()));
        QVERIFY(outputOf(QStringLiteral("cc"), {QStringLiteral("lex.yy.c")}, directory.path()));
        const auto output =
            outputOf(directory.filePath(QStringLiteral("a.out")), arguments, directory.path());
        QVERIFY(output && output->count('-') > 2000);
        const QList<QByteArray> expected = output->split('\n');

        const auto compilation = compile({Format::Yacc,
                                          {"grammar", "%token A B C\n%%\ns: A B C '+' '-' 'a'"},
                                          SourceFile{"lexer", lexer}});
        QVERIFY(compilation->lr);
        const Parser parser(compilation);
        for (size_t index = 0; index < inputs.size(); ++index) {
            const Run run = parser.tokenize(inputs[index]);
            std::string tokens;
            for (const Lexeme& each : run.tokens) {
                tokens += compilation->grammar.tokens[each.token].name + " " +
                          std::to_string(each.span.begin) + "-" + std::to_string(each.span.end) + " ";
            }
            tokens += run.error ? "!" : "";
            QCOMPARE(toQString(inputs[index] + " gives " + tokens),
                     toQString(inputs[index] + " gives " +
                               expected.value(static_cast<qsizetype>(index)).toStdString()));
        }
    }
};

PW_TEST(FlexTest)

} // namespace pw::test

#include "test_against_flex.moc"
