#pragma once

#include "diagnostics/reading_problems.h"
#include "readers/common/characters.h"
#include "readers/common/reporter.h"
#include "text/line_ends.h"

#include <array>

namespace pw {

/// A word of a grammar file. (A token is a word of the language that the file describes.)
template <class Kind>
struct FileLexeme {
    Kind kind;
    Span span;
};

/// Takes the first of a table's texts that comes next, and gives its kind.
template <class Kind, size_t count>
std::optional<Kind> takePunctuation(Cursor& cursor,
                                    const std::array<std::pair<std::string_view, Kind>, count>& table) {
    for (const auto& [text, kind] : table) {
        if (cursor.accept(text)) {
            return kind;
        }
    }
    return std::nullopt;
}

/// A file's lexemes, and a parser's place among them. `Kind::End` follows the last for ever.
/// `Kind::Invalid` is text that the scanner has reported, about which nothing more is said.
template <class Kind>
class Lexemes {
public:
    Lexemes(Cursor file, std::vector<FileLexeme<Kind>> lexemes, Reporter& reporter)
        : m_file(file), m_lexemes(std::move(lexemes)), m_reporter(reporter) {
        const uint32_t end = m_lexemes.empty() ? file.offset() : m_lexemes.back().span.end;
        m_lexemes.push_back({Kind::End, {end, end}});
    }

    FileLexeme<Kind> peek(size_t ahead = 0) const {
        return m_lexemes[std::min(m_at + ahead, m_lexemes.size() - 1)];
    }
    FileLexeme<Kind> previous() const { return m_lexemes[m_at == 0 ? 0 : m_at - 1]; }
    bool at(Kind kind, size_t ahead = 0) const { return peek(ahead).kind == kind; }
    /// Whether no blank stands before that lexeme.
    bool touchesPrevious(size_t ahead = 0) const {
        return (ahead == 0 ? previous() : peek(ahead - 1)).span.end == peek(ahead).span.begin;
    }

    bool atFirstColumn() const {
        Cursor cursor = m_file;
        cursor.moveTo(peek().span.begin);
        return cursor.atLineStart();
    }

    FileLexeme<Kind> take() {
        const FileLexeme<Kind> lexeme = peek();
        m_at += lexeme.kind == Kind::End ? 0 : 1;
        return lexeme;
    }

    bool accept(Kind kind) {
        const bool isThere = at(kind);
        if (isThere) {
            take();
        }
        return isThere;
    }

    std::string_view text(FileLexeme<Kind> lexeme) const { return m_file.text(lexeme.span); }
    std::string excerptOf(FileLexeme<Kind> lexeme) const { return excerpt(text(lexeme)); }
    Cursor cursorIn(Span span) const { return m_file.within(span); }
    /// From `begin` to the end of what has been taken.
    Span spanFrom(uint32_t begin) const { return {begin, std::max(begin, previous().span.end)}; }

    /// Where a line can be put in before the next lexeme: if it can be told, past the previous one's comment.
    uint32_t placeForLine() const {
        if (m_at == 0) {
            return peek().span.begin;
        }
        const std::string_view gap = m_file.text({previous().span.end, peek().span.begin});
        const size_t lineEnd = gap.find_first_of("\r\n");
        const size_t comment = gap.rfind("/*", lineEnd);
        const bool isInComment = comment != std::string_view::npos && gap.find("*/", comment) > lineEnd;
        return lineEnd == std::string_view::npos || isInComment
                   ? peek().span.begin
                   : previous().span.end + static_cast<uint32_t>(nextLineStart(gap, lineEnd));
    }

    /// Reports that something should follow the previous lexeme, which is the problem's last argument.
    void reportMissing(const Problem& problem, std::vector<std::string> arguments = {}) {
        if (!at(Kind::Invalid) && previous().kind != Kind::Invalid) {
            arguments.push_back(excerptOf(previous()));
            m_reporter.report(problem, previous().span, std::move(arguments));
        }
    }

    /// Reports the next lexeme, which is the problem's first argument.
    void reportUnexpected(const Problem& problem, std::vector<std::string> arguments = {}) {
        if (!at(Kind::Invalid)) {
            arguments.insert(arguments.begin(), excerptOf(peek()));
            m_reporter.report(problem, peek().span, std::move(arguments));
        }
    }

    /// Takes a decimal or hexadecimal `Kind::Number`, or reports that it is missing or too large.
    std::optional<uint32_t> expectNumber() {
        if (!accept(Kind::Number)) {
            reportMissing(reading::expectedNumber);
            return std::nullopt;
        }
        Cursor digits = cursorIn(previous().span);
        const uint32_t radix = digits.accept("0x") || digits.accept("0X") ? 16 : 10;
        const uint32_t value = takeNumber(digits, radix).value_or(0);
        if (value > INT32_MAX) {
            m_reporter.report(reading::numberTooLarge, previous().span,
                              {excerptOf(previous()), std::to_string(INT32_MAX)});
            return std::nullopt;
        }
        return value;
    }

    // These throw `ReadingFault` once they have reported.

    [[noreturn]] void failMissing(const Problem& problem, std::vector<std::string> arguments = {}) {
        reportMissing(problem, std::move(arguments));
        throw ReadingFault{};
    }

    [[noreturn]] void failUnexpected(const Problem& problem, std::vector<std::string> arguments = {}) {
        reportUnexpected(problem, std::move(arguments));
        throw ReadingFault{};
    }

    FileLexeme<Kind> expect(Kind kind, std::string_view spelling) {
        if (!at(kind)) {
            failMissing(reading::expectedText, {std::string(spelling)});
        }
        return take();
    }

    uint32_t expectCount() {
        if (const std::optional<uint32_t> count = expectNumber()) {
            return *count;
        }
        throw ReadingFault{};
    }

protected:
    Reporter& reporter() const { return m_reporter; }

private:
    Cursor m_file;
    std::vector<FileLexeme<Kind>> m_lexemes;
    Reporter& m_reporter;
    size_t m_at = 0;
};

} // namespace pw
