#pragma once

#include "convert/losses.h"
#include "convert/pwg_names.h"

namespace pw::convert {

/// The rule, or as much of it as `alternatives` holds.
std::string ruleText(const Grammar& grammar, RuleId rule, std::span<const Alternative> alternatives,
                     const PwgNames& names, Losses& losses);

} // namespace pw::convert
