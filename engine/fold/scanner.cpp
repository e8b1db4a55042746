#include "fold/scanner.h"

#include "readers/common/scanning.h"
#include "readers/common/stray_text.h"
#include "text/utf8.h"

namespace pw::fold {
namespace {

Word scanNumber(Cursor& cursor) {
    const bool isDecimal = cursor.peek() != '0' || !isOneOf(cursor.peek(1), "xXbBoO");
    bool isFloat = false;
    cursor.takeWhile(isDigit);
    if (isDecimal && cursor.peek() == '.' && isDigit(cursor.peek(1))) {
        isFloat = true;
        cursor.advance();
        cursor.takeWhile(isDigit);
    }
    if (isDecimal && isOneOf(cursor.peek(), "eE")) {
        isFloat = true;
        cursor.advance(isOneOf(cursor.peek(1), "+-") ? 2 : 1);
    }
    cursor.takeWhile(isWordCharacter);
    return isFloat ? Word::Float : Word::Integer;
}

Word scanWord(Cursor& cursor, Reporter& reporter) {
    if (atName(cursor)) {
        takeName(cursor);
        return Word::Name;
    }
    const char first = cursor.peek();
    if (isDigit(first)) {
        return scanNumber(cursor);
    }
    if (isOneOf(first, "\"'`")) {
        const Word word = first == '"' ? Word::Text : first == '`' ? Word::QuotedName : Word::Literal;
        return scanLiteral(cursor, reporter) ? word : Word::Invalid;
    }
    for (const std::string_view pair :
         {"->", "...", "..", "==", "!=", "<=", ">=", "<<", ">>", "&&", "||", "++", "+=", "-="}) {
        if (cursor.accept(pair)) {
            return Word::Punctuation;
        }
    }
    if (isOneOf(first, "()[]{},;:.=<>+-*/%&|^~!@")) {
        cursor.advance();
        return Word::Punctuation;
    }
    takeStrayText(cursor, reporter);
    return Word::Invalid;
}

} // namespace

Lexemes<Word> scanRules(Cursor file, Reporter& reporter) {
    std::vector<FileLexeme<Word>> words;
    Cursor cursor = file;
    for (skipSpaceAndComments(cursor, reporter); !cursor.atEnd(); skipSpaceAndComments(cursor, reporter)) {
        const uint32_t begin = cursor.offset();
        const Word word = scanWord(cursor, reporter);
        words.push_back({word, cursor.spanFrom(begin)});
    }
    return {file, std::move(words), reporter};
}

std::string decodeQuoted(Cursor quoted, Reporter& reporter) {
    const uint32_t begin = quoted.offset() + 1;
    Cursor cursor = quoted.within({begin, begin + static_cast<uint32_t>(quoted.rest().size()) - 2});
    std::string text;
    while (!cursor.atEnd()) {
        if (cursor.peek() != '\\') {
            text += cursor.take();
            continue;
        }
        const uint32_t escape = cursor.offset();
        std::optional<uint32_t> code;
        if (isOneOf(cursor.peek(1), "\\\"'`")) {
            cursor.advance();
            code = cursor.take();
        } else if (cursor.accept("\\u{")) {
            code = takeNumber(cursor, 16);
            code = cursor.accept("}") ? code : std::nullopt;
        } else if (cursor.accept("\\u")) {
            code = takeNumber(cursor, 16, 4);
        } else if (!(code = takeCEscape(cursor, 2))) {
            cursor.advance();
            takeCodePoint(cursor);
        }
        if (code && *code <= lastCodePoint && (*code < 0xD800 || *code > 0xDFFF)) {
            appendUtf8(text, *code);
        } else {
            reporter.report(reading::invalidEscape, cursor.spanFrom(escape),
                            {excerpt(cursor.textFrom(escape))});
        }
    }
    return text;
}

} // namespace pw::fold
