#pragma once

#include "fold/syntax.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

namespace pw::fold {

/// Carries on past a rule or a declaration that is at fault.
FileSyntax readRules(Cursor file, Reporter& reporter);

/// The whole text as one expression.
Syntax readExpression(Cursor line, Reporter& reporter);

} // namespace pw::fold
