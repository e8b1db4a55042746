#pragma once

#include "readers/common/cursor.h"

// Code in C or one of its relatives, read only so far as to tell its strings and comments from the rest.
namespace pw {

struct HostLexeme {
    enum class Kind : uint8_t { Name, Number, String, Character, Comment, Space, Punctuation };

    Kind kind;
    /// Punctuation is one character.
    std::string_view text;
};

/// The cursor must not be at its end. Space holds no line end unless it is just that.
HostLexeme takeHostLexeme(Cursor& cursor);

/// At an opening brace: moves past the one that matches it. Returns false at the end of the text.
bool skipBracedCode(Cursor& cursor);

/// Moves past the first `closer` outside strings and comments. Returns false at the end of the text.
bool skipCodePast(Cursor& cursor, std::string_view closer);

} // namespace pw
