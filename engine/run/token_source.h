#pragma once

#include "runtime/scanner_state.h"

#include <vector>

namespace pw {

/// Gives the tokens of an input from any cursor, and goes on past text that is no token.
class TokenSource {
public:
    TokenSource(const pw_tables& tables, pw_input input);
    TokenSource(const TokenSource&) = delete;
    TokenSource& operator=(const TokenSource&) = delete;
    ~TokenSource();

    /// Whether what `read` gives depends on the token set.
    bool isContextual() const { return m_scanner.input.tokens == nullptr; }
    /// Text that is no token has the kind `PW_SCAN_FAILED`.
    pw_token read(uint32_t tokenSet, uint32_t cursor);

private:
    pw_scanner m_scanner;
    std::vector<pw_token> m_tokens;
};

/// Where to go on after the scanner's failure, which must begin within the text.
uint32_t endOfBadText(const pw_scanner& scanner);

} // namespace pw
