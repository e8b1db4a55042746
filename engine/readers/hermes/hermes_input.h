#pragma once

#include "readers/common/lexemes.h"

namespace pw::hermes {

enum class Kind : uint8_t {
    Name,
    Number,
    Terminal,
    Nonterminal,
    /// `$2` or `$$`.
    Reference,
    Regex,
    /// `@mode`.
    Push,
    /// `%pop`.
    Action,
    /// From `<code>` to `</code>`.
    OldCode,
    /// From `<< WORD` to `WORD`.
    NewCode,
    Arrow,
    Pivot,
    OpenBrace,
    CloseBrace,
    OpenParenthesis,
    CloseParenthesis,
    OpenBracket,
    CloseBracket,
    Less,
    Greater,
    Equals,
    Bar,
    Comma,
    Colon,
    Star,
    Dash,
    Invalid,
    End,
};

using Word = FileLexeme<Kind>;

class Input : public Lexemes<Kind> {
public:
    Input(Cursor file, Reporter& reporter);

    bool atWord(std::string_view word, size_t ahead = 0) const;
    bool acceptWord(std::string_view word);
    /// Without its `:`, `$` or `@`, and in lower case.
    std::string nameOf(Word word) const;
    /// What stands between the delimiters of a regex or of code.
    Span insideOf(Word word) const;

    /// Reports and throws `ReadingFault`, unless a name comes next.
    Word expectName();

    /// Takes the brace that closes `opener`, or reports that there is none.
    void closeBlock(Word opener);
    /// At `lexer` or `parser`, as it begins a part of the file.
    bool atSection() const;
    /// At the closing brace of a block, or where that brace has been forgotten.
    bool atBlockEnd() const { return at(Kind::CloseBrace) || at(Kind::End) || atSection(); }

    /// Calls `read` up to the end of a block. After a fault it goes on where `atItem` next holds.
    template <class Read, class AtItem>
    void readBlock(Word opener, const Read& read, const AtItem& atItem) {
        while (!atBlockEnd()) {
            const uint32_t begin = peek().span.begin;
            try {
                read();
            } catch (const ReadingFault&) {
                while (!atBlockEnd() && (peek().span.begin == begin || !atItem())) {
                    skipWordOrBlock();
                }
            }
        }
        closeBlock(opener);
    }

    void skipWordOrBlock();
};

} // namespace pw::hermes
