#include "text/sources.h"

#include "text/utf8.h"

#include <algorithm>

namespace pw {

Span Sources::add(SourceFile file) {
    // The separator gives the end of a file an offset of its own.
    if (!m_files.empty()) {
        m_buffer += '\n';
    }
    const auto begin = static_cast<uint32_t>(m_buffer.size());
    m_buffer = m_buffer.empty() ? std::move(file.text) : std::move(m_buffer) + file.text;
    const Span span{begin, static_cast<uint32_t>(m_buffer.size())};
    m_files.push_back({std::move(file.name), span});

    m_lineStarts.push_back(begin);
    for (size_t at = m_buffer.find('\n', begin); at != std::string::npos; at = m_buffer.find('\n', at + 1)) {
        m_lineStarts.push_back(static_cast<uint32_t>(at + 1));
    }
    return span;
}

uint32_t Sources::fileAt(uint32_t offset) const {
    const auto next =
        std::ranges::partition_point(m_files, [&](const File& file) { return file.span.begin <= offset; });
    return next == m_files.begin() ? 0 : static_cast<uint32_t>(next - m_files.begin()) - 1;
}

Location Sources::locate(uint32_t offset) const {
    const uint32_t file = fileAt(offset);
    const Span whole = m_files[file].span;
    const auto first = std::lower_bound(m_lineStarts.begin(), m_lineStarts.end(), whole.begin);
    const auto next = std::upper_bound(first, m_lineStarts.end(), offset);
    Span line{*(next - 1), next == m_lineStarts.end() ? whole.end : *next - 1};
    if (line.size() > 0 && m_buffer[line.end - 1] == '\r') {
        --line.end;
    }
    return {file, static_cast<uint32_t>(next - first), 1 + countCodePoints(text({line.begin, offset})), line};
}

} // namespace pw
