#include "base/random.h"
#include "export/direct/lr_graph.h"
#include "support/grammars.h"
#include "support/random_grammar.h"
#include "support/test_main.h"
#include "tables/tables.h"
#include "twins.h"

#include <QTest>

#include <array>

namespace pw::test {
namespace {

/// Each parser logs whatever its code can see. A small stack has to grow, and runs out.
constexpr const char* prologue = R"(
%{
#include <stdio.h>
#define YYINITDEPTH 3
#define YYMAXDEPTH 14
#define LOG(...) fprintf(stderr, __VA_ARGS__)
static const char* input;
static int steps, column;
static unsigned luck;
static int oneIn(unsigned count) { return ((luck = luck * 1103515245 + 12345) >> 16) % count == 0; }
%}
%union { unsigned n; }
%code {
static int yylex(LEX_PARAMETERS);
static void yyerror(ERROR_PARAMETERS const char* message) { LOG("error: %s\n", message); }
#define PLACE(at) LOG("  at %d.%d-%d.%d\n", (at).first_line, (at).first_column, (at).last_line, (at).last_column)
#define ACT(rule, value) do { \
    LOG("rule %d = %u, char %d, errors %d, recovering %d\n", rule, value, yychar, yynerrs, YYRECOVERING()); \
    if (++steps > 60) YYABORT; } while (0)
}
)";

constexpr const char* epilogue = R"(%%
static int yylex(LEX_PARAMETERS) {
    const char next = *input ? *input++ : 0;
    LOG("lex %d\n", next);
    VALUE.n = ++column;
    LOCATE
    return next == '!' ? 256 : next == '?' ? 257 : next == '~' ? 99999 : next == '#' ? -7 : next;
}
void RUN(void) {
    static const char* const inputs[] = {INPUTS};
    for (unsigned number = 0; number < sizeof inputs / sizeof *inputs; ++number) {
        LOG("%s on '%s'\n", __FILE__, input = inputs[number]);
        steps = column = 0;
        luck = number;
#if YYDEBUG
        yydebug = number % 2;
#endif
        LOG("result %d\n", yyparse());
    }
}
)";

/// A random grammar with `error` rules, and actions that use all the ways to steer a parser.
class RandomProject {
public:
    explicit RandomProject(uint32_t seed)
        : m_seed(seed), m_random(seed), m_grammar(RandomGrammar::make(seed, seed % 2 == 0)),
          m_hasLocations(m_random.oneIn(2)), m_isPure(m_random.oneIn(2)) {}

    SourceFile file() {
        std::string rules = "%start A\n%%\n";
        std::set<char> lefts;
        for (const RandomGrammar::Production& production : m_grammar.productions) {
            rules += ruleText(production);
            if (lefts.insert(production.left).second && !m_random.oneIn(3)) {
                std::string right = production.right.substr(0, m_random.below(3)) + '!';
                right += m_grammar.tokens.substr(m_random.below(m_grammar.tokens.size()), m_random.below(2));
                rules += ruleText({production.left, right});
            }
        }
        rules += m_seed % 6 == 5 ? padding() : "";
        std::string text = macros() + prologue + "%token <n>";
        for (const char token : m_grammar.tokens) {
            text += nameOf(token);
        }
        text += "\n%type <n>";
        for (const char left : lefts) {
            text += nameOf(left);
        }
        text += m_grammar.declarations + '\n' + symbolCode() +
                method(text + m_grammar.declarations + '\n', rules);
        return {"g" + std::to_string(m_seed) + ".y", text + rules + epilogue};
    }

private:
    static std::string nameOf(char symbol) {
        return symbol == '!'  ? " error"
               : symbol < 'a' ? std::string{' ', symbol}
                              : std::string{' ', '\'', symbol, '\''};
    }

    /// So many states and choices that the tables keep the larger part of them.
    static std::string padding() {
        std::string text = "A:";
        for (int count = 0; count < 1000; ++count) {
            text += nameOf('k');
        }
        for (const char token : std::string("lmnopqrsz")) {
            text += " |" + nameOf(token) + " A";
        }
        return text + ";\n";
    }

    std::string place(const std::string& reference) const {
        return m_hasLocations ? " PLACE(" + reference + ");" : "";
    }

    std::string symbolCode() const {
        return "%initial-action { $<n>$ = 77; }\n%printer { fprintf(yyo, \"%u\", $$); } <n>\n"
               "%destructor { LOG(\"free %u\\n\", $$);" +
               place("@$") +
               " } <*>\n"
               "%destructor { LOG(\"free mid-rule %u\\n\", $<n>$); } <>\n"
               "%destructor { LOG(\"free a %u\\n\", $$); } 'a'\n";
    }

    std::string method(const std::string& declarations, const std::string& rules) {
        using Names = std::vector<std::string>;
        const std::string type =
            m_random.among(Names{"lalr", "lalr", "lalr", "lalr", "ielr", "canonical-lr"});
        std::string text = "%define lr.type " + type + '\n';
        const Compiled compiled = compileText(Format::Yacc, declarations + text + rules);
        const Tables tables(*compiled, {});
        // Bison's check of a lookahead never ends where the reductions do not.
        if (m_random.oneIn(4) && !direct::LrGraph(*compiled->lr, tables.view()).mayReduceForever()) {
            text += "%define parse.lac full\n";
        } else if (type == "lalr" && m_random.oneIn(2)) {
            text += "%define parse.trace\n";
        }
        if (m_random.oneIn(4)) {
            text += "%define lr.default-reduction " +
                    m_random.among(Names{"most", "consistent", "accepting"}) + '\n';
        }
        return text + "%define parse.error " + m_random.among(Names{"simple", "verbose", "detailed"}) +
               "\n%name-prefix \"g" + std::to_string(m_seed) + "_\"\n" +
               (m_isPure ? "%define api.pure full\n" : "");
    }

