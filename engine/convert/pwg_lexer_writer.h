#pragma once

#include "convert/losses.h"
#include "convert/pwg_names.h"

namespace pw::convert {

/// The declarations of the tokens, and the lexer.
std::string tokensText(const Grammar& grammar, const PwgNames& names, Losses& losses);

} // namespace pw::convert
