#pragma once

#include "diagnostics/diagnostic.h"

#include <QString>

namespace pw {

/// The translated sentence, as plain text.
QString messageOf(const Remark& remark);
QString messageWithNotes(const Diagnostic& diagnostic, QStringView separator = u"\n");
/// For a token's name, or a list of them. Only the end of the input has a name that is not the user's.
QString withEndTranslated(const QString& argument);
/// As editors and scripts expect it after a position. It is not translated.
const char* severityWord(Severity severity);
QString severityName(Severity severity);

} // namespace pw
