#include "testing/exact_lines.h"

#include "text/utf8.h"

#include <QString>

#include <charconv>

namespace pw {
namespace {

std::optional<uint32_t> hexadecimal(std::string_view digits) {
    uint32_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(number)
                                                                        : std::nullopt;
}

/// Takes an escape, without its backslash, from the start of `rest`.
bool takeEscape(std::string_view& rest, std::string& bytes) {
    if (const size_t simple = std::string_view("\\\"nrt").find(rest.front());
        simple != std::string_view::npos) {
        bytes += std::string_view("\\\"\n\r\t")[simple];
        rest.remove_prefix(1);
        return true;
    }
    const size_t length = rest.front() == 'x' ? 2 : rest.front() == 'u' ? 4 : 0;
    const std::optional<uint32_t> code =
        rest.size() > length ? hexadecimal(rest.substr(1, length)) : std::nullopt;
    if (!code || (*code >= 0xD800 && *code <= 0xDFFF)) {
        return false;
    }
    if (length == 2) {
        bytes += static_cast<char>(*code);
    } else {
        appendUtf8(bytes, *code);
    }
    rest.remove_prefix(length + 1);
    return true;
}

std::string escaped(char kind, uint32_t code, int digits) {
    return std::string{'\\', kind} +
           QString::number(code, 16).toUpper().rightJustified(digits, u'0').toStdString();
}

std::string exactLine(std::string_view line) {
    std::string quotedLine = "\"";
    bool isPlain = !line.ends_with(' ') && !line.ends_with('\t');
    for (std::string_view rest = line; !rest.empty();) {
        const Decoded one = decodeUtf8(rest);
        const size_t simple = std::string_view("\\\"\t\r").find(rest.front());
        const bool isUnseen = one.codePoint != ' ' && one.codePoint <= 0xFFFF &&
                              (!QChar::isPrint(one.codePoint) || QChar::isSpace(one.codePoint));
        isPlain = isPlain && one.isValid && (!isUnseen || rest.front() == '\t');
        if (simple != std::string_view::npos) {
            quotedLine += {'\\', std::string_view("\\\"tr")[simple]};
        } else if (!one.isValid) {
            quotedLine += escaped('x', static_cast<uint8_t>(rest.front()), 2);
        } else {
            quotedLine += isUnseen ? escaped('u', one.codePoint, 4) : rest.substr(0, one.length);
        }
        rest.remove_prefix(one.isValid ? one.length : 1);
    }
    return !isPlain ? quotedLine + '"' : line.empty() ? "|" : "| " + std::string(line);
}

} // namespace

std::vector<std::string> exactLines(std::string_view bytes) {
    std::vector<std::string> lines;
    for (size_t begin = 0; begin <= bytes.size();) {
        const size_t end = std::min(bytes.find('\n', begin), bytes.size());
        lines.push_back(exactLine(bytes.substr(begin, end - begin)));
        begin = end + 1;
    }
    return lines;
}

std::optional<std::string> unquotedLine(std::string_view line) {
    std::string bytes;
    for (std::string_view rest = line.substr(1); !rest.empty();) {
        const char byte = rest.front();
        rest.remove_prefix(1);
        if (byte == '"') {
            return rest.empty() ? std::optional(bytes) : std::nullopt;
        }
        if (byte != '\\') {
            bytes += byte;
        } else if (rest.empty() || !takeEscape(rest, bytes)) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace pw
