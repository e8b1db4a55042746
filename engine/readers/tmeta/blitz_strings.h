#pragma once

#include "readers/tmeta/blitz_lexemes.h"

#include <map>

namespace pw::tmeta {

/// The value of a string expression.
struct BlitzString {
    std::string text;
    Span span;
    /// Where each byte stands in the file. Those of a constant stand where it is named.
    std::vector<uint32_t> origins;

    /// Of a range of `text`, in the file.
    Span spanOf(Span range) const;
};

/// Evaluates strings and string constants, joined by `+`.
class BlitzStrings {
public:
    explicit BlitzStrings(Reporter& reporter) : m_reporter(reporter) {}

    /// After `Const`, `Global` or `Local`. Takes the declarations of strings that come next, if any do.
    void readDeclarations(BlitzInput& input);
    /// Gives nothing after reporting a fault.
    std::optional<BlitzString> expect(BlitzInput& input);

private:
    /// Stops at the first operand that has no value.
    std::optional<BlitzString> take(BlitzInput& input);
    bool appendOperand(const BlitzInput& input, BlitzString& string);

    Reporter& m_reporter;
    std::map<std::string, std::string> m_constants;
    /// Constants made of constants could otherwise double on each line.
    size_t m_copiedBytes = 0;
};

/// Reports the next lexeme as unexpected, or as the unclosed string or the typographic text that it is.
void reportUnexpected(BlitzInput& input, const Problem& problem, Reporter& reporter);

} // namespace pw::tmeta
