#include "c_workspace.h"
#include "run/parser.h"
#include "support/grammars.h"
#include "support/test_main.h"
#include "text/qt_strings.h"

#include <QTest>

#include <map>

namespace pw::test {
namespace {

// Each prints a line for each of its arguments: the events, and where the first error begins.

constexpr const char* cListener = R"c(#include "events.h"
#include <stdio.h>
#include <string.h>
static void token(void* context, events_token found) { (void)context; printf("%zu-%zu ", found.begin, found.end); }
static void node(void* context, events_text rule, size_t begin, size_t end, size_t count) {
    (void)context;
    printf("%.*s/%zu:%zu-%zu ", (int)rule.size, rule.data, count, begin, end);
}
static void discard(void* context, size_t count) { (void)context; printf("discard/%zu ", count); }
int main(int count, char** words) {
    const events_handler handler = {NULL, token, node, discard};
    for (int i = 1; i < count; ++i) {
        events_result* result = events_stream(words[i], strlen(words[i]), &handler);
        if (events_error_count(result) > 0) printf("error:%zu", events_error_at(result, 0).begin);
        puts(events_has_tree(result) ? "tree" : "");
        events_free(result);
    }
    return 0;
}
)c";

constexpr const char* cppListener = R"cpp(#include "events.hpp"
#include <iostream>
using namespace events_parser;
struct Log : Handler {
    void token(const Token& found) override { std::cout << found.begin << '-' << found.end << ' '; }
    void node(std::string_view rule, size_t begin, size_t end, size_t count) override { std::cout << rule << '/' << count << ':' << begin << '-' << end << ' '; }
    void discard(size_t count) override { std::cout << "discard/" << count << ' '; }
};
struct Stop : Handler { void token(const Token&) override { throw 1; } };
int main(int count, char** words) {
    Log log;
    for (int i = 1; i < count; ++i) {
        if (const Result result = stream(words[i], log); !result) std::cout << "error:" << result.error().begin;
        std::cout << '\n';
    }
    try { Stop stop; stream(words[1], stop); } catch (int) { return 0; }
    return 1;
}
)cpp";

constexpr const char* wasmListener = R"js(import { load } from "./events.mjs";
import { ok, throws } from "node:assert";
const parser = await load();
const put = (text) => process.stdout.write(text);
const inputs = process.argv.slice(2);
for (const input of inputs) {
  const { errors } = parser.stream(input, {
    token: (_, begin, end) => put(`${begin}-${end} `),
    node: (rule, begin, end, count) => parser.parse(inputs[0]) && put(`${rule}/${count}:${begin}-${end} `),
    discard: (count) => put(`discard/${count} `),
  });
  put(errors.length > 0 ? `error:${errors[0].begin}\n` : "\n");
}
throws(() => parser.stream(inputs[0], { token: () => JSON.parse("") }), SyntaxError);
const long = inputs[0].repeat(1e6 / inputs[0].length);
ok(parser.stream(long, {}).accepted && parser.memory.buffer.byteLength < 3e6);
)js";

constexpr const char* javaScriptListener = R"js(import { stream } from "./events.mjs";
const put = (text) => process.stdout.write(text);
for (const input of process.argv.slice(2)) {
  try {
    stream(Buffer.from(input), {
      token: (_, begin, end) => put(`${begin}-${end} `),
      node: (rule, begin, end, count) => put(`${rule}/${count}:${begin}-${end} `),
      discard: (count) => put(`discard/${count} `),
    });
  } catch (error) {
    put(`error:${error.begin}`);
  }
  put("\n");
}
)js";

constexpr const char* pythonListener = R"py(import events, os, sys
class Log(events.Handler):
    def token(self, token): print(f"{token.begin}-{token.end} ", end="")
    def node(self, rule, begin, end, count): print(f"{rule}/{count}:{begin}-{end} ", end="")
    def discard(self, count): print(f"discard/{count} ", end="")
for text in sys.argv[1:]:
    try:
        events.stream(os.fsencode(text), Log())
    except events.ParseError as error:
        print(f"error:{error.begin}", end="")
    print()
)py";

// Java would decode its arguments by the locale, so there `!` stands for the byte order mark.
constexpr const char* javaListener = R"java(class user implements events.Handler {
    public void token(String name, int begin, int end) { System.out.print(begin + "-" + end + " "); }
    public void node(String rule, int begin, int end, int count) { System.out.print(rule + "/" + count + ":" + begin + "-" + end + " "); }
    public void discard(int count) { System.out.print("discard/" + count + " "); }
    public static void main(String[] inputs) throws Exception {
        for (String input : inputs) {
            try {
                events.stream(events.Input.of(input.replace("!", "\uFEFF").getBytes("UTF-8")), new user());
            } catch (events.ParseException error) {
                System.out.print("error:" + error.getBegin());
            }
            System.out.print("\n");
        }
    }
}
)java";

struct Case {
    std::string file;
    std::string grammar;
    QStringList accepted;
    QStringList wrong;
    /// For the wrong ones.
    QString heard;
};

