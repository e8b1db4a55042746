#include "diagnostics/token_list_problems.h"
#include "grammar/grammar.h"
#include "readers/common/characters.h"
#include "run/list_builder.h"

namespace pw {
namespace {

/// Reads `NAME(text)@3:7 '+' "alias"`, where all but the name may be left out.
class WrittenListReader {
public:
    WrittenListReader(std::string_view text, const Grammar& grammar, std::string_view resource)
        : m_cursor(text, 0), m_builder(text, grammar, resource, false) {}

    TokenList read() {
        TokenList& list = m_builder.list();
        for (m_cursor.takeWhile(isSpace); !m_cursor.atEnd() && !list.fault; m_cursor.takeWhile(isSpace)) {
            if (m_hasEnded) {
                fail(problems::listGoesOn, m_cursor.offset());
            } else {
                readToken();
            }
        }
        return std::move(list);
    }

private:
    void fail(const Problem& problem, uint32_t at, std::vector<std::string> arguments = {}) {
        if (!m_builder.list().fault) {
            m_builder.list().fault = makeDiagnostic(problem, {at, at}, std::move(arguments));
        }
    }

    void readToken() {
        const uint32_t begin = m_cursor.offset();
        takeTokenName();
        const Span named = m_cursor.spanFrom(begin);
        const std::optional<TokenId> token = m_builder.find(m_cursor.text(named));
        if (!token) {
            m_builder.failAtName(named, problems::unknownTerminal);
            return;
        }
        const std::string text = takeText();
        const ListBuilder::Place place = takePlace();
        m_cursor.accept(",");
        m_hasEnded = *token == endOfInput;
        if (m_hasEnded) {
            m_builder.list().origins->end = named;
        } else {
            m_builder.add(*token, named, text, place);
        }
    }

    /// A whole word, if that is a token; so `(`, `==` and `,` need no quotes.
    void takeTokenName() {
        Cursor word = m_cursor;
        // No further than a name can reach, as a list may have no blanks at all.
        size_t room = m_builder.longestName() + 1;
        const std::string_view whole =
            word.takeWhile([&](char next) { return !isSpace(next) && room-- > 0; });
        if (Cursor quoted = m_cursor;
            isOneOf(m_cursor.peek(), "'\"") && skipQuoted(quoted) &&
            (m_builder.find(quoted.textFrom(m_cursor.offset())) || !m_builder.find(whole))) {
            m_cursor = quoted;
        } else if (m_builder.find(whole)) {
            m_cursor = word;
        } else {
            const std::string_view stops = isWordCharacter(m_cursor.take()) ? "(=@," : "@,";
            m_cursor.takeWhile([&](char next) { return !isSpace(next) && !isOneOf(next, stops); });
        }
    }

    std::string takeText() {
        const uint32_t opener = m_cursor.offset();
        const bool isEnclosed = m_cursor.accept("(");
        if (!isEnclosed && !m_cursor.accept("=")) {
            return {};
        }
        int depth = 0;
        const auto isInside = [&](char next) {
            depth += (next == '(' ? 1 : 0) - (next == ')' ? 1 : 0);
            return isEnclosed ? depth >= 0 && !isOneOf(next, "\r\n") : !isSpace(next) && !isOneOf(next, "@,");
        };
        std::string text = m_cursor.at("\"") ? takeString() : std::string(m_cursor.takeWhile(isInside));
        if (isEnclosed && !m_cursor.accept(")")) {
            fail(problems::listHasOpenText, opener);
        }
        return text;
    }

    std::string takeString() {
        const uint32_t opener = m_cursor.offset();
        std::string text;
        for (m_cursor.advance(); !m_cursor.accept("\"");) {
            if (m_cursor.atLineEnd()) {
                fail(problems::listHasOpenString, opener);
                break;
            }
            if (const std::optional<uint32_t> value =
                    m_cursor.at("\\") ? takeCEscape(m_cursor, 2) : std::nullopt) {
                text += static_cast<char>(*value);
            } else {
                m_cursor.accept("\\");
                text += m_cursor.take();
            }
        }
        return text;
    }

    ListBuilder::Place takePlace() {
        ListBuilder::Place place;
        if (m_cursor.accept("@")) {
            const uint32_t begin = m_cursor.offset();
            place.line = takeNumber(m_cursor).value_or(0);
            place.column = m_cursor.accept(":") ? takeNumber(m_cursor).value_or(0) : 1;
            place.text = m_cursor.textFrom(begin);
            if (place.line == 0 || place.column == 0) {
                fail(problems::listLacksPlace, begin);
            }
        }
        return place;
    }

    Cursor m_cursor;
    ListBuilder m_builder;
    bool m_hasEnded = false;
};

} // namespace

TokenList readWrittenList(std::string_view text, const Grammar& grammar, std::string_view resource) {
    return WrittenListReader(text, grammar, resource).read();
}

} // namespace pw
