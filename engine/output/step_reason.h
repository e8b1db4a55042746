#pragma once

#include "run/parser.h"

#include <QString>

namespace pw {

/// `describeStep`, and why the step was taken:
/// `reduce e → e '*' e, go to state 3, because '*' binds tighter than '+'`.
QString explainStep(const Parser& parser, const Run& run, std::string_view input, uint32_t step);

} // namespace pw
