#pragma once

#include "output/sink.h"
#include "run/parser.h"
#include "text/landmarks.h"

namespace pw {

// Each takes a traced run, and writes whole lines.

/// A step on each line, with its place in the input.
void writeTraceText(const Parser& parser, const Run& run, std::string_view input, const Landmarks& landmarks,
                    const Sink& sink);
/// An array with an object for each step.
void writeTraceJson(const Parser& parser, const Run& run, std::string_view input, const Sink& sink);

/// For each token of a tokenized run, `line:column`, its type and its quoted text, between tabs.
/// A place outside the first file begins with the name of its own.
void writeTokens(const Parser& parser, const Run& run, std::string_view input, const Landmarks& landmarks,
                 const Sink& sink);

} // namespace pw
