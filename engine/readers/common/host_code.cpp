#include "readers/common/host_code.h"

#include "readers/common/characters.h"

namespace pw {
namespace {

using Kind = HostLexeme::Kind;

bool acceptLineSplice(Cursor& cursor) {
    return cursor.accept("\\\n") || cursor.accept("\\\r\n") || cursor.accept("\\\r");
}

void skipHostQuoted(Cursor& cursor) {
    const char quote = cursor.take();
    while (!cursor.atLineEnd()) {
        if (acceptLineSplice(cursor)) {
            continue;
        }
        const char next = cursor.take();
        if (next == quote) {
            return;
        }
        cursor.advance(next == '\\' ? 1 : 0);
    }
}

/// At the quote after a name. Takes nothing unless the two begin a raw string.
bool acceptRawString(Cursor& cursor, std::string_view prefix) {
    constexpr size_t longestDelimiter = 16;
    if (prefix != "R" && prefix != "LR" && prefix != "uR" && prefix != "UR" && prefix != "u8R") {
        return false;
    }
    const std::string_view head = cursor.rest().substr(1, longestDelimiter + 1);
    const size_t length = head.find_first_of("( )\\\t\r\n");
    if (length == std::string_view::npos || head[length] != '(') {
        return false;
    }
    cursor.advance(length + 2);
    cursor.skipPast(")" + std::string(head.substr(0, length)) + '"');
    return true;
}

void skipNumber(Cursor& cursor) {
    cursor.takeWhile(isWordCharacter);
    // A quote inside a number separates digits.
    while (cursor.peek() == '.' || (cursor.peek() == '\'' && isWordCharacter(cursor.peek(1)))) {
        cursor.advance();
        cursor.takeWhile(isWordCharacter);
    }
}

Kind skipHostLexeme(Cursor& cursor) {
    const char first = cursor.peek();
    if (isDigit(first)) {
        skipNumber(cursor);
        return Kind::Number;
    }
    if (isWordCharacter(first) || !isAscii(first)) {
        const std::string_view name =
            cursor.takeWhile([](char c) { return isWordCharacter(c) || !isAscii(c); });
        return cursor.peek() == '"' && acceptRawString(cursor, name) ? Kind::String : Kind::Name;
    }
    if (first == '"' || first == '\'') {
        skipHostQuoted(cursor);
        return first == '"' ? Kind::String : Kind::Character;
    }
    if (cursor.accept("/*")) {
        cursor.skipPast("*/");
        return Kind::Comment;
    }
    if (cursor.accept("//")) {
        while (!cursor.atLineEnd()) {
            cursor.advance(acceptLineSplice(cursor) ? 0 : 1);
        }
        return Kind::Comment;
    }
    if (!cursor.takeWhile(isBlank).empty() || cursor.acceptLineEnd() || acceptLineSplice(cursor)) {
        return Kind::Space;
    }
    return isSpace(cursor.take()) ? Kind::Space : Kind::Punctuation;
}

} // namespace

HostLexeme takeHostLexeme(Cursor& cursor) {
    const uint32_t begin = cursor.offset();
    const Kind kind = skipHostLexeme(cursor);
    return {kind, cursor.textFrom(begin)};
}

bool skipBracedCode(Cursor& cursor) {
    size_t depth = 0;
    while (!cursor.atEnd()) {
        // C spells braces as digraphs too.
        if (cursor.accept("{") || cursor.accept("<%")) {
            ++depth;
        } else if (cursor.accept("}") || cursor.accept("%>")) {
            if (--depth == 0) {
                return true;
            }
        } else if (!cursor.accept("<<")) {
            skipHostLexeme(cursor);
        }
    }
    return false;
}

bool skipCodePast(Cursor& cursor, std::string_view closer) {
    while (!cursor.atEnd()) {
        if (cursor.accept(closer)) {
            return true;
        }
        skipHostLexeme(cursor);
    }
    return false;
}

} // namespace pw
