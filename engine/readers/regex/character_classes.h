#pragma once

#include "grammar/char_set.h"

#include <optional>
#include <string_view>

namespace pw {

/// A POSIX class such as `alpha`, or Perl's `word` or `ascii`. All are within ASCII.
std::optional<CharSet> posixClass(std::string_view name);

/// A general category such as `Lu` or `Letter`, a script such as `Greek`, or `Any`.
/// Case, blanks, hyphens and underscores do not count.
std::optional<CharSet> unicodeClass(std::string_view name);

/// Adds every character that has the same simple case folding as a member.
CharSet withOtherCases(const CharSet& set);
CharSet withOtherAsciiCases(const CharSet& set);

} // namespace pw
