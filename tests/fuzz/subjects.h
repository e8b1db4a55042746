#pragma once

#include <string_view>

namespace pw::test {

/// Gives bytes to the part of the engine that `subject` names, and aborts if a result is unsound. Form feeds
/// divide the bytes into the files that the subject needs. False if there is no such subject.
bool feed(std::string_view subject, std::string_view bytes);

} // namespace pw::test
