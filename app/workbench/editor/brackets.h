#pragma once

#include <optional>
#include <utility>

class QTextCursor;

namespace pw {

/// The positions of the bracket that touches the cursor and of its partner. Brackets in strings and comments
/// do not count.
std::optional<std::pair<int, int>> bracketPairAt(const QTextCursor& cursor);

} // namespace pw
