#pragma once

#include "diagnostics/diagnostic.h"
#include "grammar/grammar.h"
#include "text/sources.h"

namespace pw {

enum class Format : uint8_t { Pwg, Textbook, Yacc, Rex, Hermes, Tmeta, Lig };

/// By the name's ending, in any case.
std::optional<Format> formatOfFile(std::string_view fileName);
/// Between blanks: `.pwg .bnf`.
std::string grammarEndings();

/// Reads file 0 of `sources`, with file 1, if there is one, as its Flex lexer.
/// Reports every error that it meets, and returns what it could read.
Grammar readGrammar(Format format, const Sources& sources, Diagnostics& diagnostics);

} // namespace pw
