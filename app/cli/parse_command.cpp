#include "base/limits.h"
#include "command.h"
#include "console.h"
#include "diagram/tree_diagram.h"
#include "output/trace_text.h"
#include "output/trace_xml.h"
#include "output/tree_text.h"

namespace pw::cli {
namespace {

using TreeWriter = void (*)(const Tree&, std::string_view input, const Sink&);
using RunWriter = void (*)(const Parser&, const Run&, std::string_view input, const Sink&);

void writePicture(const Tree& tree, std::string_view input, const Sink& sink) {
    if (!writeSvg(tree, input, sink)) {
        throw UsageError{Cli::tr("the tree has more than the %1 nodes that svg can lay out; use --format dot")
                             .arg(svgNodeLimit)};
    }
}

struct TreeFormat {
    std::string_view option;
    /// Null if the input is only cut into tokens.
    TreeWriter write;
    std::string_view ending = "\n";
    bool isConcrete = false;
};

constexpr std::array treeFormats{TreeFormat{"term", writeTerm},      TreeFormat{"tree", writeIndented},
                                 TreeFormat{"json", writeJson},      TreeFormat{"xml", writeXml, "", true},
                                 TreeFormat{"tokens", nullptr},      TreeFormat{"dot", writeDot, ""},
                                 TreeFormat{"svg", writePicture, ""}};

struct TraceFormat {
    std::string_view option;
    RunWriter write;
};

constexpr std::array traceFormats{TraceFormat{"text", writeTraceText}, TraceFormat{"json", writeTraceJson},
                                  TraceFormat{"xml", writeTraceXml}};

/// Reads the arguments, and hands the grammar's parser and the input to `job`.
ExitStatus runOnInput(Command& command, const std::function<Run(const Parser&, std::string_view)>& job) {
    command.addOperand(QStringLiteral("INPUT"), Cli::tr("A file, or - for standard input."));
    command.read();
    const std::shared_ptr<const Compilation> compilation = command.compileGrammar();
    // Warnings are for `check`: standard error here is about the input, as in an exported parser.
    if (compilation->diagnostics.hasErrors()) {
        printDiagnostics(compilation->diagnostics, compilation->sources);
        return ExitStatus::Faulty;
    }
    SourceFile input = readSource(command.operand(1), limits::inputBytes);
    const Run run = job(Parser(compilation), input.text);
    if (!run.error && !run.unread) {
        return ExitStatus::Fine;
    }
    Sources sources;
    sources.add(std::move(input));
    printDiagnostics({{run.error ? *run.error : *run.unread}}, sources);
    return run.error ? ExitStatus::Faulty : ExitStatus::Fine;
}

} // namespace

ExitStatus runParse(Command& command) {
    command.addChoice("format", optionsOf(treeFormats), Cli::tr("What to print"));
    command.addFlag("concrete",
                    Cli::tr("Print the tree of the rules as written, not the one that arrows shape."));
    command.addFlag("indent", Cli::tr("With --format xml, put each element on a line of its own."));
    command.addFlag("quiet", Cli::tr("Only recognise the input."));
    return runOnInput(command, [&](const Parser& parser, std::string_view input) {
        const TreeFormat& format = treeFormats[command.choice("format")];
        if (command.has("indent") && format.write != writeXml) {
            throw UsageError{Cli::tr("--indent needs --format xml")};
        }
        if (command.has("quiet")) {
            return parser.recognize(input);
        }
        if (format.write == nullptr) {
            Run run = parser.tokenize(input);
            writeTokens(parser, run, input, printOut);
            return run;
        }
        Run run = parser.parse(input);
        if (!run.error) {
            const bool isConcrete = format.isConcrete || command.has("concrete");
            const TreeWriter write = command.has("indent") ? writeIndentedXml : format.write;
            write(parser.tree(run, isConcrete ? TreeKind::Concrete : TreeKind::Shaped),
                  input.substr(0, run.end), printOut);
            printOut(format.ending);
        }
        return run;
    });
}

ExitStatus runTrace(Command& command) {
    command.addChoice("format", optionsOf(traceFormats), Cli::tr("How to print the steps"));
    return runOnInput(command, [&](const Parser& parser, std::string_view input) {
        Run run = parser.trace(input);
        if (run.timeline.isCutShort()) {
            throw UsageError{
                Cli::tr("the run has more than the %1 steps that can be traced").arg(limits::timelineSteps)};
        }
        traceFormats[command.choice("format")].write(parser, run, input, printOut);
        return run;
    });
}

} // namespace pw::cli
