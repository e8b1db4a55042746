#pragma once

#include "text/text_file.h"

#include <functional>

class QWidget;

// Each works on another thread while the window goes on painting, and shows a dialog if that takes long.
namespace pw {

class Cancellation;

/// Absent if the user cancels. Throws `FileError`.
std::optional<TextFile> readInBackground(QWidget* window, const QString& path, uint32_t maximumBytes);

/// For work that leads to a file, and cannot be cancelled. Throws what the work throws.
void saveInBackground(QWidget* window, const QString& path, std::function<void()> work);

/// For work that polls. It shows what goes wrong, and returns whether the work was done.
bool runCancellably(QWidget* window, const QString& text, std::function<void(const Cancellation&)> work);
bool saveCancellably(QWidget* window, const QString& path, std::function<void(const Cancellation&)> work);

} // namespace pw
