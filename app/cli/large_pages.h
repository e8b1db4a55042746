#pragma once

namespace pw::cli {

/// Where the system can, backs the heap with large pages. Faulting in small ones is otherwise a fifth of the
/// time of checking a large grammar, or of recognising a large input.
void useLargePages();

} // namespace pw::cli
