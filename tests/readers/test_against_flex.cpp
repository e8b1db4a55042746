#include "pipeline/compilation.h"
#include "readers/reading.h"
#include "readers/rows.h"
#include "run/parser.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "text/text_file.h"

#include <QStandardPaths>
#include <QTemporaryDir>

#include <array>
#include <sstream>

namespace pw::test {
namespace {

constexpr int conditionCount = 50;

/// D is only given at the end of the input, where `yytext` means nothing.
constexpr const char* flexHead = R"(%option noyywrap stack
%{
#include <setjmp.h>
enum { A = 258, B, C, D };
static jmp_buf failure;
#define ECHO
#define YY_FATAL_ERROR(message) longjmp(failure, 1)
#define TOKEN(name) return name
%}
D [0-9]
two-ways a|{D}b
)";

constexpr const char* flexDriver = R"(%%
static void scan(const char* text) {
    char* base = yy_scan_string(text)->yy_ch_buf;
    if (setjmp(failure)) { printf("!"); return; }
    for (int token; (token = yylex()) != 0;) {
        if (token == D) { printf("D %d-%d ", (int) strlen(text), (int) strlen(text)); continue; }
        if (token >= A) printf("%c", 'A' + token - A);
        else if (strchr("+-a", token)) printf("'%c'", token);
        else { printf("!"); break; }
        printf(" %d-%d ", (int) (yytext - base), (int) (yytext - base + yyleng));
    }
}
int main(int argc, char** argv) {
    for (int i = 1; i < argc; ++i) {
        scan(argv[i]);
        puts("");
        yylex_destroy();
    }
}
)";

struct RandomLexer {
    std::string text;
    std::string answers = "parsewright-answers 1\n";
};

std::string randomPattern(Chooser& choose) {
    return choose.regex(
        1,
        {"a",           "b",           "B",     ".",         "\\n",   "\\+",   "\\x61",        "\\142",
         "\"a+\"",      "\" \"",       "[a-c]", "[^a]",      "[]a-]", "[+-a]", "[[:upper:]1]", "[[:^alpha:]]",
         "[a-z]{-}[b]", "[a]{+}[0-9]", "{D}",   "{two-ways}"},
        {"(", "(?i:", "(?-i:", "(?s:"});
}

/// Many small lexers in one file, each a start condition, so that one compilation serves them all.
RandomLexer randomLexer(Chooser& choose, const std::string& option) {
    std::ostringstream head;
    std::ostringstream rules;
    head << "%option " << option << "\n" << flexHead;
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
    return {head.str() + "%%\n" + rules.str() + "c+ return C;\n<*>\"--\" return '-';\n" + flexDriver};
}

/// Writes the same decisions twice: as code that only a compiler can follow, and as an answer.
class AnsweredLexerMaker {
public:
    explicit AnsweredLexerMaker(Chooser& choose) : m_choose(choose) {}

    RandomLexer make() {
        std::string head = std::string(flexHead) + "%x AGAIN\n";
        for (int family = 0; family < conditionCount; ++family) {
            m_conditions = {"S" + std::to_string(family), "T" + std::to_string(family)};
            head += "%x " + m_conditions[0] + ' ' + m_conditions[1] + '\n';
            m_lexer.text += "\"@" + std::to_string(family) + ":\" BEGIN(" + m_conditions[0] + ");\n";
            m_scope = '<' + m_conditions[0] + ',' + m_conditions[1] + '>';
            addPlainRules();
            addAnsweredRule("[aB]" + m_choose.oneOf({"", "|\"ab\"", "+", "[ab1]?"}), false);
            addAnsweredRule("[abc](" + randomPattern(m_choose) + ")?[b1+]", true);
        }
        m_lexer.text = head + "%%\n" + m_lexer.text + "<AGAIN>.|\\n yy_pop_state(); return C;\n" + flexDriver;
        return m_lexer;
    }

private:
    const std::string& anyCondition() { return m_conditions[m_choose.below(2)]; }

    void addPlainRules() {
        m_lexer.text += m_scope + "{\n" + m_choose.oneOf({"[ab]+/\" \"*[+-]", "(a|bc)/c*1", "A+/(1|\\n)+"}) +
                        " TOKEN(B);\n\"]\" |\n\"--\"   |\nA yy_push_state(" + anyCondition() +
                        "); return '-';\n1 { yy_pop_state(); }\n}\n<" + anyCondition() +
                        "><<EOF>> { BEGIN INITIAL; TOKEN(D); }\n";
    }

