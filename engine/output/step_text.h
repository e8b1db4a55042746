#pragma once

#include "run/parser.h"

#include <QString>

namespace pw {

/// What a step of a traced run does, translated, as plain text: `reduce expr → NUM, go to state 4`.
QString describeStep(const Parser& parser, const Run& run, std::string_view input, uint32_t step);

} // namespace pw
