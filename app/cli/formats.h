#pragma once

#include "input_file.h"

namespace pw::cli {

/// What a format prints from.
struct Result {
    const Parser& parser;
    const Run& run;
    InputFile& input;
    std::optional<Tree> tree;
    TreeKind kind = TreeKind::Shaped;
    bool indents = false;
};

enum class Subject : uint8_t { Tree, ConcreteTree, Tokens };

struct OutputFormat {
    std::string_view option;
    void (*print)(const Result&);
    Subject subject = Subject::Tree;
    /// What follows a tree.
    std::string_view ending = "\n";
};

std::span<const OutputFormat> treeFormats();
std::span<const OutputFormat> traceFormats();
/// Adds `--format`.
void addFormatChoice(Command& command, std::span<const OutputFormat> formats, const QString& description);

} // namespace pw::cli
