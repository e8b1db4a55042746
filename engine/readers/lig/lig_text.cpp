#include "readers/lig/lig_text.h"

#include "diagnostics/reading_problems.h"
#include "diagnostics/reading_problems_lig.h"
#include "readers/common/characters.h"
#include "readers/common/scanning.h"
#include "readers/common/stray_text.h"

namespace pw::lig {

Text::Text(Cursor cursor, Reporter& reporter)
    : m_cursor(cursor), m_reporter(&reporter), m_begin(cursor.offset()) {}

Cursor& Text::cursor() {
    if (m_cursor.offset() == m_gap.end) {
        return m_cursor;
    }
    m_gap.begin = m_cursor.offset();
    for (m_cursor.takeWhile(isSpace); m_cursor.at("--") || m_cursor.at("/-"); m_cursor.takeWhile(isSpace)) {
        const uint32_t begin = m_cursor.offset();
        if (!m_cursor.accept("/-")) {
            m_cursor.skipToLineEnd();
        } else if (!m_cursor.skipPast("-/")) {
            reportUnclosed(*m_reporter, begin, "/-", "-/");
        }
    }
    m_gap.end = m_cursor.offset();
    m_gapEndsLine = m_cursor.text(m_gap).find_first_of("\r\n") != std::string_view::npos;
    return m_cursor;
}

bool Text::touches(std::string_view text) {
    return at(text) && m_gap.size() == 0;
}

bool Text::lineGoesOn() {
    return !atEnd() && !m_gapEndsLine;
}

Span Text::spanFrom(uint32_t begin) {
    cursor();
    return {begin, std::max(begin, m_gap.begin)};
}

std::string_view Text::peekName() {
    Cursor ahead = cursor();
    if (!isLetter(ahead.peek()) && ahead.peek() != '_') {
        return {};
    }
    return ahead.takeWhile([](char next) { return isWordCharacter(next) || next == '\''; });
}

bool Text::acceptWord(std::string_view word) {
    return peekName() == word && accept(word);
}

Name Text::expectName() {
    const std::string_view name = peekName();
    if (name.empty()) {
        failAfter(reading::expectedName);
    }
    const uint32_t begin = offset();
    m_cursor.advance(name.size());
    return {name, m_cursor.spanFrom(begin)};
}

void Text::expect(std::string_view text) {
    if (!accept(text)) {
        failAfter(reading::expectedText, {std::string(text)});
    }
}

Name Text::takeRestOfLine() {
    const bool isThere = lineGoesOn();
    const uint32_t begin = offset();
    Cursor ahead = m_cursor;
    ahead.skipToLineEnd();
    const std::string_view line = isThere ? ahead.textFrom(begin) : std::string_view();
    const std::string_view text = trimmed(line.substr(0, line.find("--")));
    m_cursor.advance(text.size());
    return {text, m_cursor.spanFrom(begin)};
}

HostCode Text::expectCode(char opener, char closer) {
    expect({&opener, 1});
    const uint32_t begin = m_cursor.offset();
    for (uint32_t depth = 1; !m_cursor.atEnd();) {
        const char next = m_cursor.take();
        depth += next == opener ? 1 : 0;
        if (next == closer && --depth == 0) {
            const Span span{begin, m_cursor.offset() - 1};
            return {.text = std::string(m_cursor.text(span)), .span = span};
        }
    }
    // Going on from the opener instead would scan the rest of the file once for each.
    fail(opener == '{' ? reading::lig::unclosedCode : reading::missingCloser, {begin - 1, begin},
         {{opener}, {closer}});
}

void Text::fail(const Problem& problem, Span span, std::vector<std::string> arguments) {
    m_reporter->fail(problem, span, std::move(arguments));
}

void Text::failHere(const Problem& problem, std::vector<std::string> arguments) {
    Cursor ahead = cursor();
    if (!isAscii(ahead.peek())) {
        takeStrayText(ahead, *m_reporter);
        throw ReadingFault{};
    }
    ahead.advance(std::max<size_t>(peekName().size(), 1));
    arguments.insert(arguments.begin(), excerpt(ahead.textFrom(offset())));
    fail(problem, ahead.spanFrom(offset()), std::move(arguments));
}

void Text::failAfter(const Problem& problem, std::vector<std::string> arguments) {
    if (lineGoesOn() && !isAscii(m_cursor.peek())) {
        failHere(problem);
    }
    const std::string_view before = m_cursor.text({m_begin, m_gap.begin});
    const auto wordBegin = static_cast<uint32_t>(before.find_last_of(" \t\r\n") + 1);
    arguments.push_back(excerpt(before.substr(wordBegin)));
    fail(problem, {m_begin + wordBegin, m_gap.begin}, std::move(arguments));
}

} // namespace pw::lig
