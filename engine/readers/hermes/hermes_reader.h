#pragma once

#include "grammar/grammar.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

namespace pw {

/// The file's name tells its dialect where nothing in it does.
Grammar readHermes(Cursor file, std::string_view fileName, Reporter& reporter);

} // namespace pw
