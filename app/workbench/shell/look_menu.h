#pragma once

class QMenu;
class QSettings;

namespace pw {

/// Adds the commands for the theme and the font size, and applies the stored choices.
void addLookCommands(QMenu& menu, QSettings& settings);

} // namespace pw
