#pragma once

#include "text/replacement.h"
#include "transform/rule_writer.h"

namespace pw::transforming {

/// Whether the draft has a written rule otherwise than the file does.
bool isChanged(const Grammar& written, const Draft& draft, RuleId rule);

/// What turns the file's rules into the draft's, and touches little else.
Replacements editsFor(const Grammar& written, const Draft& draft, const FileLayout& layout, Style style);

} // namespace pw::transforming
