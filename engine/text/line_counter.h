#pragma once

#include "runtime/utf8.h"

#include <algorithm>
#include <string_view>

namespace pw {

/// The lines and columns of offsets, each found from the one before.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : m_text(text) {}

    void moveTo(uint32_t offset) {
        if (offset < m_at) {
            moveBack(pw_character_start(m_text.data(), offset, m_text.size()));
        }
        for (; m_at < offset; m_at = pw_next_character(m_text.data(), m_at, m_text.size())) {
            m_line += m_text[m_at] == '\n' ? 1 : 0;
            m_column = m_text[m_at] == '\n' ? 1 : m_column + 1;
        }
    }

    uint32_t line() const { return m_line; }
    uint32_t column() const { return m_column; }

private:
    void moveBack(uint32_t offset) {
        const auto lineEnds = static_cast<uint32_t>(std::count(&m_text[offset], m_text.data() + m_at, '\n'));
        m_line -= lineEnds;
        m_column = lineEnds > 0 ? 1 : m_column - pw_count_characters(m_text.data(), offset, m_at);
        m_at = lineEnds > 0 ? static_cast<uint32_t>(m_text.substr(0, offset).rfind('\n') + 1) : offset;
    }

    std::string_view m_text;
    uint32_t m_at = 0;
    uint32_t m_line = 1;
    uint32_t m_column = 1;
};

} // namespace pw
