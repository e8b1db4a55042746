#pragma once

#include "base/span.h"
#include "text/line_ends.h"

#include <algorithm>
#include <string_view>

namespace pw {

/// A position in a piece of text. Offsets and spans are those of the buffer that the piece came from.
class Cursor {
public:
    /// `text` lies at `offset` in the buffer.
    Cursor(std::string_view text, uint32_t offset) : m_text(text), m_base(offset) {}

    uint32_t offset() const { return m_base + static_cast<uint32_t>(m_at); }
    bool atEnd() const { return m_at == m_text.size(); }
    bool atLineStart() const { return m_at == 0 || isLineEnd(m_text[m_at - 1]); }
    bool atLineEnd() const { return atEnd() || isLineEnd(m_text[m_at]); }
    bool at(std::string_view text) const { return rest().starts_with(text); }
    /// A null character past the end.
    char peek(size_t ahead = 0) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0'; }

    std::string_view rest() const { return m_text.substr(m_at); }
    std::string_view text(Span span) const { return m_text.substr(span.begin - m_base, span.size()); }
    Span spanFrom(uint32_t begin) const { return {begin, offset()}; }
    std::string_view textFrom(uint32_t begin) const { return text(spanFrom(begin)); }
    /// A cursor that sees only `span`.
    Cursor within(Span span) const { return {text(span), span.begin}; }

    void moveTo(uint32_t offset) { m_at = offset - m_base; }
    /// Stops at the end.
    void advance(size_t count = 1) { m_at += std::min(count, m_text.size() - m_at); }

    char take() {
        const char character = peek();
        advance();
        return character;
    }

    bool accept(std::string_view text) {
        const bool isThere = at(text);
        m_at += isThere ? text.size() : 0;
        return isThere;
    }

    template <class Predicate>
    std::string_view takeWhile(Predicate belongs) {
        const size_t begin = m_at;
        while (!atEnd() && belongs(m_text[m_at])) {
            ++m_at;
        }
        return m_text.substr(begin, m_at - begin);
    }

    /// Goes to the end if `text` does not occur.
    bool skipPast(std::string_view text) {
        advance(rest().find(text));
        return accept(text);
    }

    /// Stops before `closer`, or at the end of the line.
    std::string_view takeLineUpTo(char closer) {
        return takeWhile([&](char character) { return character != closer && !isLineEnd(character); });
    }

    void skipToLineEnd() {
        takeWhile([](char character) { return !isLineEnd(character); });
    }

    bool acceptLineEnd() { return accept("\n") || accept("\r\n") || accept("\r"); }

    void skipLine() {
        skipToLineEnd();
        acceptLineEnd();
    }

private:
    std::string_view m_text;
    uint32_t m_base;
    size_t m_at = 0;
};

} // namespace pw
