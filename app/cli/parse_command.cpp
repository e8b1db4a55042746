#include "base/limits.h"
#include "command.h"
#include "console.h"
#include "diagram/tree_diagram.h"
#include "input_file.h"
#include "output/hermes_text.h"
#include "output/trace_text.h"
#include "output/trace_xml.h"
#include "output/tree_text.h"

namespace pw::cli {
namespace {

/// What a format prints from.
struct Result {
    const Parser& parser;
    const Run& run;
    InputFile& input;
    TreeKind kind = TreeKind::Shaped;

    HermesText hermes() const { return {parser, input.text(), input.landmarks()}; }
};

template <auto Write>
void printTree(const Result& result) {
    Write(result.parser.tree(result.run, result.kind), result.input.text().substr(0, result.run.end),
          printOut);
}

template <auto Write>
void printRun(const Result& result) {
    Write(result.parser, result.run, result.input.text(), printOut);
}

template <auto Write>
void printWithPlaces(const Result& result) {
    Write(result.parser, result.run, result.input.text(), result.input.landmarks(), printOut);
}

void printHermesTree(const Result& result) {
    result.hermes().writeTree(result.run, result.kind, printOut);
}

void printHermesTokens(const Result& result) {
    // Part of a list would pass for the whole.
    if (!result.run.error) {
        result.hermes().writeTokens(result.run.tokens, printOut);
    }
}

void writePicture(const Tree& tree, std::string_view input, const Sink& sink) {
    if (!writeSvg(tree, input, sink)) {
        throw UsageError{Cli::tr("the tree has more than the %1 nodes that svg can lay out; use --format dot")
                             .arg(svgNodeLimit)};
    }
}

enum class Subject : uint8_t { Tree, ConcreteTree, Tokens };

struct OutputFormat {
    std::string_view option;
    void (*print)(const Result&);
    Subject subject = Subject::Tree;
    /// What follows a tree.
    std::string_view ending = "\n";
};

constexpr std::array treeFormats{
    OutputFormat{"term", printTree<writeTerm>},
    OutputFormat{"tree", printTree<writeIndented>},
    OutputFormat{"json", printTree<writeJson>},
    OutputFormat{"xml", printTree<writeXml>, Subject::ConcreteTree, ""},
    OutputFormat{"tokens", printWithPlaces<writeTokens>, Subject::Tokens},
    OutputFormat{"dot", printTree<writeDot>, Subject::Tree, ""},
    OutputFormat{"svg", printTree<writePicture>, Subject::Tree, ""},
    OutputFormat{"hermes-tree", printHermesTree, Subject::ConcreteTree},
    OutputFormat{"hermes-ast", printHermesTree},
    OutputFormat{"hermes-tokens", printHermesTokens, Subject::Tokens},
    OutputFormat{"tmeta", printTree<writeTmeta>},
};

constexpr std::array traceFormats{
    OutputFormat{"text", printWithPlaces<writeTraceText>},
    OutputFormat{"json", printRun<writeTraceJson>},
    OutputFormat{"xml", printRun<writeTraceXml>},
};

/// Reads the arguments, and hands the grammar's parser and the input to `job`.
ExitStatus runOnInput(Command& command, const std::function<Run(const Parser&, InputFile&)>& job) {
    command.addFlag("tokens", Cli::tr("INPUT is a list of tokens, in Hermes's JSON."));
    command.addOperand(QStringLiteral("INPUT"), Cli::tr("A file, or - for standard input."));
    command.read();
    const std::shared_ptr<const Compilation> compilation = command.compileGrammar();
    // Warnings are for `check`: standard error here is about the input, as in an exported parser.
    if (compilation->diagnostics.hasErrors()) {
        printDiagnostics(compilation->diagnostics, compilation->sources);
        return ExitStatus::Faulty;
    }
    InputFile input(readSource(command.operand(1), limits::inputBytes));
    const Parser parser(compilation);
    if (!(command.has("tokens") ? input.readAsTokens(compilation->grammar) : input.includeFiles(parser))) {
        return ExitStatus::Faulty;
    }
    const Run run = job(parser, input);
    Diagnostics problems = run.problems();
    if (!run.readings.all().empty()) {
        noteReadings(parser.readings(run, TreeKind::Concrete), input.view().text, problems.front());
    }
    input.report(std::move(problems));
    return run.error ? ExitStatus::Faulty : ExitStatus::Fine;
}

} // namespace

ExitStatus runParse(Command& command) {
    command.addChoice("format", optionsOf(treeFormats), Cli::tr("What to print"));
    command.addFlag("concrete",
                    Cli::tr("Print the tree of the rules as written, not the one that arrows shape."));
    command.addFlag("indent", Cli::tr("With --format xml, put each element on a line of its own."));
    command.addFlag("repair", Cli::tr("Go on after a syntax error, by the fewest insertions and deletions."));
    command.addFlag("quiet", Cli::tr("Only recognise the input."));
    return runOnInput(command, [&](const Parser& parser, InputFile& input) {
        const OutputFormat& format = treeFormats[command.choice("format")];
        if (command.has("indent") && format.option != "xml") {
            throw UsageError{Cli::tr("--indent needs --format xml")};
        }
        if (command.has("quiet")) {
            return command.has("repair") ? parser.traceWithRepairs(input.view())
                                         : parser.recognize(input.view());
        }
        if (format.subject == Subject::Tokens) {
            Run run = input.tokenize(parser);
            format.print({parser, run, input});
            return run;
        }
        Run run = command.has("repair") ? parser.traceWithRepairs(input.view()) : parser.parse(input.view());
        if (run.hasTree()) {
            const bool isConcrete = format.subject == Subject::ConcreteTree || command.has("concrete");
            const auto print = command.has("indent") ? printTree<writeIndentedXml> : format.print;
            print({parser, run, input, isConcrete ? TreeKind::Concrete : TreeKind::Shaped});
            printOut(format.ending);
        }
        return run;
    });
}

ExitStatus runTrace(Command& command) {
    command.addChoice("format", optionsOf(traceFormats), Cli::tr("How to print the steps"));
    return runOnInput(command, [&](const Parser& parser, InputFile& input) {
        Run run = parser.trace(input.view());
        if (run.timeline.isCutShort()) {
            throw UsageError{
                Cli::tr("the run has more than the %1 steps that can be traced").arg(limits::timelineSteps)};
        }
        traceFormats[command.choice("format")].print({parser, run, input});
        return run;
    });
}

} // namespace pw::cli
