#pragma once

#include "output/sink.h"
#include "run/parser.h"
#include "text/landmarks.h"

namespace pw {

/// Prints what came of one input as Hermes does, with tokens in the style of the grammar's dialect.
struct HermesText {
    const Parser& parser;
    std::string_view input;
    const Landmarks& landmarks;

    /// Hermes's parse tree is the concrete one, and its AST the shaped one. No line end follows.
    void writeTree(const Tree& tree, TreeKind kind, const Sink& sink) const;
    void writeTokens(std::span<const Lexeme> tokens, const Sink& sink) const;
};

} // namespace pw
