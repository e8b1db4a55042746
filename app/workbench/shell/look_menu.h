#pragma once

class QMenu;
class QSettings;
class QString;

namespace pw {

/// Adds the commands for the language, the theme and the font size, and applies the stored theme and size.
void addLookCommands(QMenu& menu, QSettings& settings);
/// Its code. It is the system's unless the user has chosen another.
QString chosenLanguage(const QSettings& settings);

} // namespace pw
