#pragma once

#include "runtime/landmarks.h"

#include <deque>
#include <string>
#include <vector>

namespace pw {

/// The file, line and column of each offset of a text, which may be pieced together from several places.
class Landmarks {
public:
    /// In bytes. No place is counted from much further back.
    static constexpr uint32_t spacing = 64;

    Landmarks() = default;
    /// For the text of one file.
    Landmarks(std::string_view text, std::string_view resource);

    // Landmarks point at the names that this holds.
    Landmarks(const Landmarks&) = delete;
    Landmarks& operator=(const Landmarks&) = delete;
    Landmarks(Landmarks&&) noexcept = default;
    Landmarks& operator=(Landmarks&&) = default;
    ~Landmarks() = default;

    /// From here on, the text stands at this place. Offsets start at 0 and never fall.
    void add(uint32_t offset, std::string_view resource, uint32_t line, uint32_t column);

    pw_marked_text on(std::string_view text) const {
        return {text.data(), m_marks.data(), static_cast<uint32_t>(m_marks.size())};
    }
    pw_landmark at(std::string_view text, uint32_t offset) const;

private:
    std::deque<std::string> m_resources;
    std::vector<pw_landmark> m_marks;
};

} // namespace pw