    void addAnsweredRule(const std::string& pattern, bool cuts) {
        m_lexer.text += m_scope + pattern + " {\n";
        m_lexer.answers += "rule " + m_scope + pattern + '\n';
        for (size_t count = m_choose.below(4); count > 0; --count) {
            if (m_choose.below(2) == 0) {
                const std::string& condition = anyCondition();
                add("if (YY_START == " + condition + ") ", "in " + condition + ' ');
            }
            if (const std::string text = m_choose.oneOf({"a", "B", "ab", "a1", "aab"});
                cuts || m_choose.below(2) == 0) {
                add("if (!strcmp(yytext, \"" + text + "\")) ", "on \"" + text + "\" ");
            } else if (m_choose.below(2) == 0) {
                add("if (yyleng > 1 && yytext[0] == 'a') ", "on a.+ ");
            }
            addDecision(cuts);
        }
        addDecision(cuts);
        m_lexer.text += "}\n";
    }

    void addDecision(bool cuts) {
        if (!cuts && m_choose.below(5) == 0) {
            add("REJECT;\n", "reject\n");
            return;
        }
        const std::string token = m_choose.oneOf({"A", "B", "'+'", "", cuts ? "A" : "yytext[0]"});
        add("{ ", token.empty() ? "skip" : "give " + token);
        const std::string& target = anyCondition();
        const std::array<std::array<std::string, 2>, 7> steps{
            {{"", ""},
             {"BEGIN " + target + ';', " begin " + target},
             {"yy_push_state(" + target + ");", " push " + target},
             {"yy_pop_state();", " pop"},
             {"yyless(1);", " keep 1"},
             {"yyless(yyleng - 1);", " unread 1"},
             {"yyless(0); yy_push_state(AGAIN);", " keep 0 push AGAIN"}}};
        const auto& [code, words] = steps[m_choose.below(cuts ? steps.size() : 4)];
        add(code + (token.empty() ? " break; }\n" : " return " + token + "; }\n"), words + '\n');
    }

    void add(const std::string& code, const std::string& words) {
        m_lexer.text += code;
        m_lexer.answers += words;
    }

    Chooser& m_choose;
    RandomLexer m_lexer;
    std::array<std::string, 2> m_conditions;
    std::string m_scope;
};

} // namespace

class FlexTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheSameTokens_data() {
        addColumns({"option"});
        addRow("with case", {"caseful"});
        addRow("without case", {"case-insensitive"});
        addRow("with stacks and answers", {""});
    }

    void findsTheSameTokens() {
        if (QStandardPaths::findExecutable(QStringLiteral("flex")).isEmpty()) {
            QSKIP("flex is not installed");
        }
        for (uint32_t round = 0; round < rounds(1) && !QTest::currentTestFailed(); ++round) {
            Chooser choose(cell("option").size() + (100 * round));
            compareWithFlex(cell("option").empty() ? AnsweredLexerMaker(choose).make()
                                                   : randomLexer(choose, cell("option")),
                            choose);
        }
    }

private:
    static void compareWithFlex(const RandomLexer& lexer, Chooser& choose) {
        std::vector<std::string> inputs;
        QStringList arguments;
        for (int trial = 0; trial < 4000; ++trial) {
            inputs.push_back("@" + std::to_string(trial % conditionCount) + ":");
            inputs.back() +=
                choose.several(12, {"a", "a", "b", "c", "A", "B", "1", "+", "-", " ", "\n", "é", "]"});
            arguments.append(toQString(inputs.back()));
        }
        const QTemporaryDir directory;
        writeTextFile(directory.filePath(QStringLiteral("scan.l")), lexer.text);
        QVERIFY(outputOf(QStringLiteral("flex"), {QStringLiteral("scan.l")}, directory.path()));
        QVERIFY(outputOf(QStringLiteral("cc"), {QStringLiteral("lex.yy.c")}, directory.path()));
        const auto output =
            outputOf(directory.filePath(QStringLiteral("a.out")), arguments, directory.path());
        QVERIFY(output && output->count('-') > 2000);
        const QList<QByteArray> expected = output->split('\n');

        const auto compilation =
            compile({.format = Format::Yacc,
                     .grammar = {"grammar", "%token A B C D\n%%\ns: A B C D '+' '-' 'a'"},
                     .lexer = SourceFile{"lexer", lexer.text},
                     .answers = SourceFile{"answers", lexer.answers}});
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
