#include "text/composing.h"

namespace pw {

std::string joined(std::span<const std::string> parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(&part == parts.data() ? "" : separator).append(part);
    }
    return text;
}

std::string indented(std::string_view lines, size_t blanks) {
    std::string text;
    for (const char character : lines) {
        if (character != '\n' && (text.empty() || text.back() == '\n')) {
            text.append(blanks, ' ');
        }
        text += character;
    }
    return text;
}

} // namespace pw
