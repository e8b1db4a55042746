#pragma once

#include "output/sink.h"
#include "run/parser.h"

namespace pw {

/// What the runtime's tracer is told beside the tables: see `pw_trace_setup`.
struct TraceNames {
    std::string endName;
    uint32_t whitespaceSymbol = 0;
    std::vector<uint32_t> rules;
};

TraceNames traceNamesOf(const Compilation& compilation);

/// A traced run as REx writes one, for a grammar of any format. After an error the closing tag is missing.
void writeTraceXml(const Parser& parser, const Run& run, std::string_view input, const Sink& sink);

} // namespace pw
