#pragma once

#include "readers/common/lexemes.h"

// BlitzMax, read only so far as to find the islands that TMeta defines.
namespace pw::tmeta {

enum class Blitz : uint8_t { End, Invalid, Name, String, UnclosedString, Punctuation };

using BlitzLexeme = FileLexeme<Blitz>;

class BlitzInput : public Lexemes<Blitz> {
public:
    using Lexemes::Lexemes;

    /// Whether these words come next, in any case. An empty one stands for any name.
    bool atWords(std::initializer_list<std::string_view> words) const;
    bool acceptWords(std::initializer_list<std::string_view> words);
    /// Names ignore case, so this is how they are compared.
    std::string keyOf(BlitzLexeme lexeme) const { return asciiLowerCase(text(lexeme)); }
    /// Takes one lexeme, or all from a parenthesis to its closer.
    void skipBalanced();
    /// Whether the next lexeme is the first of its line.
    bool beginsLine() const;
};

struct BlitzFile {
    BlitzInput input;
    /// What follows `'@tmeta` in each such comment.
    std::vector<Span> settings;
};

/// Leaves out comments, `Rem` blocks and the `..` that continues a line.
BlitzFile scanBlitz(Cursor file, Reporter& reporter);

} // namespace pw::tmeta
