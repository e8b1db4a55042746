#pragma once

#include <QFont>
#include <QString>

class QLabel;

namespace pw {

/// The fixed-pitch font for grammars, inputs and terms. It has the size of the text around it.
QFont codeFont();
/// For the whole application, in points more than the system's size.
void applyFontSize(int steps);
/// Enlarges that text, and pictures, by a factor.
void setMagnification(double factor);
double magnification();

/// Wraps, can be selected, and never takes its text for markup.
QLabel* makePlainLabel(const char* name, const QString& text = {});

/// A tooltip guesses whether its text is HTML. This shows the text as it is.
QString plainToolTip(const QString& text);

/// Cut between words if it is longer, and then ending in `…`.
QString shortened(const QString& text, int mostCharacters);

/// Menus, tabs and buttons take `&` for the mark of a shortcut.
QString withoutMnemonic(QString text);

} // namespace pw
