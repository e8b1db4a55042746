#pragma once

#include "base/cancellation.h"
#include "text/replacement.h"

#include <QString>

namespace pw {

struct Search {
    QString pattern;
    QString replacement;
    bool matchesCase = false;
    bool isWholeWord = false;
    /// The replacement may then hold `\0` to `\9`, `\n`, `\t` and `\\`.
    bool isRegex = false;
    /// What a line feed in the replacement becomes.
    QString lineEnd = u"\n"_qs;
};

struct SearchResults {
    /// Each match, with the bytes that would replace it.
    Replacements matches;
    /// What is wrong with the pattern, if anything.
    QString error;
};

/// Whatever ends the text's lines, the pattern sees a line feed.
SearchResults findAll(std::string_view text, const Search& search, const Cancellation& cancellation);

} // namespace pw
