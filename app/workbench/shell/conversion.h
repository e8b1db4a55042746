#pragma once

class QMenu;

namespace pw {

class MainWindow;

/// Adds a command for each notation, which saves the current grammar in it and opens the result.
void addConversionCommands(QMenu& menu, MainWindow& window);

} // namespace pw
