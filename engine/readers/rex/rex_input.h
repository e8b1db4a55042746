#pragma once

#include "readers/common/lexemes.h"

namespace pw::rex {

enum class Kind : uint8_t {
    Name,
    Literal,
    Tag,
    Class,
    CharacterCode,
    Dot,
    Dollar,
    /// `<?name code?>`
    Instruction,
    TokensMark,
    EncoreMark,
    ExplicitOption,
    DefinitionOption,
    Defines,
    Bar,
    Slash,
    Open,
    Close,
    Question,
    Star,
    Plus,
    Minus,
    Ampersand,
    LosesTo,
    Beats,
    Delimits,
    Equals,
    Invalid,
    End,
};

using Input = Lexemes<Kind>;

std::vector<FileLexeme<Kind>> scan(Cursor file, Reporter& reporter);
/// An XML name without a colon, or nothing.
std::string_view takeXmlName(Cursor& cursor);

} // namespace pw::rex
