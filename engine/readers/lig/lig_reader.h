#pragma once

#include "grammar/grammar.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

namespace pw {

/// Reads a grammar of lean-parser-generator. For a Lean export, `exportOptions` has each `%option`, and
/// `tokentype` and `eof`. The `%eof` token keeps its place among the tokens, though `endOfInput` does its
/// work. Implicit lexer rules only spell out what the written ones do.
Grammar readLig(Cursor file, Reporter& reporter);

} // namespace pw
