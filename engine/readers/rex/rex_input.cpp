#include "readers/rex/rex_input.h"

#include "diagnostics/reading_problems_rex.h"
#include "grammar/char_set.h"
#include "readers/common/scanning.h"
#include "readers/common/stray_text.h"
#include "text/utf8.h"

#include <array>
#include <span>

namespace pw::rex {
namespace {

using Range = CharSet::Range;

constexpr std::array nameStarts{Range{'A', 'Z'},       Range{'_', '_'},       Range{'a', 'z'},
                                Range{0xC0, 0xD6},     Range{0xD8, 0xF6},     Range{0xF8, 0x2FF},
                                Range{0x370, 0x37D},   Range{0x37F, 0x1FFF},  Range{0x200C, 0x200D},
                                Range{0x2070, 0x218F}, Range{0x2C00, 0x2FEF}, Range{0x3001, 0xD7FF},
                                Range{0xF900, 0xFDCF}, Range{0xFDF0, 0xFFFD}, Range{0x10000, 0xEFFFF}};
constexpr std::array otherNameCharacters{Range{'-', '.'}, Range{'0', '9'}, Range{0xB7, 0xB7},
                                         Range{0x300, 0x36F}, Range{0x203F, 0x2040}};

constexpr auto punctuation = std::to_array<std::pair<std::string_view, Kind>>({
    {"<?TOKENS?>", Kind::TokensMark},
    {"<?ENCORE?>", Kind::EncoreMark},
    {"::=", Kind::Defines},
    {"<<", Kind::LosesTo},
    {">>", Kind::Beats},
    {"\\\\", Kind::Delimits},
    {"==", Kind::Equals},
    {"|", Kind::Bar},
    {"/", Kind::Slash},
    {"(", Kind::Open},
    {")", Kind::Close},
    {"?", Kind::Question},
    {"*", Kind::Star},
    {"+", Kind::Plus},
    {"-", Kind::Minus},
    {"&", Kind::Ampersand},
    {".", Kind::Dot},
    {"$", Kind::Dollar},
});

bool isWithin(char32_t character, std::span<const Range> ranges) {
    return std::any_of(ranges.begin(), ranges.end(),
                       [&](Range range) { return range.first <= character && character <= range.last; });
}

/// Gives nothing for a comment that is only that.
std::optional<Kind> optionIn(Cursor comment, Reporter& reporter) {
    if (!comment.accept("/*")) {
        return std::nullopt;
    }
    comment.takeWhile(isSpace);
    const bool isNamed = comment.accept("ws");
    comment.takeWhile(isSpace);
    if (!isNamed || !comment.accept(":")) {
        return std::nullopt;
    }
    comment.takeWhile(isSpace);
    const uint32_t begin = comment.offset();
    comment.advance(comment.rest().find("*/"));
    const std::string_view value = trimmed(comment.textFrom(begin));
    if (value == "explicit" || value == "definition") {
        return value == "explicit" ? Kind::ExplicitOption : Kind::DefinitionOption;
    }
    reporter.report(reading::unknownValue, comment.spanFrom(begin),
                    {excerpt(value), "ws:", "explicit, definition"});
    return std::nullopt;
}

/// A literal or a class. Neither has escapes.
Kind scanEnclosed(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    const bool isClass = cursor.peek() == '[';
    const std::string closer(1, isClass ? ']' : cursor.peek());
    cursor.advance();
    const std::string_view text = cursor.takeLineUpTo(closer[0]);
    if (!cursor.accept(closer)) {
        if (isClass) {
            reportUnclosed(reporter, begin, "[", closer);
        } else {
            reporter.report(reading::unclosedLiteral, cursor.spanFrom(begin), {closer});
        }
    } else if (text.empty() || (isClass && text == "^")) {
        reporter.report(isClass ? reading::rexEmptyClass : reading::emptyLiteral, cursor.spanFrom(begin));
    } else if (text.find('\t') != std::string_view::npos) {
        reporter.report(reading::rexTabInQuotes, cursor.spanFrom(begin));
    } else if (checkUtf8(cursor.within(cursor.spanFrom(begin)), reporter)) {
        return isClass ? Kind::Class : Kind::Literal;
    }
    return Kind::Invalid;
}

Kind scanInstruction(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    cursor.accept("<?");
    const bool isNamed = !takeXmlName(cursor).empty();
    if (!cursor.skipPast("?>")) {
        reportUnclosed(reporter, begin, "<?", "?>");
    } else if (!isNamed) {
        reporter.report(reading::expectedName, {begin, begin + 2}, {"<?"});
    } else {
        return Kind::Instruction;
    }
    return Kind::Invalid;
}

std::optional<Kind> scanLexeme(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    if (acceptComment(cursor, reporter)) {
        return optionIn(cursor.within(cursor.spanFrom(begin)), reporter);
    }
    if (!takeXmlName(cursor).empty()) {
        return Kind::Name;
    }
    if (isOneOf(cursor.peek(), "'\"[")) {
        return scanEnclosed(cursor, reporter);
    }
    if (const std::optional<Kind> kind = takePunctuation(cursor, punctuation)) {
        return kind;
    }
    if (cursor.at("<?")) {
        return scanInstruction(cursor, reporter);
    }
    if (cursor.accept("^")) {
        takeXmlName(cursor);
        return Kind::Tag;
    }
    if (cursor.accept("#x") && takeNumber(cursor, 16)) {
        return Kind::CharacterCode;
    }
    cursor.moveTo(begin);
    return takeStrayText(cursor, reporter) == Stray::Blank ? std::nullopt : std::optional(Kind::Invalid);
}

} // namespace

std::string_view takeXmlName(Cursor& cursor) {
    const uint32_t begin = cursor.offset();
    while (!cursor.atEnd()) {
        const Decoded next = decodeUtf8(cursor.rest());
        const bool belongs = isWithin(next.codePoint, nameStarts) ||
                             (cursor.offset() != begin && isWithin(next.codePoint, otherNameCharacters));
        if (!next.isValid || !belongs) {
            break;
        }
        cursor.advance(next.length);
    }
    return cursor.textFrom(begin);
}

std::vector<FileLexeme<Kind>> scan(Cursor file, Reporter& reporter) {
    std::vector<FileLexeme<Kind>> lexemes;
    for (file.takeWhile(isSpace); !file.atEnd(); file.takeWhile(isSpace)) {
        const uint32_t begin = file.offset();
        if (const std::optional<Kind> kind = scanLexeme(file, reporter)) {
            lexemes.push_back({*kind, file.spanFrom(begin)});
        }
    }
    return lexemes;
}

} // namespace pw::rex
