#pragma once

#include "tables/tables.h"

// Python expressions, laid out as Black leaves them.
namespace pw::python {

using Expressions = std::vector<std::string>;

std::string literal(std::string_view text);

/// Each item has a line of its own, and may have several.
std::string bracketed(std::string_view opening, const Expressions& items, std::string_view closing);
std::string listOf(const std::vector<std::string>& texts);
/// A call of the runtime's `unpack`.
std::string packed(const Cells& numbers);
/// Indents all lines but the first.
std::string hangingIndent(std::string_view expression);

} // namespace pw::python
