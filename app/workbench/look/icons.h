#pragma once

#include "diagnostics/diagnostic.h"

#include <QIcon>

namespace pw {

/// From resources/icons, drawn in the text colour of whatever theme is current.
QIcon icon(const char* name);
/// Each severity has a form of its own as well as a colour.
QIcon severityIcon(Severity severity);

} // namespace pw
