#pragma once

class QMenu;
class QSettings;
class QString;

namespace pw {

/// Adds the commands for the theme and the font size, and applies the stored choices.
void addLookCommands(QMenu& menu, QSettings& settings);
/// Its code. It is the system's unless the user has chosen another.
QString chosenLanguage(const QSettings& settings);

} // namespace pw
