#pragma once

#include <QMessageBox>

namespace pw {

/// A modal message box whose text is never taken for HTML. Escape gives Cancel, where there is one.
QMessageBox::StandardButton ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton preferred);
void showError(QWidget* parent, const QString& text);

} // namespace pw
