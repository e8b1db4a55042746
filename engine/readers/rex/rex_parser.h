#pragma once

#include "readers/common/cursor.h"
#include "readers/common/reporter.h"
#include "readers/rex/rex_file.h"

namespace pw::rex {

/// A rule with a fault keeps what stands before the fault. No name is defined twice in one section.
File parseFile(Cursor file, Reporter& reporter);

} // namespace pw::rex
