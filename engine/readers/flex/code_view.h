#pragma once

#include "readers/common/host_code.h"

#include <span>
#include <string>
#include <vector>

namespace pw::flex {

/// Host code without its blanks and comments.
using Code = std::vector<HostLexeme>;
using CodeView = std::span<const HostLexeme>;

/// Takes one lexeme, and keeps it unless it is a blank or a comment.
void appendLexeme(Cursor& cursor, Code& code);
Code lexemesOf(Cursor text);
/// As text, with blanks only between names.
std::string joined(CodeView code);
bool isAt(CodeView code, size_t at, std::string_view text);
bool isOpener(const HostLexeme& lexeme);
/// The index of the bracket that closes the one at `open`, or the size of `code`.
size_t closerOf(CodeView code, size_t open);
/// The pieces between the commas that no bracket encloses.
std::vector<CodeView> splitAtCommas(CodeView code);

} // namespace pw::flex
