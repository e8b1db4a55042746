#include "c_workspace.h"
#include "support/grammars.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QTest>

namespace pw::test {
namespace {

constexpr const char* calc = PARSEWRIGHT_SOURCE_DIR "/resources/examples/calc.pwg";

/// Its names are keywords and macros, or alike once they are identifiers.
constexpr const char* clashes = R"(%token EOF /e/ NULL /n/ PLUS /p/ errno /r/
%skip / +/
int : a=class b=Class -> Other(first=a, b, "constant", null) ;
class : EOF NULL | '+' PLUS | '+=' errno ;
Class : | "é" ;
)";

constexpr const char* cppUser = R"cpp(#include "calc.hpp"
#include "pw.hpp"
#include <iostream>
#include <thread>
using namespace calc_parser;
struct Depth : Fold<std::unique_ptr<int>> {
    bool downCall(Node) override { return false; }
    std::unique_ptr<int> up(Node, Values& values) override { return std::make_unique<int>(values.empty() ? 1 : *values[0] + 1); }
};
int main() {
    const Result marked = parseConcrete("\uFEFF1+x()");
    std::cout << marked.root()[2].name() << marked.root()[2].begin() << marked.root()[2].text() << '\n';
    for (const Token& token : tokenize("\uFEFF1 +?").tokens()) std::cout << (token.kind == TokenKind::Plus) << token.end;
    const Error error = recognize("1\n+*").error();
    std::cout << '\n' << error.line << error.column << error.found << error.expected.at(0) << '\n';
    std::cout << parse("\uFEFFone,two", {{TokenKind::Num, 0, 6}, {TokenKind::Star, 6, 7}, {TokenKind::Num, 7, 10}}).toTerm();
    try { parse("1", {{TokenKind::Num, 0, 2}}); } catch (const std::invalid_argument&) { std::cout << " refused\n"; }
    std::string deep = "f(1)";
    for (int i = 0; i < 100000; ++i) deep += "+1";
    const Result kept = parse(deep + "+2");
    int other = 0;
    std::thread thread([&] { other = *Depth().fold(parse(deep).root()); });
    const int own = *Depth().fold(kept.root());
    thread.join();
    std::cout << own << ' ' << other << ' ' << kept.root()[1].text() << '\n';
    const pw_parser::Result second = pw_parser::parse("e n");
    const pw_parser::Node root = second.root();
    std::cout << (root.key() == pw_parser::Key::Other_2) << root.find("first")->name() << root.label(1).size()
              << root.children()[2].text() << (root[3].kind() == pw_parser::Node::Kind::Null) << root.find("x").has_value();
}
)cpp";

