#pragma once

#include <string>

class QRegularExpression;

// Searches in source code. The patterns are PCRE2's, and `^` and `$` match at each line.
namespace pw {

QRegularExpression linePattern(const std::string& pattern);
/// Matches this identifier, but no part of a longer one.
std::string identifierPattern(const std::string& identifier);

bool hasMatch(const std::string& text, const std::string& pattern);
std::string replaceMatches(const std::string& text, const std::string& pattern,
                           const std::string& replacement);

/// For C's syntax and its like.
std::string withoutStringsAndComments(const std::string& code);
/// The identifiers that the code uses, between blanks, for a `NameScope`.
std::string identifiersIn(const std::string& code);

} // namespace pw
