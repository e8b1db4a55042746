#pragma once

#include "grammar/grammar.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

namespace pw {

Grammar readRex(Cursor file, Reporter& reporter);

} // namespace pw
