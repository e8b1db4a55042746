#include "export/python_source.h"

#include "export/port_tables.h"

#include <algorithm>

namespace pw::python {

std::string literal(std::string_view text) {
    std::string doubled = portStringLiteral(text, WideEscape::CapitalU);
    if (std::ranges::count(text, '"') <= std::ranges::count(text, '\'')) {
        return doubled;
    }
    std::string single = "'";
    for (size_t at = 1; at + 1 < doubled.size(); ++at) {
        const bool isEscape = doubled[at] == '\\';
        at += isEscape ? 1 : 0;
        if (isEscape ? doubled[at] != '"' : doubled[at] == '\'') {
            single += '\\';
        }
        single += doubled[at];
    }
    return single + '\'';
}

std::string bracketed(std::string_view opening, const Expressions& items, std::string_view closing) {
    std::string text(opening);
    for (const std::string& item : items) {
        text += "\n    " + hangingIndent(item) + ',';
    }
    return text.append(items.empty() ? "" : "\n").append(closing);
}

std::string listOf(const std::vector<std::string>& texts) {
    Expressions literals(texts.size());
    std::ranges::transform(texts, literals.begin(), literal);
    return bracketed("[", literals, "]");
}

std::string packed(const Cells& numbers) {
    const std::string text = packNumbers(numbers);
    Expressions pieces;
    for (const std::string_view piece : cutIntoPieces(text, 76)) {
        pieces.push_back(literal(piece));
    }
    return bracketed("unpack(", pieces, ")");
}

std::string hangingIndent(std::string_view expression) {
    std::string text;
    for (const char character : expression) {
        text += character;
        text.append(character == '\n' ? 4 : 0, ' ');
    }
    return text;
}

} // namespace pw::python
