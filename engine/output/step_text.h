#pragma once

#include "run/parser.h"

#include <QString>

namespace pw {

/// What a step of a traced run does, translated, as plain text: `reduce expr → NUM, go to state 4`.
QString describeStep(const Parser& parser, const Run& run, std::string_view input, const Step& event);

/// The one that a step of the kind `Error` stands for.
const Diagnostic& errorOf(const Run& run, const Step& event);

/// The start of some text of the input, in quotes.
QString excerpt(std::string_view input, Span span);

/// A symbol as sentences name it.
QString shownName(const Parser& parser, uint32_t symbol);

} // namespace pw
