#pragma once

#include <QFont>
#include <QString>

namespace pw {

/// The fixed-pitch font for grammars, inputs and terms.
QFont codeFont();

/// A tooltip guesses whether its text is HTML. This shows the text as it is.
QString plainToolTip(const QString& text);

/// Menus, tabs and buttons take `&` for the mark of a shortcut.
QString withoutMnemonic(QString text);

} // namespace pw
