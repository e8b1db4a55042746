#pragma once

#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

namespace pw::rex {

/// If the file is plainly in another notation, says which, and returns true.
bool reportOtherNotation(Cursor file, Reporter& reporter);

} // namespace pw::rex