constexpr const char* cUser = R"c(#include "calc.h"
#include "pw.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static void put(calc_text text) { printf("%.*s", (int)text.size, text.data); }
static bool stop(void* context, calc_node node) { (void)context; (void)node; return false; }
static calc_value depth(void* context, calc_node node, const calc_value* values, size_t count) {
    calc_value value = {count == 0 ? 1 : values[0].integer + 1};
    (void)context; (void)node;
    return value;
}
static long long depth_of(const calc_result* result) {
    const calc_folder folder = {.down = {[CALC_KEY_CALL] = stop}, .up = {[CALC_KEY_OTHER] = depth}};
    calc_value value = {0};
    calc_fold(calc_root(result), &folder, &value);
    return value.integer;
}
int main(void) {
    calc_result* result = calc_parse_concrete("\uFEFF1+x()", 8);
    const calc_node marked = calc_child(calc_root(result), 2);
    printf("%.4s%zu%s\n", marked.name.data, marked.begin, marked.text.data);
    calc_free(result);
    result = calc_tokenize("\uFEFF1 +?", 7);
    for (size_t i = 0; i < calc_token_count(result); ++i) printf("%d%zu", calc_token_at(result, i).kind == CALC_TOKEN_PLUS, calc_token_at(result, i).end);
    calc_free(result);
    result = calc_recognize("1\n+*", 4);
    const calc_error error = calc_error_at(result, 0);
    printf("\n%zu%zu%.3s", error.line, error.column, strchr(error.message, '\''));
    put(calc_token_name(error.expected[0]));
    calc_free(result);
    const calc_token tokens[] = {{CALC_TOKEN_NUM, 0, 3}, {CALC_TOKEN_STAR, 3, 4}, {CALC_TOKEN_NUM, 4, 7}};
    result = calc_parse_tokens("one,two", 7, tokens, 3);
    char* term = calc_to_term(result);
    printf("\n%s %s\n", term, calc_parse_tokens("1", 1, tokens, 1) ? "taken" : "refused");
    free(term);
    calc_free(result);
    static char deep[200007] = "f(1)";
    for (int i = 0; i <= 100000; ++i) memcpy(deep + 4 + (2 * i), i < 100000 ? "+1" : "+2", 2);
    calc_result* shorter = calc_parse(deep, strlen(deep) - 2);
    result = calc_parse(deep, strlen(deep));
    printf("%lld %lld ", depth_of(result), depth_of(shorter));
    put(calc_child(calc_root(result), 1).text);
    calc_free(result);
    calc_free(shorter);
    the_pw_result* second = the_pw_parse("e n", 3);
    const the_pw_node root = the_pw_root(second);
    printf("\n%d%.5s%zu%.8s%d%d", root.key == THE_PW_KEY_OTHER_2, the_pw_labelled_child(root, "first").name.data, the_pw_label(root, 1).size,
           the_pw_child(root, 2).text.data, the_pw_child(root, 3).kind == THE_PW_KIND_NULL, the_pw_labelled_child(root, "x").kind != THE_PW_KIND_NULL);
    the_pw_free(second);
    return 0;
}
)c";

constexpr const char* wasmUser = R"js(import { load } from "./calc.mjs";
import { load as loadSecond } from "./pw.mjs";
import { readFileSync } from "node:fs";
const put = (...texts) => process.stdout.write(texts.join(""));
const parser = await load();
const marked = parser.parseConcrete("\uFEFF1+x()").root.child(2);
put(marked.name, marked.begin, marked.text);
put("\n", ...parser.tokenize("\uFEFF1 +?").tokens.flatMap((token) => [+(token.type === "'+'"), token.end]), "\n");
const [error] = parser.recognize("1\n+*").errors;
put(error.line, error.column, error.message.match(/'.'/), error.expected[0], "\n");
const tokens = [{ type: "NUM", begin: 0, end: 3 }, { type: "'*'", begin: 3, end: 4 }, { type: "NUM", begin: 4, end: 7 }];
put(parser.parse("one,two", tokens).toTerm());
try { parser.parse("1", tokens); } catch { put(" refused\n"); }
const deep = "f(1)" + "+1".repeat(100000);
const depth = { down: { Call: () => false }, anyUp: (_, values) => (values[0] ?? 0) + 1 };
const kept = parser.parse(deep + "+2").root;
put(kept.fold(depth), " ", parser.parse(deep).root.fold(depth), " ", kept.child(1).text, "\n");
parser.parse(deep + "+");
const size = parser.memory.buffer.byteLength;
for (let i = 0; i < 20; ++i) parser.parse(deep + "+".repeat(i % 2));
const module = new WebAssembly.Module(readFileSync("pw.wasm"));
if (parser.memory.buffer.byteLength !== size || WebAssembly.Module.imports(module).length > 0) put("leaks or imports");
const root = (await loadSecond(module)).parse("e n").root;
put(+(root.name === "Other"), root.find("first").name, (root.label(1) ?? "").length, root.children[2].text, +(root.child(3).kind === "null"), +!!root.find("x"));
)js";

/// What all three print.
constexpr const char* usersOutput =
    "expr5x()\n0416\n22'*'NUM\n"
    "Mul(Num(\"one\"), Num(\"two\")) refused\n100002 100001 2\n1class0constant10";

/// The first block of code in a language, from the manual.
std::string manualsCode(const QString& language) {
    return toQString(fileText(PARSEWRIGHT_SOURCE_DIR "/docs/export.md"))
        .section("```" + language + '\n', 1)
        .section("```", 0, 0)
        .toStdString();
}

} // namespace

