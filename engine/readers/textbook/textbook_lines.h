#pragma once

#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

namespace pw::textbook {

/// One symbol, or several if it is bare and turns out to be written without blanks.
struct Word {
    enum class Kind : uint8_t { Bare, Quoted, Angled };

    Kind kind;
    /// Without quotes, but with angle brackets. Those and primes are in ASCII.
    std::string text;
    Span span;
};

struct Production {
    /// Absent if it is that of the production before.
    std::optional<Word> head;
    std::vector<Word> words;
    /// Of the arrow or bar before it.
    Span opener;
};

/// Finds the productions in a file's lines, without yet asking which words are rules.
std::vector<Production> readProductions(Cursor file, Reporter& reporter);

/// Whether the text is a bar or an arrow.
bool isOpener(std::string_view text);

/// Takes the primes that come next, however they are written, and gives them as apostrophes.
std::string takePrimes(Cursor& cursor);

} // namespace pw::textbook
