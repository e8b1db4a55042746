#pragma once

#include "tables/validator.h"

namespace pw {

class Parser;

/// Checks the table that the parser runs. It must not be top-down.
Validation validate(const Parser& parser);

} // namespace pw