/// The libraries of the C++, C and WebAssembly exports, as a user calls them.
class CLibraryTest : public QObject {
    Q_OBJECT

    static bool hasWasmTools() {
        return isInstalled("clang") && isInstalled("wasm-ld") && isInstalled("node");
    }

private slots:
    static void twoParsersServeOneProgram_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("compiler");
        QTest::newRow("g++") << "cpp" << "g++";
        QTest::newRow("clang++") << "cpp" << "clang++";
        QTest::newRow("gcc") << "c" << "gcc";
        QTest::newRow("clang") << "c" << "clang";
    }

    static void twoParsersServeOneProgram() {
        QFETCH(QString, target);
        QFETCH(QString, compiler);
        if (!isInstalled(compiler)) {
            QSKIP("The compiler is not installed.");
        }
        const CWorkspace folder;
        QCOMPARE(folder.exportTo(target, calc), "");
        QCOMPARE(folder.exportTo(target, folder.write("pw.pwg", clashes), {"--algorithm", "glr"}), "");
        folder.write("user." + target, target == "c" ? cUser : cppUser);
        QCOMPARE(folder.build(compiler, {"user." + target, "calc." + target, "pw." + target}), "");
        QCOMPARE(folder.runProgram(), (Finished{0, usersOutput, ""}));
    }

    static void webAssemblyDoesTheSame() {
        if (!hasWasmTools()) {
            QSKIP("It needs clang, lld and Node.");
        }
        const CWorkspace folder;
        QCOMPARE(folder.exportTo("wasm", calc), "");
        QCOMPARE(folder.exportTo("wasm", folder.write("pw.pwg", clashes)), "");
        const std::string module = fileText(folder.path("pw.wasm"));
        QCOMPARE(folder.exportTo("wasm", "pw.pwg"), "");
        QVERIFY(fileText(folder.path("pw.wasm")) == module);
        QCOMPARE(folder.run("node", {folder.write("user.mjs", wasmUser)}), (Finished{0, usersOutput, ""}));
        QCOMPARE(folder.run("node", {folder.write("manual.mjs", manualsCode("js"))}).out, "7\n");
    }

    static void aRulesParameterHidesNoHelper() {
        const CWorkspace folder;
        folder.write("words.fold", "type Words = Nil | Cons(word, Words);\n"
                                   "fn one(hold: word): Words = Cons(hold, Nil);\n");
        QCOMPARE(folder.cli({"export", "--rules", "words.fold", "--target", "cpp", "-o", "."}).status, 0);
        QCOMPARE(folder.run("g++", {"-std=c++17", "-fsyntax-only", "words.cpp"}).status, 0);
    }

    static void theManualsCMakeProjectBuilds() {
        const CWorkspace folder;
        folder.write("calc.pwg", fileText(calc));
        folder.write("main.cpp", manualsCode("cpp"));
        folder.write("CMakeLists.txt", manualsCode("cmake"));
        QCOMPARE(folder.run("cmake", {"-GNinja", "-Bbuild", "-DPARSEWRIGHT=" PARSEWRIGHT_CLI}).error, "");
        const Finished built = folder.run("cmake", {"--build", "build"});
        QVERIFY2(built.status == 0, qPrintable(built.out));
        QCOMPARE(folder.run(folder.path("build/calculator"), {}).out, "Add 7\n");
    }

    static void theManualsMakefileBuilds() {
        const CWorkspace folder;
        folder.write("calc.pwg", fileText(calc));
        folder.write("main.c", manualsCode("c"));
        folder.write("Makefile", manualsCode("make"));
        QCOMPARE(folder.run("make", {"PARSEWRIGHT=" PARSEWRIGHT_CLI}).error, "");
        QCOMPARE(folder.run(folder.path("calculator"), {}).out, "3 numbers\n");
        QCOMPARE(folder.run("make", {"--question"}).status, 0);
    }
};

PW_TEST(CLibraryTest)

} // namespace pw::test

#include "c_library_test.moc"
