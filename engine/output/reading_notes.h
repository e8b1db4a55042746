#pragma once

#include "run/parser.h"

namespace pw {

/// If GLR found a stretch ambiguous, gives that problem a note for each of the run's readings.
void noteReadings(const Parser& parser, std::string_view input, Run& run);

} // namespace pw
