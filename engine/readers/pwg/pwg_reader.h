#pragma once

#include "grammar/grammar.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

namespace pw {

Grammar readPwg(Cursor file, Reporter& reporter);

} // namespace pw
