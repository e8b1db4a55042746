#pragma once

#include "convert/losses.h"
#include "convert/pwg_names.h"

namespace pw::convert {

/// The rule, or as much of it as `alternatives` holds.
std::string ruleText(const Grammar& grammar, RuleId rule, std::span<const Alternative> alternatives,
                     const PwgNames& names, Losses& losses);

/// On one line, with its arrow. Its labels must be distinct.
std::string alternativeText(const Alternative& alternative, const PwgNames& names);

} // namespace pw::convert
