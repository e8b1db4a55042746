#include "probe.h"

#include "export/c_source.h"
#include "runtime/walk.h"
#include "support/programs.h"
#include "text/qt_strings.h"

namespace pw::test {
namespace {

// It prints a line for each input, which it holds in a block of just that size, so that ASan sees any excess.
constexpr std::string_view probeMain = R"(
static void print_nodes(pw_nodes nodes) {
    for (uint32_t i = 0; i < nodes.count; ++i) {
        printf(" %u,%u,%u,%u", nodes.items[i].kind, nodes.items[i].first, nodes.items[i].begin, nodes.items[i].end);
    }
}

static bool digest(const void* sum, const pw_event* events, size_t count) {
    for (size_t i = 0; i < count * sizeof *events; ++i) {
        *(uint64_t*)sum = *(uint64_t*)sum * 1000003 + ((const unsigned char*)events)[i] + 1;
    }
    return true;
}

/* Direct code runs only for `pw_grammar` itself. */
static uint64_t events_of(const pw_tables* tables, pw_input input) {
    uint64_t sum = 0;
    pw_listener listener = {digest, &sum, tables, 0, 0, false, 0, pw_no_numbers()};
    pw_nodes nodes = {NULL, 0, 0, &listener};
    pw_failure failure = pw_run(tables, input, &nodes, NULL);
    pw_free_failure(&failure);
    free(nodes.items);
    return sum;
}

static void run(pw_input input) {
    pw_nodes nodes = {NULL, 0, 0, NULL};
#if DIRECT_PARSER
    pw_scanner scanner = pw_open_for_parser(&pw_grammar, input, NULL);
    const bool is_accepted = pw_build_directly(&scanner, &nodes);
    printf("%s", pw_recognize_directly(&scanner) == is_accepted ? "" : "the recogniser disagrees");
    const pw_tables copy = pw_grammar;
    printf("%s", events_of(&pw_grammar, input) == events_of(&copy, input) ? "" : "the events differ");
#else
    pw_failure failure = pw_run(&pw_grammar, input, &nodes, NULL);
    const bool is_accepted = pw_is_accepted(&failure);
    pw_free_failure(&failure);
#endif
    if (is_accepted) {
        printf("accepted");
        print_nodes(nodes);
    }
    free(nodes.items);
#if DIRECT_SHAPES
    pw_terms terms;
    if (pw_shape_directly(&scanner, &terms)) {
        pw_walk walk = pw_start_walk(&terms);
        printf(" shaped");
        while (pw_walk_on(&walk)) {
            const pw_term* term = &terms.items[walk.term];
            if (walk.is_entering) {
                const uint32_t content = term->kind == PW_TOKEN ? term->first_child : term->child_count;
                printf(" %u,%u,%u,%u,%u,%u", term->kind, term->name, term->begin, term->end, content, walk.label);
            }
        }
        pw_end_walk(&walk);
        pw_free_terms(&terms);
    }
#endif
    printf("\n");
}

int main(void) {
    for (unsigned size = 0; scanf("%u", &size) == 1 && getchar() == ':';) {
        char* text = (char*)malloc(size);
        const pw_input input = {text, (uint32_t)fread(text, 1, size, stdin), NULL, NULL};
        run(input);
        free(text);
    }
    return 0;
}
)";

void appendNumbers(std::string& text, std::initializer_list<uint32_t> numbers) {
    for (char separator = ' '; const uint32_t number : numbers) {
        text += std::exchange(separator, ',') + std::to_string(number);
    }
}

std::string nodesOf(const Run& run) {
    std::string text = "accepted";
    for (const pw_node& node : run.nodes.all()) {
        appendNumbers(text, {node.kind, node.first, node.begin, node.end});
    }
    return text;
}

std::string termsOf(const Tree& tree) {
    std::string text = " shaped";
    pw_walk walk = pw_start_walk(&tree.terms());
    while (pw_walk_on(&walk)) {
        if (const pw_term& term = tree.terms().items[walk.term]; walk.is_entering) {
            const uint32_t content = term.kind == PW_TOKEN ? term.first_child : term.child_count;
            appendNumbers(text, {term.kind, term.name, term.begin, term.end, content, walk.label});
        }
    }
    pw_end_walk(&walk);
    return text;
}

DirectCode codeOf(const Parser& parser) {
    return directCode(parser.compilation(), parser.tables(), DirectShapes::Wanted);
}

Finished buildAndRun(const Parser& parser, const DirectCode& direct, const std::vector<std::string>& inputs,
                     Toolchain toolchain) {
    const RuntimeSource runtime =
        joinRuntime(parser.tables(), {"listener.h", "run.h", "walk.h"}, {"LISTENER"}, direct);
    const Workspace folder;
    folder.write("probe.c",
                 "#include <stdio.h>\n" + runtime.systemIncludes + runtime.code + std::string(probeMain));
    QStringList options = QString("-Og -Wall -Wextra -Wshadow -pedantic -Werror -Wno-unused-function "
                                  "-fsanitize=address,undefined -fno-sanitize-recover=all -o probe")
                              .split(u' ');
    options << (toolchain == Toolchain::Cpp ? QStringList{"-xc++", "-std=c++17"} : QStringList{"-std=c99"});
    if (toolchain == Toolchain::WithoutVectors) {
        options << "-U__SSE2__";
    }
    for (const std::string& part : direct.parts) {
        options << toQString("-D" + part);
    }
    Finished built = folder.run(toolchain == Toolchain::Cpp ? "c++" : "cc", options << "probe.c");
    if (built.status != 0) {
        return built;
    }
    QByteArray stream;
    for (const std::string& input : inputs) {
        stream += QByteArray::fromStdString(std::to_string(input.size()) + ':' + input);
    }
    return folder.run(folder.path("probe"), {}, stream);
}

} // namespace

std::set<std::string> directParts(const Parser& parser) {
    return codeOf(parser).parts;
}

Probe probe(const Parser& parser, const std::vector<std::string>& inputs, Toolchain toolchain) {
    const DirectCode direct = codeOf(parser);
    const Finished finished = buildAndRun(parser, direct, inputs, toolchain);
    const QStringList lines = finished.out.split(u'\n');
    Probe result{direct.parts};
    if (finished.status != 0 || static_cast<size_t>(lines.size()) != inputs.size() + 1) {
        result.fault = "The probe failed: " + finished.error.left(2000);
    }
    for (size_t i = 0; i < inputs.size() && result.fault.isEmpty(); ++i) {
        const Run run = parser.parse(inputs[i]);
        const std::string nodes = run.error ? "" : nodesOf(run);
        const bool isShaped = !run.error && direct.parts.contains("DIRECT_SHAPES");
        const std::string whole = nodes + (isShaped ? termsOf(parser.tree(run, TreeKind::Shaped)) : "");
        const std::string found = lines[static_cast<qsizetype>(i)].toStdString();
        // Where the text goes on after the parse, direct code may leave the work to the tables.
        const bool mayGiveUp = !run.error && run.end < inputs[i].size() && (found.empty() || found == nodes);
        if (found != whole && !mayGiveUp) {
            const auto at = std::ranges::mismatch(found, whole).in1 - found.begin();
            result.fault =
                toQString("For \"" + inputs[i].substr(0, 300) + "\" direct code goes on with \"" +
                          found.substr(at, 80) + "\", and the runtime with \"" + whole.substr(at, 80) + '"');
        }
        result.acceptedCount += run.error ? 0 : 1;
    }
    return result;
}

} // namespace pw::test
