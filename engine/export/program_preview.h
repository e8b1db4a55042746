#pragma once

#include "text/sources.h"

namespace pw {

class Parser;

/// What counts of an exported program's run.
struct ProgramOutput {
    std::string trees;
    /// The first line of each error and warning, in English.
    std::string headlines;
    int status = 0;

    /// As if the other input had been given after this one.
    void append(const ProgramOutput& next);
    bool operator==(const ProgramOutput&) const = default;
};

/// Out of all that a program wrote to standard error.
std::string headlinesIn(std::string_view error);

/// What an exported program should give with `--format term`, or `json`, by the engine's own parser.
ProgramOutput previewProgram(const Parser& parser, const SourceFile& input, bool isTokenList, bool asJson);

} // namespace pw
