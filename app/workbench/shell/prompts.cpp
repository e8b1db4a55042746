#include "shell/prompts.h"

#include <QGuiApplication>

namespace pw {

QMessageBox::StandardButton ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                                QMessageBox::StandardButton preferred) {
    QMessageBox box(QMessageBox::Warning, QGuiApplication::applicationDisplayName(), {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setDefaultButton(preferred);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

void showError(QWidget* parent, const QString& text) {
    ask(parent, text, QMessageBox::Ok, QMessageBox::Ok);
}

} // namespace pw
