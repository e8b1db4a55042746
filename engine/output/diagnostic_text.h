#pragma once

#include "diagnostics/diagnostic.h"
#include "output/sink.h"
#include "text/sources.h"

class QJsonObject;
struct pw_landmark; // NOLINT(readability-identifier-naming): the runtime has C's naming.

namespace pw {

/// `file:line:column: severity: message`, the line and a caret; then the same for each note.
void writeDiagnostic(const Diagnostic& diagnostic, const Sources& sources, const Sink& sink);
/// The first line alone, for a place whose text is not at hand.
void writeHeadline(const Remark& remark, Severity severity, const pw_landmark& place, const Sink& sink);

QJsonObject toJson(const Diagnostic& diagnostic, const Sources& sources);

} // namespace pw
