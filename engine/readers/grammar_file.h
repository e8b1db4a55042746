#pragma once

#include "readers/read_grammar.h"
#include "text/text_file.h"

namespace pw {

/// As `formatOfFile`, but throws `FileError` for an ending that no format has.
Format formatOfGrammarFile(const QString& path);

} // namespace pw
