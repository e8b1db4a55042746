#pragma once

#include "convert/pwg_names.h"

// The sections of a .pwg file besides its tokens and rules.
namespace pw::convert {

std::string settingsText(const Grammar& grammar);
/// Precedence, starts, and what else is said of symbols.
std::string symbolDirectivesText(const Grammar& grammar, const PwgNames& names);
std::string hostBlocksText(const Grammar& grammar);

} // namespace pw::convert
