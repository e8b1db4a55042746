#include "readers/common/scanning.h"

#include "diagnostics/reading_problems.h"
#include "readers/common/characters.h"

namespace pw {

bool acceptComment(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    if (cursor.accept("//")) {
        cursor.skipToLineEnd();
    } else if (cursor.accept("/*") && !cursor.skipPast("*/")) {
        reportUnclosed(reporter, begin, "/*", "*/");
    }
    return cursor.offset() != begin;
}

void skipSpaceAndComments(Cursor& cursor, Reporter& reporter) {
    cursor.takeWhile(isSpace);
    while (acceptComment(cursor, reporter)) {
        cursor.takeWhile(isSpace);
    }
}

bool scanLiteral(Cursor& cursor, Reporter& reporter) {
    const uint32_t begin = cursor.offset();
    const char quote = cursor.peek();
    const bool isClosed = skipQuoted(cursor);
    if (!isClosed) {
        reporter.report(reading::unclosedLiteral, cursor.spanFrom(begin), {std::string(1, quote)});
    }
    return isClosed;
}

void reportUnclosed(Reporter& reporter, uint32_t begin, std::string_view opener, std::string_view closer) {
    reporter.report(reading::missingCloser, {begin, begin + static_cast<uint32_t>(opener.size())},
                    {std::string(opener), std::string(closer)});
}

} // namespace pw
