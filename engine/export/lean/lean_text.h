#pragma once

#include "grammar/host_code.h"
#include "text/sources.h"

#include <span>

// Pieces of Lean source.
namespace pw::lean {

/// Its newlines stay newlines.
std::string stringLiteral(std::string_view text);
/// A string literal that starts on a line of its own.
std::string textBlock(std::string_view text);
/// With one blank for each run of white space.
std::string onOneLine(std::string_view text);

/// The user's code on lines of its own. Lean is sensitive to columns, so code of several lines keeps them.
std::string pasted(const HostCode& code, const Sources& sources);
/// A binder, quoted if it is a keyword.
std::string variableName(const std::string& name);

/// What `Runtime.numberRows` reads.
class NumberRows {
public:
    void add(std::initializer_list<size_t> numbers);
    /// A set, as the decimal number that has its members as bits.
    void addMask(std::span<const uint32_t> members);
    /// Returns the row's number.
    uint32_t endRow();
    std::string literal() const { return textBlock(m_text); }

private:
    void addDigits(std::string_view digits);

    std::string m_text;
    uint32_t m_rowCount = 0;
};

} // namespace pw::lean
