#pragma once

#include "diagnostics/diagnostic.h"
#include "output/sink.h"
#include "text/sources.h"

class QJsonObject;

namespace pw {

/// `file:line:column: severity: message`, the line and a caret; then the same for each note.
void writeDiagnostic(const Diagnostic& diagnostic, const Sources& sources, const Sink& sink);

QJsonObject toJson(const Diagnostic& diagnostic, const Sources& sources);

} // namespace pw
