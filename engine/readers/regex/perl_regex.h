#pragma once

#include "grammar/pattern.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

#include <map>

namespace pw {

/// A name maps to nothing if its pattern had a fault, which is then not reported again.
using NamedPatterns = std::map<std::string, std::optional<PatternId>, std::less<>>;

struct RegexOptions {
    bool ignoresCase = false;
    bool dotMatchesNewline = false;
    /// `^` and `$` hold at every line.
    bool isMultiline = false;
    /// Outside classes, white space and `#` comments do not count.
    bool isExtended = false;
    /// `\w`, `\s`, `\d` and `\b` know every script, as in Python.
    bool unicodeClasses = false;
    /// Where Python and PCRE differ: `\Z` is the very end, `\v` is one character, `[[:alpha:]]` is no POSIX
    /// class, and `(?a)` and `(?u)` are flags.
    bool isPython = false;
    /// Classes and escapes stand for bytes. It is the flag `b`, which only patterns with `names` have.
    bool readsBytes = false;
    /// It may be matched after other text of the token, which its anchors and look-behinds then see.
    bool isPiece = false;
    /// What `{NAME}` stands for. Without these it is plain text, as in Perl.
    const NamedPatterns* names = nullptr;

    /// Returns false if `letter` is not the letter of a flag.
    bool setFlag(char letter, bool isOn);
};

/// Reads all the text of `regex` as a pattern over code points, in Perl's syntax.
/// Gives nothing, and reports the first fault, if there is one. The pattern's `captureCount` is the number of
/// its groups. It sees no text before the token, so a leading `^` is left out, unless it is a piece.
std::optional<PatternId> readPerlRegex(Cursor regex, RegexOptions options, Patterns& patterns,
                                       Reporter& reporter);

/// A pattern for `text` in any mix of cases.
PatternId caselessLiteral(std::string_view text, Patterns& patterns);

} // namespace pw
