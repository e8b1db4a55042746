#pragma once

#include "text/text_file.h"

class QWidget;

namespace pw {

/// Reads on another thread while the window goes on painting. If that takes long, a dialog offers to cancel,
/// and then the result is absent. Throws `FileError`.
std::optional<TextFile> readInBackground(QWidget* window, const QString& path, uint32_t maximumBytes);

} // namespace pw
