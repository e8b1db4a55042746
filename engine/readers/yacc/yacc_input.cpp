#include "readers/yacc/yacc_input.h"

#include "diagnostics/reading_problems_yacc.h"
#include "readers/common/host_code.h"
#include "readers/common/scanning.h"
#include "readers/common/stray_text.h"

namespace pw::yacc {
namespace {

constexpr std::string_view nameExtras = ".-";

/// The start of the next line that begins a rule, or with a percent sign.
uint32_t nextFreshStart(Cursor cursor) {
    for (cursor.skipLine(); !cursor.atEnd(); cursor.skipLine()) {
        Cursor line = cursor;
        const bool hasName = !takeName(line, nameExtras).empty();
        if (hasName) {
            line.takeWhile(isSpace);
        }
        if (hasName ? line.at(":") && !line.at("::") : line.at("%")) {
            break;
        }
    }
    return cursor.offset();
}

class Scanner {
public:
    Scanner(Cursor file, Reporter& reporter) : m_cursor(file), m_reporter(reporter) {}

    std::vector<FileLexeme<Kind>> scan() {
        std::vector<FileLexeme<Kind>> lexemes;
        for (skipSpace(); !m_cursor.atEnd() && !(m_isInRules && m_cursor.at("%%")); skipSpace()) {
            m_begin = m_cursor.offset();
            if (const std::optional<Kind> kind = scanLexeme()) {
                lexemes.push_back({*kind, m_cursor.spanFrom(m_begin)});
            }
        }
        return lexemes;
    }

private:
    void skipSpace() { skipSpaceAndComments(m_cursor, m_reporter); }

    /// Gives nothing for text that counts as a blank.
    std::optional<Kind> scanLexeme() {
        if (m_cursor.accept("_(") && m_cursor.at("\"")) {
            return scanTranslatedString();
        }
        m_cursor.moveTo(m_begin);
        if (atName(m_cursor) || m_cursor.at(".")) {
            takeName(m_cursor, nameExtras);
            return Kind::Name;
        }
        if (isDigit(m_cursor.peek())) {
            takeNumber(m_cursor, m_cursor.accept("0x") || m_cursor.accept("0X") ? 16 : 10);
            return Kind::Number;
        }
        if (m_cursor.atLineStart() && m_cursor.accept("#line ")) {
            m_cursor.skipToLineEnd();
            return std::nullopt;
        }
        return scanPunctuated();
    }

    std::optional<Kind> scanPunctuated() {
        switch (m_cursor.peek()) {
        case '\'':
            return scanLiteral(m_cursor, m_reporter) ? Kind::Character : Kind::Invalid;
        case '"':
            return scanLiteral(m_cursor, m_reporter) ? Kind::String : Kind::Invalid;
        case '{':
            return scanCode();
        case '%':
            return scanPercent();
        case '<':
            return scanTag();
        case '[':
            return scanLabel();
        case ':':
            return single(Kind::Colon);
        case ';':
            return single(Kind::Semicolon);
        case '|':
            return single(Kind::Bar);
        case '=':
            return single(Kind::Equals);
        case ',':
            m_cursor.advance();
            m_reporter.report(reading::strayComma, m_cursor.spanFrom(m_begin)).fix =
                Replacement{m_cursor.spanFrom(m_begin), " "};
            return std::nullopt;
        default:
            return takeStrayText(m_cursor, m_reporter) == Stray::Blank ? std::nullopt
                                                                       : std::optional(Kind::Invalid);
        }
    }

    Kind single(Kind kind) {
        m_cursor.advance();
        return kind;
    }

    Kind unclosed(std::string_view opener, std::string_view closer) {
        reportUnclosed(m_reporter, m_begin, opener, closer);
        return Kind::Invalid;
    }

    Kind scanTranslatedString() {
        if (!scanLiteral(m_cursor, m_reporter)) {
            return Kind::Invalid;
        }
        return m_cursor.accept(")") ? Kind::TranslatedString : unclosed("_(", ")");
    }

    Kind scanPercent() {
        m_cursor.advance();
        if (m_cursor.accept("%")) {
            m_isInRules = true;
            return Kind::Separator;
        }
        if (m_cursor.accept("{")) {
            return skipCode([](Cursor& code) { return skipCodePast(code, "%}"); }) ? Kind::Prologue
                                                                                   : unclosed("%{", "%}");
        }
        if (m_cursor.accept("?")) {
            m_cursor.takeWhile(isSpace);
            return m_cursor.at("{") ? scanCode() : Kind::Directive;
        }
        takeName(m_cursor, "-");
        return Kind::Directive;
    }

    Kind scanCode() {
        const uint32_t brace = m_cursor.offset();
        if (skipCode(skipBracedCode)) {
            return Kind::Code;
        }
        reportUnclosed(m_reporter, brace, "{", "}");
        return Kind::Invalid;
    }

    /// Once some code has run to the end of the file, none may pass a fresh start. That keeps time linear.
    template <class Skip>
    bool skipCode(Skip skip) {
        if (m_codeLimit == 0) {
            Cursor ahead = m_cursor;
            if (skip(ahead)) {
                m_cursor = ahead;
                return true;
            }
        }
        if (m_codeLimit <= m_cursor.offset()) {
            m_codeLimit = nextFreshStart(m_cursor);
        }
        Cursor code = m_cursor.within({m_cursor.offset(), m_codeLimit});
        const bool isClosed = skip(code);
        m_cursor.moveTo(code.offset());
        return isClosed;
    }

    Kind scanTag() {
        const bool isClosed = skipCode([](Cursor& tag) {
            for (size_t depth = 0; !tag.atEnd() && !tag.at("%");) {
                const char next = tag.accept("->") ? '-' : tag.take();
                depth += next == '<' ? 1 : 0;
                if (next == '>' && --depth == 0) {
                    return true;
                }
            }
            return false;
        });
        return isClosed ? Kind::Tag : unclosed("<", ">");
    }

    Kind scanLabel() {
        m_cursor.advance();
        m_cursor.takeWhile(isSpace);
        const bool hasName = !takeName(m_cursor, nameExtras).empty();
        m_cursor.takeWhile(isSpace);
        if (!m_cursor.accept("]")) {
            return unclosed("[", "]");
        }
        if (!hasName) {
            m_reporter.report(reading::expectedName, m_cursor.spanFrom(m_begin), {"["});
        }
        return Kind::Label;
    }

    Cursor m_cursor;
    Reporter& m_reporter;
    uint32_t m_begin = 0;
    uint32_t m_codeLimit = 0;
    bool m_isInRules = false;
};

} // namespace

Input::Input(Cursor file, Reporter& reporter) : Lexemes(file, Scanner(file, reporter).scan(), reporter) {}

std::string Input::directive() const {
    std::string name(at(Kind::Directive) ? text(peek()) : "");
    std::replace(name.begin(), name.end(), '_', '-');
    if (name == "%term") {
        return "%token";
    }
    return name == "%binary" ? "%nonassoc" : name;
}

} // namespace pw::yacc
