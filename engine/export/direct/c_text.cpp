#include "export/direct/c_text.h"

#include <algorithm>

namespace pw::direct {

std::string byteLiteral(uint32_t byte) {
    if (byte == '\'' || byte == '\\') {
        return {'\'', '\\', static_cast<char>(byte), '\''};
    }
    return byte >= ' ' && byte <= '~' ? fmt::format("'{:c}'", byte) : fmt::format("0x{:02X}", byte);
}

std::string comment(std::string_view text) {
    constexpr size_t longest = 90;
    std::string safe = "/* ";
    for (const char character : text.substr(0, longest)) {
        const std::string pair{safe.back(), character};
        // These would end the comment, seem to begin another, or begin a trigraph.
        safe += pair == "*/" || pair == "/*" || pair == "??" ? " " : "";
        safe += character >= ' ' && character <= '~' ? character : '.';
    }
    return safe + (text.size() > longest ? "... */" : " */");
}

std::string require(std::string_view condition) {
    return fmt::format("PW_OR_GIVE_UP({});\n", condition);
}

std::string numberArray(std::string_view name, std::span<const uint32_t> numbers) {
    constexpr size_t perLine = 24;
    std::string text =
        fmt::format("static const uint{}_t {}[] = {{", std::ranges::max(numbers) > UINT8_MAX ? 16 : 8, name);
    for (size_t first = 0; first < numbers.size(); first += perLine) {
        text += fmt::format(
            "\n    {},", fmt::join(numbers.subspan(first, std::min(perLine, numbers.size() - first)), ", "));
    }
    return text + "\n};\n\n";
}

} // namespace pw::direct
