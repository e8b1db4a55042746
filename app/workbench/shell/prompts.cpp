#include "shell/prompts.h"

#include <QFileDialog>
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

QString chooseFileToSave(QWidget* parent, const QString& title, const QString& like, const QString& kind,
                         const QString& suffix) {
    const QFileInfo model(like);
    QFileDialog dialog(parent, title, model.absolutePath(), u"%1 (*.%2)"_qs.arg(kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(model.completeBaseName() + u'.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

} // namespace pw
