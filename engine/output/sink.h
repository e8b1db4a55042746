#pragma once

#include <functional>
#include <string_view>

namespace pw {

/// Takes output piece by piece, so that a large tree is never held as one string.
using Sink = std::function<void(std::string_view)>;

} // namespace pw
