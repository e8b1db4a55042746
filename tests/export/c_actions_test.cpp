#include "c_workspace.h"
#include "support/test_main.h"

#include <QFile>
#include <QTest>

namespace pw::test {
namespace {

/// Both `name` alternatives begin alike, so a parser that backtracks passes the first action in vain.
constexpr const char* valued = R"pwg(%token NUM /[0-9]+/ NAME /[a-z]+/
%skip / +/
%type "long" all sum term
%prolog @c {{
#include <stdio.h>
#include <stdlib.h>
}}
%epilog @c {{
#include <string.h>
int main(int count, char** words) {
    for (int i = 1; i < count; ++i) {
        long value = 0, scale = 10;
        values_result* result = values_parse(words[i], strlen(words[i]));
        if (values_evaluate(result, &scale, &value)) printf("%ld", value);
        printf(";");
        values_free(result);
    }
    return 0;
}
}}
all  : sum ;
sum  : a=term @c {{ $$ = $a; }}
       (op=('+' | '-') twice='!'? b=term @c {{ $$ += ($op.data[0] == '-' ? -$b : $b) * ($twice.size > 0 ? 2 : 1); }})* ;
term : n=NUM @c {{ $$ = atol($n.data); }}
     | @c {{ printf("call $n "); }} n=NAME '(' args=list(sum, ',') ')'
       @c {{ for (size_t i = 0; i < $args.count; ++i) $$ = $$ * *(long*)context + $args.items[i]; }}
     | @c {{ printf("name "); }} n=NAME @c {{ $$ = (long)$n.size; }}
     | '[' sum ']' ;
)pwg";

constexpr const char* owned = R"pwg(%token NAME /[a-z]+/
%skip / +/
%type "std::unique_ptr<Node>" tree
%prolog @cpp {{
#include <iostream>
#include <memory>
#include <string>
struct Node { std::string text; };
}}
%epilog @cpp {{
int main() {
    std::cout << owned_parser::evaluate(owned_parser::parse("(a (b c) () d)"))->text;
    try { owned_parser::evaluate(owned_parser::parse("(a (stop))")); } catch (int line) { std::cout << line; }
}
}}
tree : n=NAME @cpp {{ if ($n == "stop") throw __LINE__; $$.reset(new Node{std::string($n)}); }}
     | '(' parts=tree* ')' @cpp {{
         $$.reset(new Node{"<"});
         for (const auto& part : $parts) $$->text += part->text;
         $$->text += '>';
       }} @python {{ pass }} ;
)pwg";

constexpr const char* rex = R"rex(<?sum
#include <cstdio>
#include <cwchar>
class Sum {
public:
  Sum(const wchar_t* string) { initialize(string); }
  long total = 0;
?>
Sum ::= Number <?sum total = wcstol(input + b0, nullptr, 10);?> ('×' Number <?sum total *= wcstol(input + b0, nullptr, 10);?>)* EOF
<?TOKENS?>
Number ::= [0-9]+
EOF ::= $
S ::= ' '+ /* ws: definition */
<?ENCORE?>
<?sum
struct Log : Sum::EventHandler {
  void reset(const wchar_t*) override {}
  void startNonterminal(const wchar_t* name, int begin) override { printf("<%ls%d", name, begin); }
  void endNonterminal(const wchar_t*, int end) override { printf("%d>", end); }
  void terminal(const wchar_t*, int begin, int end) override { printf("t%d%d", begin, end); }
  void whitespace(int begin, int end) override { printf("w%d%d", begin, end); }
};
int main() {
  Sum parser(L"");
  Log log;
  Sum::TopDownTreeBuilder builder;
  parser.initialize(L"6× 7", &builder);
  parser.parse_Sum();
  builder.serialize(&log);
  printf("=%ld ", parser.total);
  try {
    parser.initialize(L"6××");
    parser.parse_Sum();
  } catch (const Sum::ParseException& e) {
    printf("%d %ls %ls", e.getBegin(), Sum::getExpectedTokenSet(e)[0].c_str(), wcsstr(parser.getErrorMessage(e), L"at line"));
  }
}
?>
)rex";

constexpr const char* hermes = R"hermes(grammar {
  lexer {
    r'\s+' -> null
    r'(\w+):' -> label(:word[1]) :colon[]
    r'\w+' -> :word
    r'\(' -> open()
    mode<inner> {
      r'\)' -> close()
      r'[^)]+' -> :word
    }
    code<c> << CODE
static void* init(void) { return calloc(1, sizeof(int)); }
static void destroy(void* count) { free(count); }
static void default_action(LEXER_CONTEXT_T* ctx, TERMINAL_T* terminal, char* text, int line, int col) {
    ++*(int*)ctx->user_context;
    emit(ctx, terminal, text, line, col);
}
static void label(LEXER_CONTEXT_T* ctx, TERMINAL_T* terminal, char* text, int line, int col) {
    text[0] = 'L';
    emit(ctx, terminal, text, line, col);
}
#define open(ctx, terminal, text, line, col) push_mode(ctx, "inner")
#define close(ctx, terminal, text, line, col) pop_mode(ctx)
static void post_filter(LEXER_CONTEXT_T* ctx) {
    char count[] = {(char)('0' + *(int*)ctx->user_context), 0};
    emit(ctx, terminal_named("word"), count, 9, 9);
}
CODE
  }
  parser {
    $all = :word :colon :word :word -> All(label=$0, text=$2, count=$3)
  }
}
)hermes";

} // namespace

