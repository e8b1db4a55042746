#pragma once

#include "grammar/host_code.h"
#include "readers/common/lexemes.h"

#include <functional>

namespace pw::pwg {

enum class Kind : uint8_t {
    /// Plain, or between backquotes.
    Name,
    Directive,
    Number,
    Literal,
    /// With its slashes, but without its flags.
    Regex,
    /// With its braces.
    Code,
    EndOfInput,
    Colon,
    Semicolon,
    Bar,
    OrderedBar,
    Bang,
    Caret,
    At,
    Minus,
    Comma,
    Equals,
    Question,
    Star,
    Plus,
    Arrow,
    Ellipsis,
    OpenParenthesis,
    CloseParenthesis,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Invalid,
    End,
};

/// A table's words, between commas.
template <class Table, class Word>
std::string wordsOf(const Table& table, Word word) {
    std::string list;
    for (const auto& row : table) {
        list.append(list.empty() ? "" : ", ").append(std::invoke(word, row));
    }
    return list;
}

/// The lexemes of a .pwg file.
class Input : public Lexemes<Kind> {
public:
    Input(Cursor file, Reporter& reporter);

    bool atRuleStart() const { return at(Kind::Name) && at(Kind::Colon, 1); }
    bool atDirective(std::string_view name) const { return at(Kind::Directive) && text(peek()) == name; }
    /// At a name that can belong to the directive before it. One in the first column begins a rule.
    bool atArgumentName() const { return at(Kind::Name) && !atRuleStart() && !atFirstColumn(); }
    bool atSymbol() const { return atArgumentName() || at(Kind::Literal); }
    bool atCode() const { return at(Kind::Code) || at(Kind::At); }
    bool acceptWord(std::string_view word) {
        return atArgumentName() && text(peek()) == word && accept(Kind::Name);
    }

    /// Without its backquotes and escapes.
    std::string nameOf(FileLexeme<Kind> name) const;

    // These throw `ReadingFault`.
    /// The previous lexeme is not one of the words that `owner` takes.
    [[noreturn]] void failWord(std::string owner, std::string words);
    std::string expectName();
    std::string expectText();
    /// `{{ code }}` or `@set {{ code }}`.
    HostCode expectCode();

    using WordReader = std::function<void(std::string_view)>;
    /// One or more words. `read` is called just after each.
    void readWords(const WordReader& read);
    /// The same between brackets, if one comes next.
    void readAttributes(const WordReader& read);
};

/// The text of a literal, with its escapes resolved. Absent if it has a fault, which is reported.
std::optional<std::string> literalText(Cursor literal, Reporter& reporter);

} // namespace pw::pwg
