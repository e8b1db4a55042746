#include "readers/textbook/textbook_lines.h"

#include "diagnostics/reading_problems.h"
#include "diagnostics/reading_problems_textbook.h"
#include "readers/common/characters.h"
#include "readers/common/scanning.h"
#include "readers/common/stray_text.h"
#include "text/utf8.h"

namespace pw::textbook {
namespace {

/// Takes `plain`, or a typographic character that stands for it.
bool acceptLike(Cursor& cursor, std::string_view plain) {
    if (isAscii(cursor.peek())) {
        return cursor.accept(plain);
    }
    const bool isLike = plainFormOf(decodeUtf8(cursor.rest()).codePoint) == plain;
    if (isLike) {
        takeCodePoint(cursor);
    }
    return isLike;
}

bool acceptAny(Cursor& cursor, std::initializer_list<std::string_view> texts) {
    return std::any_of(texts.begin(), texts.end(),
                       [&](std::string_view text) { return cursor.accept(text); });
}

bool acceptArrow(Cursor& cursor) {
    if (acceptAny(cursor, {"::=", "∷=", "⩴", "-->", "=>"}) || acceptLike(cursor, "->")) {
        return true;
    }
    Cursor ahead = cursor;
    const bool isDashed = acceptLike(ahead, "-") && ahead.accept(">");
    cursor = isDashed ? ahead : cursor;
    return isDashed;
}

/// Two bars in a row are a terminal.
bool acceptBar(Cursor& cursor) {
    return !cursor.at("||") && acceptLike(cursor, "|");
}

bool acceptBlank(Cursor& cursor) {
    if (cursor.atLineEnd() ||
        !(isSpace(cursor.peek()) || isUnusualBlank(decodeUtf8(cursor.rest()).codePoint))) {
        return false;
    }
    takeCodePoint(cursor);
    return true;
}

/// `<a name>`
std::optional<std::string> takeAngledName(Cursor& cursor) {
    Cursor ahead = cursor;
    if (!acceptAny(ahead, {"<", "⟨", "〈"}) || !atName(ahead)) {
        return std::nullopt;
    }
    std::string name(takeName(ahead, " -."));
    name += takePrimes(ahead);
    if (name.ends_with(' ') || !acceptAny(ahead, {">", "⟩", "〉"})) {
        return std::nullopt;
    }
    cursor = ahead;
    return '<' + name + '>';
}

/// Takes the `1.`, `(2)`, `3)` or bullet before a production on a slide.
void skipNumbering(Cursor& cursor) {
    if (acceptAny(cursor, {"•", "◦", "▪", "■", "➢", "\uF0B7", "\uF0A7"})) {
        return;
    }
    Cursor ahead = cursor;
    ahead.accept("(");
    if (takeNumber(ahead) && acceptAny(ahead, {".", ")", ":"})) {
        cursor = ahead;
    }
}

class LineReader {
public:
    LineReader(Cursor file, Reporter& reporter) : m_cursor(file), m_reporter(reporter) {}

    std::vector<Production> read() {
        for (; !m_cursor.atEnd(); m_cursor.skipLine()) {
            readLine();
        }
        return std::move(m_productions);
    }

private:
    template <class Accept>
    bool at(Accept accept) const {
        Cursor ahead = m_cursor;
        return static_cast<bool>(accept(ahead));
    }

    /// Returns the number of blanks.
    uint32_t skipBlanks() {
        uint32_t count = 0;
        while (acceptBlank(m_cursor) || acceptComment(m_cursor, m_reporter)) {
            ++count;
        }
        return count;
    }

    void readLine() {
        const uint32_t indent = skipBlanks();
        if (m_cursor.atLineEnd() ||
            (m_cursor.at("#") && !at([](Cursor& c) { return c.accept("#") && acceptArrow(c); }))) {
            return;
        }
        const Cursor start = m_cursor;
        skipNumbering(m_cursor);
        skipBlanks();
        if (at(acceptBar) || at(acceptArrow)) {
            readContinuation();
            return;
        }
        if (readRuleStart()) {
            m_ruleIndent = indent;
            return;
        }
        m_cursor = start;
        const bool followsBar = !m_productions.empty() && m_productions.back().words.empty();
        if (followsBar || (!m_productions.empty() && indent > m_ruleIndent)) {
            readAlternatives();
        } else {
            reportMissingArrow();
            m_ruleIndent = indent;
        }
    }

    void readContinuation() {
        const uint32_t begin = m_cursor.offset();
        if (!acceptBar(m_cursor)) {
            acceptArrow(m_cursor);
        }
        if (m_productions.empty()) {
            m_reporter.report(reading::alternativeWithoutRule, m_cursor.spanFrom(begin));
            return;
        }
        m_productions.push_back({{}, {}, m_cursor.spanFrom(begin)});
        readAlternatives();
    }