    std::string macros() {
        std::string text = "%{\n#define RUN run" + std::to_string(m_seed) + "\n#define INPUTS";
        for (int count = 0; count < 60; ++count) {
            text += " \"" + damagedSentence() + "\",";
        }
        text += m_isPure ? "\n#define VALUE (*value)\n#define LEX_PARAMETERS YYSTYPE* value"
                         : "\n#define VALUE yylval\n#define LEX_PARAMETERS void";
        text += m_isPure && m_hasLocations ? ", YYLTYPE* at\n#define ERROR_PARAMETERS YYLTYPE* at,"
                                           : "\n#define ERROR_PARAMETERS";
        text += "\n#define LOCATE ";
        if (m_hasLocations) {
            text += m_isPure ? "*at" : "yylloc";
            text += " = (YYLTYPE){column / 3, column * 10, (column + 1) / 3, column * 10 + 4};";
        }
        return text + "\n%}";
    }

    std::string damagedSentence() {
        std::string text = "A";
        for (size_t at = 0, steps = 0; at < text.size() && steps < 30; ++steps) {
            const RandomGrammar::Production& production = m_random.among(m_grammar.productions);
            if (text[at] == production.left) {
                text.replace(at, 1, production.right);
            }
            at = std::min(text.find_first_not_of(m_grammar.tokens), text.size());
        }
        std::erase_if(text, [](char symbol) { return symbol < 'a'; });
        for (uint32_t faults = m_random.below(4); faults > 0; --faults) {
            const std::string others = m_random.oneIn(4) ? "!?~#z" : m_grammar.tokens;
            const uint32_t at = m_random.below(text.size() + 1);
            const uint32_t removed = m_random.below(2);
            const uint32_t added = m_random.below(3);
            text.replace(at, removed, added, m_random.among(others));
        }
        return text;
    }

    std::string steering(size_t length) {
        static const std::array<std::string, 9> ways{"YYERROR",  "YYERROR",   "yyerrok",
                                                     "yyerrok",  "yyclearin", "YYABORT",
                                                     "YYACCEPT", "YYNOMEM",   "yychar = 'b'"};
        if (length == 1 && m_random.oneIn(3)) {
            return " if (oneIn(5)) YYBACKUP('a', yyval);";
        }
        return m_random.oneIn(3) ? " if (oneIn(4)) " + m_random.among(ways) + ';' : "";
    }

    /// `result` is what it assigns to.
    std::string action(const std::string& result, size_t length) {
        const std::string number = std::to_string(++m_actionCount);
        std::string text = " { " + result + " = " + number + (m_random.oneIn(4) ? " + $<n>0" : "");
        for (size_t position = 1; position <= length; ++position) {
            text += m_random.oneIn(3) ? "" : " + 31 * $<n>" + std::to_string(position);
        }
        return text + "; ACT(" + number + ", " + result + ");" + place("@$") +
               place('@' + std::to_string(m_random.below(length + 1))) +
               steering(result == "$$" ? length : 0) + " }";
    }

    std::string ruleText(const RandomGrammar::Production& production) {
        std::string text = {production.left, ':'};
        size_t length = 0;
        for (const char symbol : production.right) {
            if (m_random.oneIn(length == 0 ? 20 : 8)) {
                text += action(m_random.oneIn(2) ? "$<n>$" : "yyval.n", length++);
            }
            text += nameOf(symbol);
            ++length;
        }
        // Any endless cycle has an action in it, which ends the parse.
        const auto leadsOn = [&](char symbol) { return symbol > production.left; };
        const bool mayBePlain = length > 0 && std::ranges::all_of(production.right, leadsOn);
        text += production.precedence ? " %prec" + nameOf(production.precedence) : "";
        return text + (mayBePlain && m_random.oneIn(2) ? "" : action("$$", length)) + ";\n";
    }

    const uint32_t m_seed;
    Random m_random;
    const RandomGrammar m_grammar;
    const bool m_hasLocations;
    const bool m_isPure;
    uint32_t m_actionCount = 0;
};

} // namespace

class YaccRandomTest : public QObject {
    Q_OBJECT

private slots:
    static void callsWhatBisonsParserCalls() {
        PW_NEED_BISON();
        constexpr uint32_t batchSize = 40;
        for (uint32_t batch = 0; batch < rounds(1); ++batch) {
            Twins twins;
            QStringList sources{"-w", "main.c"};
            std::string main = "#include <stdio.h>\nint main(void) {\nsetvbuf(stderr, 0, _IOFBF, 1 << 16);\n";
            for (uint32_t seed = batch * batchSize; seed < (batch + 1) * batchSize; ++seed) {
                const SourceFile grammar = RandomProject(seed).file();
                const QString fault = twins.generate(grammar);
                QVERIFY2(fault.isEmpty(), qPrintable(fault + grammar.text.c_str()));
                sources << QString("g%1.tab.c").arg(seed);
                main += QString("void run%1(void); run%1();\n").arg(seed).toStdString();
            }
            twins.write("main.c", main + "}\n");
            QCOMPARE(twins.build("gcc", sources, {"-fsanitize=address"}), "");
            const QString difference = twins.difference();
            QVERIFY2(difference.isEmpty(), qPrintable(difference));
            for (const char* event : {"result 0", "result 1", "result 2", "recovering 1", "expecting",
                                      "free a", "free mid-rule", "Error: popping", "Error: discarding"}) {
                QVERIFY2(twins.lastRun().error.contains(event), event);
            }
        }
    }
};

PW_TEST(YaccRandomTest)

} // namespace pw::test

#include "random_test.moc"
