#include "diagram/graph.h"

#include "text/utf8.h"

namespace pw {
namespace {

uint32_t columnsOf(char32_t character) {
    constexpr char32_t firstWideCharacter = 0x2E80;
    return character >= firstWideCharacter ? 2 : 1;
}

char32_t visibleForm(char32_t character) {
    constexpr char32_t controlPictures = 0x2400;
    // Few fonts have the control pictures, so the commonest control gets an arrow.
    if (character == U'\n') {
        return U'↵';
    }
    if (character < U' ') {
        return controlPictures + character;
    }
    // XML forbids the last two.
    return (character >= 0x7F && character < 0xA0) || character == 0xFFFE || character == 0xFFFF ? U'\uFFFD'
                                                                                                 : character;
}

} // namespace

uint32_t columnsOf(std::string_view text) {
    uint32_t columns = 0;
    while (!text.empty()) {
        const Decoded character = decodeUtf8(text);
        columns += columnsOf(character.codePoint);
        text.remove_prefix(character.length);
    }
    return columns;
}

uint32_t columnsOf(const Graph::Node& node) {
    const uint32_t asideColumn = asideColumnOf(node);
    uint32_t columns = node.leastColumns;
    for (const Graph::Line& line : node.lines) {
        columns = std::max(columns,
                           line.aside.empty() ? columnsOf(line.text) : asideColumn + columnsOf(line.aside));
    }
    return columns;
}

uint32_t asideColumnOf(const Graph::Node& node) {
    constexpr uint32_t gap = 2;
    uint32_t column = 0;
    for (const Graph::Line& line : node.lines) {
        column = std::max(column, line.aside.empty() ? 0 : columnsOf(line.text) + gap);
    }
    return column;
}

std::string labelText(std::string_view text, uint32_t mostColumns) {
    std::string label;
    uint32_t columns = 0;
    while (!text.empty()) {
        const Decoded character = decodeUtf8(text);
        text.remove_prefix(character.length);
        columns += columnsOf(character.codePoint);
        if (columns >= mostColumns && !text.empty()) {
            return label + "…";
        }
        appendUtf8(label, visibleForm(character.codePoint));
    }
    return label;
}

} // namespace pw
