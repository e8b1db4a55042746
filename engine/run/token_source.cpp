#include "run/token_source.h"

#include "runtime/run.h"

#include <algorithm>

namespace pw {

TokenSource::TokenSource(const pw_tables& tables, pw_input input)
    : m_scanner(pw_open_for_parser(&tables, input, nullptr)) {
    if (input.tokens != nullptr || (tables.features & PW_IS_CONTEXTUAL) != 0) {
        return;
    }
    // A lexer with modes cannot go back, as trying things out needs it to.
    do {
        m_tokens.push_back(read(0, m_tokens.empty() ? 0 : m_tokens.back().after));
    } while (m_tokens.back().kind != PW_END_TOKEN);
    m_scanner.input.tokens = m_tokens.data();
    pw_set_queue(&m_scanner, {});
}

TokenSource::~TokenSource() {
    pw_close_scanner(&m_scanner);
}

pw_token TokenSource::read(uint32_t tokenSet, uint32_t cursor) {
    const pw_token token = pw_scan_once(&m_scanner, tokenSet * PW_MODE_SIZE, cursor);
    if (token.kind != PW_SCAN_FAILED || m_scanner.input.tokens != nullptr) {
        return token;
    }
    const uint32_t size = m_scanner.input.size;
    if (token.begin >= size) {
        return {PW_END_TOKEN, size, size, size};
    }
    const uint32_t end = endOfBadText(m_scanner);
    return {PW_SCAN_FAILED, token.begin, end, end};
}

uint32_t endOfBadText(const pw_scanner& scanner) {
    const pw_failure& failure = scanner.failure;
    return pw_next_character(scanner.input.text, std::max(failure.begin + 1, failure.end) - 1,
                             scanner.input.size);
}

} // namespace pw