/// Users' code in the C and C++ exports.
class CActionsTest : public QObject {
    Q_OBJECT

private slots:
    static void valuesAreTheSameUnderEveryMachine_data() {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("IELR") << QStringList{};
        QTest::newRow("GLR") << QStringList{"--algorithm", "glr"};
        QTest::newRow("LL(2)") << QStringList{"--algorithm", "ll", "--lookahead", "2"};
        QTest::newRow("PEG") << QStringList{"--algorithm", "peg"};
    }

    static void valuesAreTheSameUnderEveryMachine() {
        QFETCH(QStringList, options);
        const CWorkspace folder;
        QCOMPARE(folder.exportTo("c", folder.write("values.pwg", valued), options), "");
        QCOMPARE(folder.build("gcc", {"values.c"}), "");
        const QString deep = QString(30'000, u'[') + '7' + QString(30'000, u']');
        QCOMPARE(folder.runProgram({"9 - [2 + 3]", "1 +! 2 + 3", "f(1, 2, 3, 4, 5) + abc", "x +", deep}),
                 (Finished{0, "4;8;call $n name 12348;;7;", ""}));
    }

    static void cppValuesMayOwnMemoryAndActionsMayThrow() {
        const CWorkspace folder;
        QCOMPARE(folder.exportTo("cpp", folder.write("owned.pwg", owned)), "");
        QCOMPARE(folder.build("g++", {"owned.cpp"}), "");
        QCOMPARE(folder.runProgram(), (Finished{0, "<a<bc><>d>16", ""}));
    }

    static void linesAfterAnActionAreTheFilesOwnAgain() {
        const CWorkspace folder;
        QCOMPARE(folder.exportTo("c", folder.write("values.pwg", valued)), "");
        QFile source(folder.path("values.c"));
        QVERIFY(source.open(QIODevice::ReadOnly));
        int count = 0;
        for (int next = 2; !source.atEnd(); ++next) {
            if (const QByteArray line = source.readLine(); line.endsWith(" \"values.c\"\n")) {
                QCOMPARE(line, "#line " + QByteArray::number(next) + " \"values.c\"\n");
                ++count;
            }
        }
        QCOMPARE(count, 9);
    }

    static void whatIsLeftOutIsNoted() {
        const CWorkspace folder;
        folder.write("values.pwg", valued);
        QVERIFY(folder.exportTo("cpp", "values.pwg").contains("note: the action set c is written in C, so"));
        QCOMPARE(folder.exportTo("c", "values.pwg", {"--actions", "none"}), "");
        QCOMPARE(folder.run("grep", {"atol", "values.c", "values.cpp"}).status, 1);
        folder.write("Sum.ebnf", rex);
        QVERIFY(folder.exportTo("cpp", "Sum.ebnf").contains("(--actions sum)"));
        QVERIFY(folder.exportTo("c", "Sum.ebnf", {"--actions", "sum"}).contains("is written in C++"));
        QVERIFY(folder.exportTo("c", folder.write("plain.y", "%%\ns: 'a' { f(); };"))
                    .contains("in no action set"));
    }

    static void rexActionsHaveTheirClass() {
        const CWorkspace folder;
        QCOMPARE(folder.exportTo("cpp", folder.write("Sum.ebnf", rex), {"--actions", "sum"}), "");
        QCOMPARE(folder.build("g++", {"Sum.cpp"}), "");
        QCOMPARE(folder.runProgram(),
                 (Finished{0, "<Sum0t01t12w23t34t444>=42 2 Number at line 1, column 3", ""}));
    }

    static void theProgramRunsRexActionsWithoutAProlog() {
        const CWorkspace folder;
        folder.write("Echo.ebnf", "Echo ::= ('a' <?say printf(\"%c\", input[b0] - 32);?> | 'b')+\n");
        for (const auto& [target, compiler] : {std::pair{"c", "gcc"}, {"cpp", "g++"}}) {
            QCOMPARE(folder.exportTo(target, "Echo.ebnf", {"--actions", "say", "--main"}), "");
            QCOMPARE(folder.build(compiler, {QString("Echo.") + target}), "");
            QCOMPARE(folder.runProgram({"--quiet", "{aba}"}), (Finished{0, "AA", ""}));
        }
    }

    static void hermesLexerCodeRuns() {
        const CWorkspace folder;
        QVERIFY(!folder.exportTo("c", folder.write("labels.hgr", hermes), {"--main"}).startsWith("failed"));
        QCOMPARE(folder.build("gcc", {"labels.c"}), "");
        QCOMPARE(folder.runProgram({"{name: (a b)}"}),
                 (Finished{0, "All(label=\"Lame\", text=\"a b\", count=\"2\")\n", ""}));
        QVERIFY(
            folder.runProgram({"{a:\n b c}"}).error.startsWith("<text>:9:9: error: unexpected word \"3\""));
        QVERIFY(folder.runProgram({"{a:\n ?}"}).error.startsWith("<text>:2:2: error: "));
    }
};

PW_TEST(CActionsTest)

} // namespace pw::test

#include "c_actions_test.moc"
