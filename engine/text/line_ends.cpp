#include "text/line_ends.h"

namespace pw {

size_t nextLineStart(std::string_view text, size_t offset) {
    const size_t end = text.find_first_of("\r\n", offset);
    return end == std::string_view::npos ? text.size() : end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
}

std::string_view lineEndOf(std::string_view file) {
    const size_t end = file.find_first_of("\r\n");
    return end == std::string_view::npos ? "\n" : file.substr(end, nextLineStart(file, end) - end);
}

std::string withLineEndsOf(std::string_view file, std::string_view text) {
    const std::string_view ending = lineEndOf(file);
    std::string converted;
    for (const char& byte : text) {
        converted += byte == '\n' ? ending : std::string_view(&byte, 1);
    }
    return converted;
}

} // namespace pw
