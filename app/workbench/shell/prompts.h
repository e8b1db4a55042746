#pragma once

#include <QMessageBox>

namespace pw {

/// A modal message box whose text is never taken for HTML. Escape gives Cancel, where there is one.
QMessageBox::StandardButton ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton preferred);
void showError(QWidget* parent, const QString& text);
/// Proposes the file `like` with the suffix in place of its own. Empty if the user cancels.
QString chooseFileToSave(QWidget* parent, const QString& title, const QString& like, const QString& kind,
                         const QString& suffix);

} // namespace pw
