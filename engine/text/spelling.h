#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace pw {

/// The candidate that `name` is most likely a slip for, if any is close.
std::optional<std::string_view> closestName(std::string_view name,
                                            std::span<const std::string_view> candidates);

} // namespace pw
