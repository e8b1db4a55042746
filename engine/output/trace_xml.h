#pragma once

#include "output/sink.h"
#include "run/parser.h"

namespace pw {

/// A traced run as REx writes one, for a grammar of any format. After an error the closing tag is missing.
void writeTraceXml(const Parser& parser, const Run& run, std::string_view input, const Sink& sink);

} // namespace pw
