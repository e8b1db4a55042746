#include "readers/hermes/hermes_input.h"

#include "diagnostics/reading_problems_hermes.h"
#include "readers/common/scanning.h"
#include "readers/common/stray_text.h"

#include <array>

namespace pw::hermes {
namespace {

constexpr std::string_view codeOpener = "<code>";
constexpr std::string_view codeCloser = "</code>";

constexpr std::array<std::pair<std::string_view, Kind>, 17> punctuation{{
    {"->", Kind::Arrow},
    {"<=>", Kind::Pivot},
    {"$$", Kind::Reference},
    {"{", Kind::OpenBrace},
    {"}", Kind::CloseBrace},
    {"(", Kind::OpenParenthesis},
    {")", Kind::CloseParenthesis},
    {"[", Kind::OpenBracket},
    {"]", Kind::CloseBracket},
    {"<", Kind::Less},
    {">", Kind::Greater},
    {"=", Kind::Equals},
    {"|", Kind::Bar},
    {",", Kind::Comma},
    {":", Kind::Colon},
    {"*", Kind::Star},
    {"-", Kind::Dash},
}};

/// At `<<`: takes that and the word that will end the code.
std::string_view takeCodeDelimiter(Cursor& cursor) {
    cursor.advance(2);
    cursor.takeWhile(isSpace);
    return cursor.takeWhile(isWordCharacter);
}

class Scanner {
public:
    Scanner(Cursor file, Reporter& reporter) : m_cursor(file), m_reporter(reporter) {}

    std::vector<Word> scan() {
        for (m_cursor.takeWhile(isSpace); !m_cursor.atEnd(); m_cursor.takeWhile(isSpace)) {
            m_begin = m_cursor.offset();
            if (m_cursor.at("#")) {
                m_cursor.skipToLineEnd();
            } else if (const std::optional<Kind> kind = takeWord()) {
                m_words.push_back({*kind, m_cursor.spanFrom(m_begin)});
            }
        }
        return std::move(m_words);
    }

private:
    std::optional<Kind> takeWord() {
        if (m_cursor.at("r'") || isOneOf(m_cursor.peek(), "\"'")) {
            return takeRegex();
        }
        if (isWordCharacter(m_cursor.peek())) {
            return std::ranges::all_of(m_cursor.takeWhile(isWordCharacter), isDigit) ? Kind::Number
                                                                                     : Kind::Name;
        }
        if (isOneOf(m_cursor.peek(), ":$@%") && isWordCharacter(m_cursor.peek(1)) && !m_cursor.at(":r'")) {
            return takeMarkedName();
        }
        if (m_cursor.at(codeOpener) && (m_words.empty() || m_cursor.text(m_words.back().span) != "mode")) {
            return takeCode(codeCloser, Kind::OldCode);
        }
        if (m_cursor.at("<<")) {
            return takeCode(takeCodeDelimiter(m_cursor), Kind::NewCode);
        }
        if (const std::optional<Kind> kind = takePunctuation(m_cursor, punctuation)) {
            return kind;
        }
        const Stray stray = takeStrayText(m_cursor, m_reporter);
        if (stray == Stray::Blank) {
            return std::nullopt;
        }
        return stray == Stray::Arrow ? Kind::Arrow : Kind::Invalid;
    }

    Kind takeRegex() {
        const bool isBare = m_cursor.at("'");
        m_cursor.accept("r");
        if (!scanLiteral(m_cursor, m_reporter)) {
            return Kind::Invalid;
        }
        if (isBare) {
            const Span span = m_cursor.spanFrom(m_begin);
            const std::string mended = 'r' + std::string(m_cursor.text(span));
            m_reporter.report(patternNeedsPrefix, span, {excerpt(mended)}).fix = Replacement{span, mended};
        }
        return Kind::Regex;
    }

    Kind takeMarkedName() {
        const char mark = m_cursor.take();
        const std::string name(m_cursor.takeWhile(isWordCharacter));
        const bool isNumber = std::ranges::all_of(name, isDigit);
        if (mark == '%' && isNumber) {
            const Replacement fix{m_cursor.spanFrom(m_begin), '$' + name};
            m_reporter.report(percentForDollar, fix.span, {excerpt('%' + name), excerpt(fix.text)}).fix = fix;
            return Kind::Reference;
        }
        switch (mark) {
        case ':':
            return Kind::Terminal;
        case '$':
            return isNumber ? Kind::Reference : Kind::Nonterminal;
        default:
            return mark == '@' ? Kind::Push : Kind::Action;
        }
    }

    Kind takeCode(std::string_view closer, Kind kind) {
        if (closer.empty()) {
            m_reporter.report(reading::expectedName, {m_begin, m_begin + 2}, {"<<"});
            return Kind::Invalid;
        }
        if (!m_cursor.skipPast(closer)) {
            reportUnclosed(m_reporter, m_begin, kind == Kind::OldCode ? codeOpener : "<<", excerpt(closer));
            return Kind::Invalid;
        }
        return kind;
    }

    Cursor m_cursor;
    Reporter& m_reporter;
    std::vector<Word> m_words;
    uint32_t m_begin = 0;
};

} // namespace

Input::Input(Cursor file, Reporter& reporter) : Lexemes(file, Scanner(file, reporter).scan(), reporter) {}

bool Input::atWord(std::string_view word, size_t ahead) const {
    return at(Kind::Name, ahead) && text(peek(ahead)) == word;
}

bool Input::acceptWord(std::string_view word) {
    return atWord(word) && accept(Kind::Name);
}

std::string Input::nameOf(Word word) const {
    return asciiLowerCase(text(word).substr(1));
}

Span Input::insideOf(Word word) const {
    Cursor cursor = cursorIn(word.span);
    size_t closerSize = 1;
    if (word.kind == Kind::NewCode) {
        closerSize = takeCodeDelimiter(cursor).size();
    } else if (cursor.accept(codeOpener)) {
        closerSize = codeCloser.size();
    } else {
        cursor.advance(cursor.at("r") ? 2 : 1);
    }
    return {cursor.offset(), word.span.end - static_cast<uint32_t>(closerSize)};
}

Word Input::expectName() {
    if (!at(Kind::Name)) {
        failMissing(reading::expectedName);
    }
    return take();
}

void Input::closeBlock(Word opener) {
    if (!accept(Kind::CloseBrace) && previous().kind != Kind::Invalid) {
        reportUnclosed(reporter(), opener.span.begin, "{", "}");
    }
}

bool Input::atSection() const {
    return (atWord("parser") && at(Kind::OpenBrace, 1)) ||
           (atWord("lexer") && (at(Kind::OpenBrace, 1) || at(Kind::Less, 1)));
}

void Input::skipWordOrBlock() {
    uint32_t depth = 0;
    do {
        const Kind kind = take().kind;
        depth += kind == Kind::OpenBrace ? 1 : 0;
        depth -= kind == Kind::CloseBrace && depth > 0 ? 1 : 0;
    } while (depth > 0 && !at(Kind::End));
}

} // namespace pw::hermes
