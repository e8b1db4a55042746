#pragma once

#include "diagnostics/diagnostic.h"
#include "text/sources.h"

class QString;

namespace pw::cli {

void printOut(std::string_view text);
void printError(std::string_view text);
/// A line on standard error that is about no place in a file.
void complain(const QString& message, Severity severity = Severity::Error);
void printDiagnostics(const Diagnostics& diagnostics, const Sources& sources);

/// Throws `FileError` if any of the output could not be written.
void finishOutput();

} // namespace pw::cli
