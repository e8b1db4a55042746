#include "readers/common/stray_text.h"

#include "diagnostics/reading_problems.h"
#include "readers/common/characters.h"
#include "text/utf8.h"

#include <QString>

#include <array>

namespace pw {
namespace {

struct Lookalikes {
    std::u32string_view characters;
    std::string_view plain;
};

/// The private-use characters are the arrows of the Symbol and Wingdings fonts.
constexpr std::array lookalikes{
    Lookalikes{U"‘’‚‛′´", "'"}, Lookalikes{U"“”„‟″«»", "\""}, Lookalikes{U"→⟶➔➝⇒\uF0AE\uF0E0", "->"},
    Lookalikes{U"‐‑‒–—−", "-"}, Lookalikes{U"∣│｜¦", "|"},    Lookalikes{U"…", "..."},
    Lookalikes{U"∗", "*"},      Lookalikes{U"：∶", ":"},      Lookalikes{U"；", ";"},
};

std::string hexadecimal(uint32_t value, int digits) {
    return QString::number(value, 16).toUpper().rightJustified(digits, u'0').toStdString();
}

std::string describe(char32_t codePoint) {
    std::string number = "U+" + hexadecimal(codePoint, 4);
    if (!QChar::isPrint(codePoint) || isUnusualBlank(codePoint)) {
        return number;
    }
    std::string text;
    appendUtf8(text, codePoint);
    return codePoint < 0x80 ? text : text + " (" + number + ")";
}

void takeInvalidBytes(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    const auto first = static_cast<unsigned char>(cursor.peek());
    while (!cursor.atEnd() && !decodeUtf8(cursor.rest()).isValid) {
        cursor.advance();
    }
    reporter.report(reading::fileNotUtf8, cursor.spanFrom(begin), {"0x" + hexadecimal(first, 2)});
}

} // namespace

std::string_view plainFormOf(char32_t codePoint) {
    for (const Lookalikes& group : lookalikes) {
        if (group.characters.find(codePoint) != std::u32string_view::npos) {
            return group.plain;
        }
    }
    return {};
}

bool isUnusualBlank(char32_t codePoint) {
    return codePoint >= 0x80 && (QChar::isSpace(codePoint) || codePoint == 0x200B || codePoint == 0xFEFF);
}

std::optional<std::string_view> takeTypographicLiteral(Cursor& cursor, Reporter& reporter,
                                                       const Problem& problem) {
    constexpr int mostCharacters = 80;
    Cursor ahead = cursor;
    const char32_t opener = takeCodePoint(ahead);
    const std::string quote(plainFormOf(opener));
    if (quote != "'" && quote != "\"") {
        return std::nullopt;
    }
    const uint32_t inside = ahead.offset();
    for (int count = 0; count < mostCharacters && !ahead.atLineEnd(); ++count) {
        const std::string_view text = ahead.textFrom(inside);
        if (ahead.accept(quote) || plainFormOf(takeCodePoint(ahead)) == quote) {
            const Replacement fix{ahead.spanFrom(cursor.offset()),
                                  std::string(quote).append(text).append(quote)};
            reporter.report(problem, fix.span, {describe(opener), fix.text}).fix = fix;
            cursor = ahead;
            return text;
        }
    }
    return std::nullopt;
}

Stray takeStrayText(Cursor& cursor, Reporter& reporter) {
    if (!decodeUtf8(cursor.rest()).isValid) {
        takeInvalidBytes(cursor, reporter);
        return Stray::Other;
    }
    if (takeTypographicLiteral(cursor, reporter, reading::typographicQuotes)) {
        return Stray::Other;
    }
    const uint32_t begin = cursor.offset();
    const char32_t codePoint = takeCodePoint(cursor);
    const auto reportWithFix = [&](const Problem& problem, const std::string& replacement) {
        const Span span = cursor.spanFrom(begin);
        reporter.report(problem, span, {describe(codePoint), replacement}).fix =
            Replacement{span, replacement};
    };
    if (isUnusualBlank(codePoint)) {
        const std::string_view blank = cursor.textFrom(begin);
        while (cursor.accept(blank)) {
        }
        reportWithFix(reading::unusualBlank, " ");
        return Stray::Blank;
    }
    std::string plain(plainFormOf(codePoint));
    if (plain.empty()) {
        reporter.report(reading::strayCharacter, cursor.spanFrom(begin), {describe(codePoint)});
        return Stray::Other;
    }
    if (plain == "-" && cursor.accept(">")) {
        plain = "->";
    }
    reportWithFix(reading::typographicCharacter, plain);
    return plain == "->" ? Stray::Arrow : Stray::Other;
}

bool checkUtf8(Cursor cursor, Reporter& reporter) {
    for (cursor.takeWhile(isAscii); !cursor.atEnd(); cursor.takeWhile(isAscii)) {
        if (!decodeUtf8(cursor.rest()).isValid) {
            takeInvalidBytes(cursor, reporter);
            return false;
        }
        takeCodePoint(cursor);
    }
    return true;
}

} // namespace pw
