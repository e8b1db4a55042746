#pragma once

#include "runtime/utf8.h"

#include <string_view>

namespace pw {

/// The lines and columns of offsets that never fall, in one pass over the text.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : m_text(text) {}

    void advanceTo(uint32_t offset) {
        for (; m_at < offset; m_at = pw_next_character(m_text.data(), m_at, m_text.size())) {
            m_line += m_text[m_at] == '\n' ? 1 : 0;
            m_column = m_text[m_at] == '\n' ? 1 : m_column + 1;
        }
    }

    uint32_t line() const { return m_line; }
    uint32_t column() const { return m_column; }

private:
    std::string_view m_text;
    uint32_t m_at = 0;
    uint32_t m_line = 1;
    uint32_t m_column = 1;
};

} // namespace pw