const std::map<QString, Case>& cases() {
    const std::string items =
        "%left '+'\n%skip / +/\nall : item* ;\nitem : 'a' 'b' | 'a' e (',' e)* ';' | '.' none ;\n"
        "e : e '+' e | '(' e ')' | 'n' ;\nnone : ;\n";
    const QStringList sentences{"ab a n+(n), n; .", "",
                                "a " + QString(500, u'(') + 'n' + QString(500, u')') + ';'};
    static const std::map<QString, Case> all{
        {"recovery",
         {"events.y",
          "%%\nall: %empty | all line; line: word word ';' | error ';'; word: 'a';",
          {"a a; a a;", ""},
          {"a a a; a a;", "a"},
          "all/0:0-0 0-1 word/1:0-1 2-3 word/1:2-3 discard/2 0-3 discard/1 0-5 5-6 line/2:0-6 all/2:0-6 7-8 "
          "word/1:7-8 9-10 word/1:9-10 10-11 line/3:7-11 all/2:0-11 error:4\n"
          "all/0:0-0 0-1 word/1:0-1 discard/1 0-1 error:1\n"}},
        {"LL(2)",
         {"events.pwg",
          "%algorithm ll(2)\n" + items,
          sentences,
          {"ab a n)"},
          "0-1 1-2 item/2:0-2 3-4 5-6 e/1:5-6 error:6\n"}},
        {"PEG",
         {"events.pwg",
          "%algorithm peg\nall : item* ;\nitem : 'a'+ 'b' | 'a'+ 'c' ;",
          {"aacab"},
          {"aba"},
          "error:3\n"}}};
    return all;
}

/// The line for an accepted input, which has so many bytes before it.
QString eventsOf(const Parser& parser, const QString& input, uint32_t shift) {
    const std::string text = input.toStdString();
    const Tree tree = parser.tree(parser.parse(Input(text)), TreeKind::Concrete);
    QString backwards;
    for (std::vector<Tree::Node> work(tree.roots().begin(), tree.roots().end()); !work.empty();) {
        const Tree::Node node = work.back();
        work.pop_back();
        work.insert(work.end(), tree.children(node).begin(), tree.children(node).end());
        backwards.prepend(
            QString("%1-%2 ").arg(shift + tree.span(node).begin).arg(shift + tree.span(node).end));
        if (tree.kind(node) == Tree::Kind::Node) {
            backwards.prepend(
                QString("%1/%2:").arg(toQString(tree.name(node))).arg(tree.children(node).size()));
        }
    }
    return backwards + '\n';
}

Finished runListener(const CWorkspace& folder, const QString& target, QStringList inputs) {
    if (target == "c" || target == "cpp") {
        folder.write("user." + target, target == "c" ? cListener : cppListener);
        const QString said =
            folder.build(target == "c" ? "gcc" : "g++", {"user." + target, "events." + target});
        return said.isEmpty() ? folder.runProgram(inputs) : Finished{1, {}, said};
    }
    if (target == "java") {
        const Finished built =
            folder.run("javac", {"-J-XX:TieredStopAtLevel=1", folder.write("user.java", javaListener)});
        return built.status != 0
                   ? built
                   : folder.run("java", QStringList{"user"} + inputs.replaceInStrings(u"\uFEFF", u"!"));
    }
    const QString script =
        target == "python" ? folder.write("user.py", pythonListener)
                           : folder.write("user.mjs", target == "wasm" ? wasmListener : javaScriptListener);
    return folder.run(target == "python" ? "python3" : "node", QStringList{script} + inputs);
}

} // namespace

/// Every target's `stream` tells of the concrete tree, and where it can does so before the parse ends.
class EventsTest : public QObject {
    Q_OBJECT

private slots:
    static void areTheSameInEveryTarget_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("machine");
        // C, C++ and WebAssembly share their runtime.
        for (const QString row : {"c recovery", "c LL(2)", "c PEG", "cpp recovery", "wasm LL(2)",
                                  "java recovery", "java LL(2)", "javascript recovery", "javascript LL(2)",
                                  "javascript PEG", "python recovery", "python LL(2)", "python PEG"}) {
            QTest::newRow(qPrintable(row)) << row.section(u' ', 0, 0) << row.section(u' ', 1);
        }
    }

    static void areTheSameInEveryTarget() {
        QFETCH(QString, target);
        QFETCH(QString, machine);
        const Case& own = cases().at(machine);
        const CWorkspace folder;
        const QString grammar = folder.write(toQString(own.file), own.grammar);
        QCOMPARE(folder.exportTo(target, grammar), "");
        const Parser parser(compileFile(grammar));
        QString wanted;
        for (const QString& input : own.accepted) {
            wanted += eventsOf(parser, input, 0);
        }
        wanted += eventsOf(parser, own.accepted[0], 3) + own.heard;
        const Finished heard = runListener(
            folder, target, own.accepted + QStringList{QChar(0xFEFF) + own.accepted[0]} + own.wrong);
        QCOMPARE(heard.error, "");
        QCOMPARE(heard.out.split(u'\n'), wanted.split(u'\n'));
        QCOMPARE(heard.status, 0);
    }
};

PW_TEST(EventsTest)

} // namespace pw::test

#include "events_test.moc"
