#pragma once

#include <cstdint>

namespace pw {

/// The menus that a panel can put commands in.
enum class Menu : uint8_t { File, Edit, View, Go, Run };

} // namespace pw
