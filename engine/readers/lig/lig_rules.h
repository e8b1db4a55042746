#pragma once

#include "grammar/grammar.h"
#include "readers/lig/lig_text.h"

namespace pw::lig {

/// Reads what follows `%%` into a grammar that has its tokens, and sets its start.
void readRules(Text& text, const TokenNames& tokens, std::optional<Name> start, Grammar& grammar);

} // namespace pw::lig
