#pragma once

class QMenu;

namespace pw {

class MainWindow;

// Both act on the current grammar.

/// The report, the worksheet and the run's PDF.
void addHandoutCommands(QMenu& menu, MainWindow& window);
/// A submenu for each of the productions, the sets, the table and the trace.
void addTableCopyCommands(QMenu& menu, MainWindow& window);

} // namespace pw
