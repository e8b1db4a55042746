#pragma once

#include "run/parser.h"
#include "text/source_map.h"

namespace pw {

/// An input in which each including token is replaced by the text of its file, so that spans stay in order.
struct SplicedInput {
    std::string text;
    std::vector<Lexeme> tokens;
    /// The input is its file 0.
    SourceMap origins;
    /// Its span indexes `origins.sources`. With an error there is no text.
    std::optional<Diagnostic> error;
};

/// Whether the lexer can include files: see `Token::includeDelimiters`.
bool includesFiles(const Parser& parser);

/// A path is relative to the file that names it, and `input.name` to the working directory.
/// Each file is read and lexed once. Throws `Cancelled`.
SplicedInput spliceIncludes(const Parser& parser, SourceFile input, const Cancellation& cancellation = {});

} // namespace pw
