#pragma once

#include "readers/common/cursor.h"
#include "readers/common/reporter.h"
#include "readers/rex/rex_file.h"

#include <span>

namespace pw::rex {

/// The characters of `#x41`, or of what stands between a class's brackets, after any `^`.
CharSet readCharacters(Cursor text, Reporter& reporter);

/// What `.` matches unless the grammar says otherwise: the characters of XML.
CharSet defaultAlphabet();

CharSet withEquivalents(CharSet set, std::span<const Equivalence> equivalences);

} // namespace pw::rex
