#pragma once

#include "diagnostics/diagnostic.h"

#include <QString>

namespace pw {

/// The translated sentence, as plain text.
QString messageOf(const Remark& remark);
QString messageWithNotes(const Diagnostic& diagnostic, QStringView separator = u"\n");
/// As editors and scripts expect it after a position. It is not translated.
const char* severityWord(Severity severity);
QString severityName(Severity severity);

} // namespace pw
