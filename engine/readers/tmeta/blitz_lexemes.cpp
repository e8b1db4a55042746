#include "readers/tmeta/blitz_lexemes.h"

#include <utility>

namespace pw::tmeta {
namespace {

bool equalsInAnyCase(std::string_view text, std::string_view word) {
    return std::ranges::equal(text, word, {}, lowerCase, lowerCase);
}

std::string takeWord(Cursor& cursor) {
    cursor.takeWhile(isBlank);
    return asciiLowerCase(cursor.takeWhile(isWordCharacter));
}

void skipRemBlock(Cursor& cursor) {
    for (bool isOver = false; !isOver && !cursor.atEnd();) {
        cursor.skipLine();
        const std::string word = takeWord(cursor);
        isOver = word == "endrem" || (word == "end" && takeWord(cursor) == "rem");
    }
}

Blitz takeLexeme(Cursor& cursor) {
    if (cursor.accept("\"")) {
        cursor.takeLineUpTo('"');
        return cursor.accept("\"") ? Blitz::String : Blitz::UnclosedString;
    }
    if (!takeName(cursor).empty()) {
        return Blitz::Name;
    }
    takeCodePoint(cursor);
    return Blitz::Punctuation;
}

} // namespace

bool BlitzInput::atWords(std::initializer_list<std::string_view> words) const {
    size_t ahead = 0;
    return std::ranges::all_of(words, [&](std::string_view word) {
        const BlitzLexeme lexeme = peek(ahead++);
        return word.empty() ? lexeme.kind == Blitz::Name : equalsInAnyCase(text(lexeme), word);
    });
}

bool BlitzInput::acceptWords(std::initializer_list<std::string_view> words) {
    const bool isThere = atWords(words);
    for (size_t count = isThere ? words.size() : 0; count > 0; --count) {
        take();
    }
    return isThere;
}

void BlitzInput::skipBalanced() {
    for (int depth = 0; !at(Blitz::End);) {
        const std::string_view next = text(take());
        depth += next == "(" ? 1 : 0;
        depth -= next == ")" ? 1 : 0;
        if (depth <= 0) {
            return;
        }
    }
}

bool BlitzInput::beginsLine() const {
    const uint32_t begin = peek().span.begin;
    const Span gap{std::min(previous().span.end, begin), begin};
    return cursorIn(gap).rest().find_first_of("\r\n") != std::string_view::npos;
}

BlitzFile scanBlitz(Cursor file, Reporter& reporter) {
    std::vector<BlitzLexeme> lexemes;
    std::vector<Span> settings;
    bool beginsStatement = true;
    bool isContinued = false;
    Cursor cursor = file;
    for (cursor.takeWhile(isBlank); !cursor.atEnd(); cursor.takeWhile(isBlank)) {
        const uint32_t begin = cursor.offset();
        if (cursor.acceptLineEnd()) {
            beginsStatement = !std::exchange(isContinued, false);
        } else if (cursor.accept("..")) {
            isContinued = true;
        } else if (cursor.accept("'")) {
            const bool isSetting = cursor.accept("@tmeta");
            const uint32_t rest = cursor.offset();
            cursor.skipToLineEnd();
            if (isSetting) {
                settings.push_back(cursor.spanFrom(rest));
            }
        } else {
            const Blitz kind = takeLexeme(cursor);
            if (std::exchange(beginsStatement, false) && equalsInAnyCase(cursor.textFrom(begin), "rem")) {
                skipRemBlock(cursor);
            } else {
                lexemes.push_back({kind, cursor.spanFrom(begin)});
            }
            isContinued = false;
        }
    }
    return {{file, std::move(lexemes), reporter}, std::move(settings)};
}

} // namespace pw::tmeta
