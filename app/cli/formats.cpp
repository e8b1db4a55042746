#include "formats.h"

#include "command.h"
#include "console.h"
#include "diagram/tree_diagram.h"
#include "output/hermes_text.h"
#include "output/trace_text.h"
#include "output/trace_xml.h"
#include "output/tree_text.h"
#include "teach/text_table.h"

namespace pw::cli {
namespace {

HermesText hermesOf(const Result& result) {
    return {result.parser, result.input.text(), result.input.landmarks()};
}

template <auto Write>
void printTree(const Result& result) {
    Write(*result.tree, result.input.text().substr(0, result.run.end), printOut);
}

template <auto Write>
void printRun(const Result& result) {
    Write(result.parser, result.run, result.input.text(), printOut);
}

template <auto Write>
void printWithPlaces(const Result& result) {
    Write(result.parser, result.run, result.input.text(), result.input.landmarks(), printOut);
}

void printXml(const Result& result) {
    result.indents ? printTree<writeIndentedXml>(result) : printTree<writeXml>(result);
}

void printHermesTree(const Result& result) {
    hermesOf(result).writeTree(*result.tree, result.kind, printOut);
}

void printHermesTokens(const Result& result) {
    // Part of a list would pass for the whole.
    if (!result.run.error) {
        hermesOf(result).writeTokens(result.run.tokens, printOut);
    }
}

void writePicture(const Tree& tree, std::string_view input, const Sink& sink) {
    if (!writeSvg(tree, input, sink)) {
        throw UsageError{Cli::tr("the tree has more than the %1 nodes that svg can lay out; use --format dot")
                             .arg(svgNodeLimit)};
    }
}

void printMoves(const Result& result) {
    printOut(alignedText(traceTextTable(result.parser, result.run, result.input.text())));
}

void printSteps(const Result& result) {
    result.parser.compilation().grammar.hasTextbookLook ? printMoves(result)
                                                        : printWithPlaces<writeTraceText>(result);
}

constexpr std::array forTrees{
    OutputFormat{"term", printTree<writeTerm>},
    OutputFormat{"tree", printTree<writeIndented>},
    OutputFormat{"json", printTree<writeJson>},
    OutputFormat{"xml", printXml, Subject::ConcreteTree, ""},
    OutputFormat{"tokens", printWithPlaces<writeTokens>, Subject::Tokens},
    OutputFormat{"dot", printTree<writeDot>, Subject::Tree, ""},
    OutputFormat{"svg", printTree<writePicture>, Subject::Tree, ""},
    OutputFormat{"hermes-tree", printHermesTree, Subject::ConcreteTree},
    OutputFormat{"hermes-ast", printHermesTree},
    OutputFormat{"hermes-tokens", printHermesTokens, Subject::Tokens},
    OutputFormat{"tmeta", printTree<writeTmeta>},
    OutputFormat{"text", printTree<writeLeaves>},
};

constexpr std::array forTraces{
    OutputFormat{"text", printSteps},
    OutputFormat{"table", printMoves},
    OutputFormat{"json", printRun<writeTraceJson>},
    OutputFormat{"xml", printRun<writeTraceXml>},
};

} // namespace

void addFormatChoice(Command& command, std::span<const OutputFormat> formats, const QString& description) {
    command.addChoice("format", optionsOf(formats), description);
    command.markForPrograms("format", {QStringLiteral("json"), QStringLiteral("xml")});
}

std::span<const OutputFormat> treeFormats() {
    return forTrees;
}

std::span<const OutputFormat> traceFormats() {
    return forTraces;
}

} // namespace pw::cli
