#pragma once

#include "grammar/grammar.h"
#include "readers/common/name_table.h"

namespace pw::pwg {

/// Reports labels that are given twice, and arrows that use a label which they cannot see.
void checkLabels(const Alternative& alternative, const NameTable& names, Reporter& reporter);

} // namespace pw::pwg
