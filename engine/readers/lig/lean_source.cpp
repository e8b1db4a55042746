#include "readers/lig/lean_source.h"

#include "readers/common/characters.h"
#include "text/utf8.h"

namespace pw::lig {
namespace {

void skipSpaceAndComments(Cursor& cursor) {
    for (uint32_t depth = 0; !cursor.atEnd();) {
        if (cursor.accept("/-")) {
            ++depth;
        } else if (depth > 0 && cursor.accept("-/")) {
            --depth;
        } else if (depth == 0 && cursor.at("--")) {
            cursor.skipToLineEnd();
        } else if (depth > 0 || isSpace(cursor.peek())) {
            cursor.advance();
        } else {
            return;
        }
    }
}

void skipWord(Cursor& cursor) {
    constexpr std::string_view operators = "|<>=:&!$";
    if (isOneOf(cursor.peek(), "\"'")) {
        skipQuoted(cursor);
    } else if (isOneOf(cursor.peek(), operators)) {
        cursor.takeWhile([&](char next) { return isOneOf(next, operators); });
    } else if (takeName(cursor, ".'!?").empty()) {
        takeCodePoint(cursor);
    }
}

} // namespace

std::vector<LeanWord> leanWords(const HostCode& code) {
    std::vector<LeanWord> words;
    std::vector<size_t> open;
    Cursor cursor(code.text, code.span.begin);
    for (uint32_t lineBegin = cursor.offset();;) {
        const uint32_t gap = cursor.offset();
        skipSpaceAndComments(cursor);
        if (cursor.atEnd()) {
            return words;
        }
        const size_t lineEnd = cursor.textFrom(gap).find_last_of("\r\n");
        const bool beginsLine = lineEnd != std::string_view::npos;
        lineBegin = beginsLine ? gap + static_cast<uint32_t>(lineEnd) + 1 : lineBegin;
        const uint32_t begin = cursor.offset();
        skipWord(cursor);
        words.push_back({cursor.textFrom(begin), cursor.spanFrom(begin), begin - lineBegin, beginsLine});
        if (isAmong(words.back().text, {"(", "[", "{", "⟨"})) {
            open.push_back(words.size() - 1);
        } else if (!open.empty() && isAmong(words.back().text, {")", "]", "}", "⟩"})) {
            words[open.back()].extent = words.size() - open.back();
            open.pop_back();
        }
    }
}

size_t findWord(LeanTerm term, size_t from, std::initializer_list<std::string_view> texts) {
    return findOutsideBrackets(term, from, [&](const LeanWord& word) { return isAmong(word.text, texts); });
}

std::optional<std::string> stringValue(const LeanWord& word) {
    Cursor cursor(word.text, 0);
    if (!cursor.accept("\"")) {
        return std::nullopt;
    }
    std::string value;
    while (!cursor.accept("\"")) {
        std::optional<uint32_t> next;
        if (cursor.accept("\\u")) {
            next = takeNumber(cursor, 16, 4);
        } else if (cursor.at("\\") && isOneOf(cursor.peek(1), "\\\"'")) {
            cursor.advance();
            next = takeCodePoint(cursor);
        } else if (!cursor.atEnd()) {
            next = cursor.at("\\") ? takeCEscape(cursor, 2) : takeCodePoint(cursor);
        }
        if (!next) {
            return std::nullopt;
        }
        appendUtf8(value, *next);
    }
    return value;
}

} // namespace pw::lig
