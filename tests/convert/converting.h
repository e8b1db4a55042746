#pragma once

#include "convert/convert.h"
#include "pipeline/read_only.h"
#include "support/grammars.h"

namespace pw::test {

struct Converted {
    std::string text;
    /// The codes of the warnings, between blanks.
    QString losses;
};

Converted converted(Request request, decltype(Conversion::write) write);
Request requestFor(Format format, std::string text);
/// The term and the concrete tree, or the place of the error.
QString behaviourOf(const Parser& parser, std::string_view input);

} // namespace pw::test
