#include "fuzz/subjects.h"

#include "exercise/assignment.h"
#include "fold/fold.h"
#include "output/diagnostic_text.h"
#include "output/trace_text.h"
#include "output/tree_text.h"
#include "run/token_list.h"
#include "support/grammars.h"
#include "testing/test_file.h"

#include <QString>

#include <algorithm>

namespace pw::test {
namespace {

void discard(std::string_view /*text*/) {}

void require(bool isSound, const char* promise) {
    if (!isSound) {
        qFatal("Broken: %s", promise);
    }
}

/// Takes the next file off the front.
std::string nextFile(std::string_view& bytes) {
    const std::string_view file = bytes.substr(0, bytes.find('\f'));
    bytes.remove_prefix(std::min(bytes.size(), file.size() + 1));
    return std::string(file);
}

void show(const Diagnostics& diagnostics, const Sources& sources) {
    for (const Diagnostic& each : diagnostics) {
        require(each.span.begin <= each.span.end && each.span.end <= sources.buffer().size(),
                "a problem lies within its text");
        writeDiagnostic(each, sources, discard);
    }
}

void drive(const Parser& parser, std::string_view text) {
    // With nothing behind it, so that reading past its end is seen.
    const std::vector<char> exact(text.begin(), text.end());
    const std::string_view input(exact.data(), exact.size());
    const Run run = parser.parse(input);
    const Run recognized = parser.recognize(input);
    require(run.error.has_value() == recognized.error.has_value(), "parsing and recognising agree");
    for (const Diagnostic& problem : run.problems()) {
        require(problem.span.end <= input.size(), "an error lies within the input");
    }
    writeTerm(parser.tree(run, TreeKind::Shaped), input, discard);
    writeJson(parser.tree(run, TreeKind::Concrete), input, discard);
    parser.tokenize(input);
}

void readAndRun(Request request, std::string_view input) {
    const Compiled compiled = compile(std::move(request));
    show(compiled->diagnostics, compiled->sources);
    require(compiled->analysis() != nullptr || compiled->diagnostics.hasErrors(),
            "a grammar runs, or an error says why not");
    if (compiled->analysis() != nullptr) {
        drive(Parser(compiled), input);
    }
}

QString examplePath(const char* name) {
    return QStringLiteral(PARSEWRIGHT_SOURCE_DIR "/resources/examples/") + name;
}

const Parser& calculator() {
    static const Parser parser(compileFile(examplePath("calc.pwg")));
    return parser;
}

/// Every example under each kind of machine that can run it.
std::vector<Parser> everyMachine() {
    std::vector<Parser> parsers;
    for (const char* name : {"calc.pwg", "dangling-else.pwg", "expressions.bnf", "formulas.hgr", "json.lig",
                             "json.pwg", "json.tmeta", "query.ebnf", "tiny.pwg"}) {
        for (const std::optional<Algorithm> algorithm :
             {std::optional<Algorithm>(), {Algorithm::Glr}, {Algorithm::Ll}, {Algorithm::Peg}}) {
            if (const Compiled compiled = compileFile(examplePath(name), algorithm); compiled->analysis()) {
                parsers.emplace_back(compiled);
            }
        }
    }
    return parsers;
}

/// The last byte chooses the parser.
void feedDrivers(std::string_view bytes) {
    static const std::vector<Parser> parsers = everyMachine();
    const Parser& parser = parsers[bytes.empty() ? 0 : static_cast<uint8_t>(bytes.back()) % parsers.size()];
    const std::string_view input = bytes.substr(0, bytes.size() - 1);
    drive(parser, input);
    // Mending long nonsense takes all the work that is allowed for it.
    constexpr size_t longestMended = 10;
    const Run run = input.size() > longestMended ? parser.trace(input) : parser.traceWithRepairs(input);
    writeTraceJson(parser, run, input, discard);
}

/// A lexer, an input, a Yacc grammar and the lexer's answers.
void feedFlex(std::string_view bytes) {
    Request request{.format = Format::Yacc, .lexer = SourceFile{"lexer", nextFile(bytes)}};
    const std::string input = nextFile(bytes);
    request.grammar = {"grammar", nextFile(bytes)};
    if (!bytes.empty()) {
        request.answers = {"answers", std::string(bytes)};
    }
    readAndRun(std::move(request), input);
}

/// Rules for the calculator's trees, and an expression.
void feedFold(std::string_view bytes) {
    const auto rules = compileRules({"rules", nextFile(bytes)}, &calculator().compilation());
    show(rules->diagnostics, rules->sources);
    if (!rules->diagnostics.hasErrors()) {
        const std::string_view input = "f(1, x * 1) * (2 + 3) - 0";
        const FoldRun run =
            runPasses(*rules, calculator().tree(calculator().parse(input), TreeKind::Shaped), input);
        writeTerm(run.trees.back(), input, discard);
        evaluate(*rules, {"line", std::string(bytes)}, 1U << 16);
    }
}

/// The same bytes as a file of tests, a list of tokens, and an exercise with its answers.
void feedOtherFiles(std::string_view bytes) {
    readTestFile(bytes);
    readAnyTokenList(bytes, calculator().compilation().grammar, "list");
    const auto assignment = loadAssignment({"exercise", nextFile(bytes)});
    show(assignment->diagnostics, assignment->sources);
    Diagnostics diagnostics;
    const std::optional<Answers> answers = readAnswersTo(assignment->exercise, bytes, diagnostics);
    if (answers && !assignment->diagnostics.hasErrors()) {
        for (size_t question = 0; question < assignment->tasks.size(); ++question) {
            const double credit = assignment->mark(question, *answers).credit;
            require(credit >= 0 && credit <= 1, "credit lies between none and all");
        }
    }
}

} // namespace

bool feed(std::string_view subject, std::string_view bytes) {
    if (const std::optional<Format> format = formatOfFile("grammar." + std::string(subject))) {
        std::string grammar = nextFile(bytes);
        readAndRun({.format = *format, .grammar = {"grammar", std::move(grammar)}}, bytes);
    } else if (subject == "flex") {
        feedFlex(bytes);
    } else if (subject == "fold") {
        feedFold(bytes);
    } else if (subject == "drivers") {
        feedDrivers(bytes);
    } else if (subject == "others") {
        feedOtherFiles(bytes);
    } else {
        return false;
    }
    return true;
}

} // namespace pw::test
