#pragma once

#include <string>
#include <string_view>

// A file's lines end in LF, CRLF or CR, and what is added to it follows suit.
namespace pw {

inline bool isLineEnd(char character) {
    return character == '\n' || character == '\r';
}

/// Where the line after the one at `offset` starts, or the size of the text.
size_t nextLineStart(std::string_view text, size_t offset);

/// The first line's, or LF if there is none.
std::string_view lineEndOf(std::string_view file);

/// The text, with the file's line end for each LF.
std::string withLineEndsOf(std::string_view file, std::string_view text);

} // namespace pw
