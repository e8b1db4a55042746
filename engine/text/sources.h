#pragma once

#include "base/span.h"

#include <string>
#include <string_view>
#include <vector>

namespace pw {

/// A file's name and its text: UTF-8, without a byte order mark. Stray invalid bytes are kept.
struct SourceFile {
    std::string name;
    std::string text;
};

/// Lines and columns count from 1. A column is one code point, a tab too.
struct Location {
    uint32_t file = 0;
    uint32_t line = 1;
    uint32_t column = 1;
    /// The whole line, without its line end.
    Span lineSpan;
};

/// The one buffer that spans index: each file's text, one after the other.
class Sources {
public:
    /// Returns where the file's text lies. The first file starts at 0. Earlier views become invalid.
    Span add(SourceFile file);

    std::string_view buffer() const { return m_buffer; }
    std::string_view text(Span span) const { return buffer().substr(span.begin, span.size()); }

    uint32_t fileCount() const { return static_cast<uint32_t>(m_files.size()); }
    const std::string& fileName(uint32_t file) const { return m_files[file].name; }
    Span fileSpan(uint32_t file) const { return m_files[file].span; }
    uint32_t fileAt(uint32_t offset) const;
    Location locate(uint32_t offset) const;

private:
    struct File {
        std::string name;
        Span span;
    };

    std::string m_buffer;
    std::vector<File> m_files;
    std::vector<uint32_t> m_lineStarts;
};

} // namespace pw
