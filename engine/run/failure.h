#pragma once

#include "diagnostics/diagnostic.h"
#include "runtime/failure.h"

#include <string_view>

namespace pw {

class Tables;

/// The status must not be `PW_OK`.
const Problem& problemOf(pw_status status);

/// Frees what the failure holds.
std::optional<Diagnostic> takeFailure(pw_failure failure, const Tables& tables, std::string_view input);

} // namespace pw
