#include "base/limits.h"
#include "command.h"
#include "console.h"
#include "formats.h"

namespace pw::cli {

ExitStatus runParse(Command& command) {
    addFormatChoice(command, treeFormats(), Cli::tr("What to print"));
    command.addFlag("concrete",
                    Cli::tr("Print the tree of the rules as written, not the one that arrows shape."));
    command.addFlag("indent", Cli::tr("With --format xml, put each element on a line of its own."));
    command.addFlag("repair", Cli::tr("Go on after a syntax error, by the fewest insertions and deletions."));
    command.addFlag("quiet", Cli::tr("Only recognise the input."));
    return runOnInput(command, [&](const Parser& parser, InputFile& input) {
        const OutputFormat& format = treeFormats()[command.choice("format")];
        if (command.has("indent") && format.option != "xml") {
            throw UsageError{Cli::tr("--indent needs --format xml")};
        }
        if (command.has("quiet")) {
            return command.has("repair") ? parser.parseWithRepairs(input.view())
                                         : parser.recognize(input.view());
        }
        if (format.subject == Subject::Tokens) {
            Run run = input.tokenize(parser);
            format.print({parser, run, input});
            return run;
        }
        Run run = command.has("repair") ? parser.parseWithRepairs(input.view()) : parser.parse(input.view());
        if (run.hasTree()) {
            const TreeKind kind = format.subject == Subject::ConcreteTree || command.has("concrete")
                                      ? TreeKind::Concrete
                                      : TreeKind::Shaped;
            format.print({parser, run, input, parser.tree(run, kind), kind, command.has("indent")});
            printOut(format.ending);
        }
        return run;
    });
}

ExitStatus runTrace(Command& command) {
    addFormatChoice(command, traceFormats(), Cli::tr("How to print the steps"));
    return runOnInput(command, [&](const Parser& parser, InputFile& input) {
        Run run = parser.trace(input.view());
        if (run.timeline.isCutShort()) {
            throw UsageError{
                Cli::tr("the run has more than the %1 steps that can be traced").arg(limits::timelineSteps)};
        }
        traceFormats()[command.choice("format")].print({parser, run, input});
        return run;
    });
}

} // namespace pw::cli
