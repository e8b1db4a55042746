#pragma once

#include <QString>
#include <QStringConverter>

#include <optional>
#include <string>
#include <string_view>

namespace pw {

/// The encoding that a file's byte order mark names. A file without one is UTF-8, byte for byte.
using MarkedEncoding = std::optional<QStringConverter::Encoding>;

struct TextFile {
    /// UTF-8, without the mark.
    std::string text;
    MarkedEncoding encoding;
};

/// Thrown when a file cannot be read or written. The message is translated, and names file and cause.
struct FileError {
    QString message;
};

/// The path `-` is standard input.
TextFile readTextFile(const QString& path, uint32_t maximumBytes);

/// Replaces the file in one step, or leaves it as it was.
void writeTextFile(const QString& path, std::string_view text, MarkedEncoding encoding = {});

} // namespace pw
