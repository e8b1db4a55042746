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

constexpr std::array lookalikes{
    Lookalikes{U"‘’‚‛′´", "'"}, Lookalikes{U"“”„‟″«»", "\""}, Lookalikes{U"→⟶➔➝⇒", "->"},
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
    reporter.report(reading::invalidUtf8, cursor.spanFrom(begin), {"0x" + hexadecimal(first, 2)});
}

/// Just after an opening quotation mark. If the literal closes nearby, takes it and gives its text.
std::optional<std::string_view> takeQuotedText(Cursor& cursor, std::string_view quote) {
    constexpr int mostCharacters = 80;
    Cursor ahead = cursor;
    for (int count = 0; count < mostCharacters && !ahead.atLineEnd(); ++count) {
        const std::string_view text = ahead.textFrom(cursor.offset());
        if (ahead.accept(quote) || plainFormOf(takeCodePoint(ahead)) == quote) {
            cursor = ahead;
            return text;
        }
    }
    return std::nullopt;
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

Stray takeStrayText(Cursor& cursor, Reporter& reporter) {
    if (!decodeUtf8(cursor.rest()).isValid) {
        takeInvalidBytes(cursor, reporter);
        return Stray::Other;
    }
    const uint32_t begin = cursor.offset();
    const char32_t codePoint = takeCodePoint(cursor);
    const auto reportWithFix = [&](const Problem& problem, const std::string& replacement) {
        const Span span = cursor.spanFrom(begin);
        reporter.report(problem, span, {describe(codePoint), replacement}).fix = Fix{span, replacement};
    };
    if (isUnusualBlank(codePoint)) {
        while (cursor.accept(cursor.text({begin, begin + decodeUtf8(cursor.textFrom(begin)).length}))) {
        }
        reportWithFix(reading::unusualBlank, " ");
        return Stray::Blank;
    }
    std::string plain(plainFormOf(codePoint));
    if (plain.empty()) {
        reporter.report(reading::strayCharacter, cursor.spanFrom(begin), {describe(codePoint)});
        return Stray::Other;
    }
    if (plain == "'" || plain == "\"") {
        if (const auto text = takeQuotedText(cursor, plain)) {
            reportWithFix(reading::typographicQuotes, plain + std::string(*text) + plain);
            return Stray::Literal;
        }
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
