#pragma once

#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

// Steps that the scanners of several formats share.
namespace pw {

/// Takes one comment in either of C's styles, if one comes next.
bool acceptComment(Cursor& cursor, Reporter& reporter);
void skipSpaceAndComments(Cursor& cursor, Reporter& reporter);

/// At a quote: takes the literal, and returns whether it is closed. If not, that is reported.
bool scanLiteral(Cursor& cursor, Reporter& reporter);

void reportUnclosed(Reporter& reporter, uint32_t begin, std::string_view opener, std::string_view closer);

} // namespace pw
