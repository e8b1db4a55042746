#pragma once

#include "base/ids.h"
#include "grammar/host_code.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

#include <map>

namespace pw::lig {

/// The declared tokens.
using TokenNames = std::map<std::string_view, TokenId>;

struct Name {
    std::string_view text;
    Span span;
};

/// Reads the words of a .lig file. Each step first skips space and comments.
class Text {
public:
    Text(Cursor cursor, Reporter& reporter);

    /// Stands at the next word.
    Cursor& cursor();
    Reporter& reporter() { return *m_reporter; }
    Text within(Span span) const { return {m_cursor.within(span), *m_reporter}; }

    uint32_t offset() { return cursor().offset(); }
    bool atEnd() { return cursor().atEnd(); }
    bool at(std::string_view text) { return cursor().at(text); }
    bool accept(std::string_view text) { return cursor().accept(text); }
    /// Whether `text` comes next with no space before it.
    bool touches(std::string_view text);
    /// Whether another word stands on the line of the last one.
    bool lineGoesOn();
    /// From `begin` to the end of the last word.
    Span spanFrom(uint32_t begin);

    /// Empty if no name comes next.
    std::string_view peekName();
    bool acceptWord(std::string_view word);
    Name expectName();
    void expect(std::string_view text);
    /// Without the blanks around it.
    Name takeRestOfLine();
    /// Text in braces, or in angle brackets, of which nothing but the nesting is read.
    HostCode expectCode(char opener = '{', char closer = '}');

    [[noreturn]] void fail(const Problem& problem, Span span, std::vector<std::string> arguments = {});
    /// Reports the next word, which is the problem's first argument.
    [[noreturn]] void failHere(const Problem& problem, std::vector<std::string> arguments = {});
    /// Reports that something should follow the last word, which is the problem's last argument.
    [[noreturn]] void failAfter(const Problem& problem, std::vector<std::string> arguments = {});

    /// Calls `read` until the text ends or it returns false. After a fault, goes on at the next line for
    /// which `canResume` holds.
    template <class Read, class CanResume>
    void readEach(const Read& read, const CanResume& canResume) {
        for (bool goesOn = true; goesOn && !atEnd();) {
            const uint32_t begin = offset();
            try {
                goesOn = read();
            } catch (const ReadingFault&) {
                while (!atEnd() && (offset() == begin || lineGoesOn() || !canResume())) {
                    m_cursor.skipToLineEnd();
                }
            }
        }
    }

private:
    Cursor m_cursor;
    Reporter* m_reporter;
    uint32_t m_begin;
    /// The last run of space and comments that was skipped.
    Span m_gap{UINT32_MAX, UINT32_MAX};
    bool m_gapEndsLine = false;
};

} // namespace pw::lig