    /// Reads the line if it has an arrow before any bar.
    bool readRuleStart() {
        Diagnostics unwanted;
        Reporter quiet(unwanted);
        std::vector<Word> heads;
        while (!m_cursor.atLineEnd() && !at(acceptBar) && !at(acceptArrow) && !m_cursor.at("/")) {
            heads.push_back(takeWord(quiet, true));
            while (acceptBlank(m_cursor)) {
            }
        }
        const uint32_t arrow = m_cursor.offset();
        if (heads.empty() || !acceptArrow(m_cursor)) {
            return false;
        }
        if (heads.size() > 1) {
            m_reporter.report(reading::severalHeads, {heads.front().span.begin, heads.back().span.end});
        } else if (heads.front().kind == Word::Kind::Quoted) {
            m_reporter.report(reading::tokenHasRule, heads.front().span,
                              {excerpt(m_cursor.text(heads.front().span))});
        }
        m_productions.push_back({heads.front(), {}, m_cursor.spanFrom(arrow)});
        readAlternatives();
        return true;
    }

    /// The first word still counts as a rule, so that nothing more is reported of it.
    void reportMissingArrow() {
        const Word head = takeWord(m_reporter, true);
        m_productions.push_back({head, {{Word::Kind::Quoted, "…", head.span}}, head.span});
        Diagnostic& diagnostic = m_reporter.report(reading::expectedArrow, head.span, {excerpt(head.text)});
        m_cursor.takeWhile(isBlank);
        const uint32_t begin = m_cursor.offset();
        if (acceptAny(m_cursor, {":=", ":", "="})) {
            diagnostic.fix = Replacement{m_cursor.spanFrom(begin), "->"};
        }
    }

    void readAlternatives() {
        for (uint32_t blanks = skipBlanks(); !m_cursor.atLineEnd() && !atHashComment(blanks);
             blanks = skipBlanks()) {
            const uint32_t begin = m_cursor.offset();
            if (acceptBar(m_cursor)) {
                m_productions.push_back({{}, {}, m_cursor.spanFrom(begin)});
                continue;
            }
            const Word& word = m_productions.back().words.emplace_back(takeWord(m_reporter, false));
            if (word.kind == Word::Kind::Bare && isAmong(word.text, {"->", "→", "::="})) {
                m_reporter.report(reading::secondArrow, word.span);
            }
        }
    }

    /// Books use `#` as a terminal too, so it begins a comment only where prose seems to follow.
    bool atHashComment(uint32_t blanksBefore) {
        Cursor ahead = m_cursor;
        if (blanksBefore == 0 || m_productions.back().words.empty() || !ahead.accept("#")) {
            return false;
        }
        const Span hash = ahead.spanFrom(m_cursor.offset());
        ahead.takeWhile(isBlank);
        if (blanksBefore > 1 && !ahead.atLineEnd()) {
            return true;
        }
        const bool isProse = countCodePoints(takeName(ahead)) > 2;
        if (isProse) {
            m_reporter.report(reading::hashComment, hash);
        }
        return isProse;
    }

    /// A quote without a partner is an ordinary character.
    std::optional<std::string> takeQuoted(Reporter& reporter) {
        const char quote = m_cursor.peek();
        if (quote != '\'' && quote != '"') {
            const auto text = takeTypographicLiteral(m_cursor, reporter, reading::typographicTerminal);
            return text ? std::optional<std::string>(*text) : std::nullopt;
        }
        Cursor ahead = m_cursor;
        ahead.advance();
        const std::string_view text = ahead.takeLineUpTo(quote);
        if (ahead.take() != quote) {
            return std::nullopt;
        }
        m_cursor = ahead;
        return std::string(text);
    }

    Word takeWord(Reporter& reporter, bool endsAtArrow) {
        const uint32_t begin = m_cursor.offset();
        if (auto text = takeQuoted(reporter)) {
            return {Word::Kind::Quoted, std::move(*text), m_cursor.spanFrom(begin)};
        }
        if (auto name = takeAngledName(m_cursor)) {
            return {Word::Kind::Angled, std::move(*name), m_cursor.spanFrom(begin)};
        }
        std::string text;
        while (text.empty() || !atWordEnd(endsAtArrow)) {
            const uint32_t piece = m_cursor.offset();
            const bool isName = !takeName(m_cursor).empty();
            if (!isName && !m_cursor.accept("||")) {
                takeCodePoint(m_cursor);
            }
            text += m_cursor.textFrom(piece);
            text += isName ? takePrimes(m_cursor) : "";
        }
        return {Word::Kind::Bare, std::move(text), m_cursor.spanFrom(begin)};
    }

    bool atWordEnd(bool endsAtArrow) const {
        return m_cursor.atLineEnd() || isOneOf(m_cursor.peek(), "'\"") || at(acceptBlank) || at(acceptBar) ||
               at(takeAngledName) || (endsAtArrow && at(acceptArrow));
    }

    Cursor m_cursor;
    Reporter& m_reporter;
    std::vector<Production> m_productions;
    uint32_t m_ruleIndent = 0;
};

} // namespace

bool isOpener(std::string_view text) {
    Cursor cursor(text, 0);
    return (acceptBar(cursor) || acceptArrow(cursor)) && cursor.atEnd();
}

std::string takePrimes(Cursor& cursor) {
    std::string primes;
    for (;;) {
        if (cursor.accept("″")) {
            primes += "''";
        } else if (acceptLike(cursor, "'")) {
            primes += '\'';
        } else {
            return primes;
        }
    }
}

std::vector<Production> readProductions(Cursor file, Reporter& reporter) {
    return LineReader(file, reporter).read();
}

} // namespace pw::textbook
