#pragma once

#include "pipeline/compilation.h"

namespace pw {

/// The first stage of `compile`. The grammar holds the start rule and the methods that were asked for.
Compilation readOnly(Request request);

} // namespace pw
