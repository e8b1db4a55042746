#pragma once

#include "grammar/grammar.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

namespace pw {

/// Picks TMeta's lexer table and rules out of BlitzMax source. Either may be missing.
Grammar readTmeta(Cursor file, Reporter& reporter);

} // namespace pw
