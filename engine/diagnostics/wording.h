#pragma once

#include "diagnostics/diagnostic.h"

#include <QString>

namespace pw {

/// The translated sentence, as plain text.
QString messageOf(const Remark& remark);
QString messageWithNotes(const Diagnostic& diagnostic, QStringView separator = u"\n");
QString severityName(Severity severity);

} // namespace pw
