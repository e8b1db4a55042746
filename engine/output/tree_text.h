#pragma once

#include "diagnostics/diagnostic.h"
#include "output/sink.h"
#include "run/tree.h"

#include <string>

namespace pw {

// None of these ends with a line end.

/// On one line: `Add(Num("1"), Num("2"))`.
void writeTerm(const Tree& tree, std::string_view input, const Sink& sink);
void writeJson(const Tree& tree, std::string_view input, const Sink& sink);
/// A node on each line.
void writeIndented(const Tree& tree, std::string_view input, const Sink& sink);
/// As TMeta prints, a labelled child on each line.
void writeTmeta(const Tree& tree, std::string_view input, const Sink& sink);
/// The texts of the leaves, with nothing between them.
void writeLeaves(const Tree& tree, std::string_view input, const Sink& sink);
/// An element for each node of a concrete tree, with all of the input as text.
void writeXml(const Tree& tree, std::string_view input, const Sink& sink);
/// The same, with each element on a line of its own.
void writeIndentedXml(const Tree& tree, std::string_view input, const Sink& sink);

/// In double quotes, with JSON's escapes.
std::string quoted(std::string_view text);

} // namespace pw
