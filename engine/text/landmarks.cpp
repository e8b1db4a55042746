#include "text/landmarks.h"

namespace pw {

Landmarks::Landmarks(std::string_view text, std::string_view resource) {
    add(0, resource, 1, 1);
    while (text.size() - m_marks.back().offset > spacing) {
        m_marks.push_back(
            pw_count_on(m_marks.back(), text.data(), m_marks.back().offset + spacing, text.size()));
    }
}

void Landmarks::add(uint32_t offset, std::string_view resource, uint32_t line, uint32_t column) {
    if (m_resources.empty() || m_resources.back() != resource) {
        m_resources.emplace_back(resource);
    }
    m_marks.push_back(
        {offset, line, column, static_cast<uint32_t>(resource.size()), m_resources.back().data()});
}

pw_landmark Landmarks::at(std::string_view text, uint32_t offset) const {
    const pw_marked_text marked = on(text);
    return pw_landmark_at(&marked, offset);
}

} // namespace pw
