#pragma once

#include "grammar/grammar.h"
#include "readers/common/lexemes.h"

namespace pw {

/// Just after `%expect` or `%expect-rr`. Returns false if no usable number follows.
template <class Kind>
bool readExpectation(Lexemes<Kind>& input, ExpectedConflicts& expected) {
    const FileLexeme<Kind> directive = input.previous();
    const std::optional<uint32_t> count = input.expectNumber();
    if (count) {
        auto& expectation = input.text(directive) == "%expect" ? expected.shiftReduce : expected.reduceReduce;
        expectation = {*count, input.spanFrom(directive.span.begin)};
    }
    return count.has_value();
}

} // namespace pw
