#include "shell/background_read.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFileInfo>
#include <QLabel>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

#include <future>

namespace pw {

std::optional<TextFile> readInBackground(QWidget* window, const QString& path, uint32_t maximumBytes) {
    constexpr int patienceMs = 400;
    std::packaged_task<TextFile()> task([path, maximumBytes] { return readTextFile(path, maximumBytes); });
    std::future<TextFile> result = task.get_future();
    const auto isRead = [&] { return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready; };

    // A read cannot be interrupted, so a cancelled one is left to end by itself.
    QThread* thread = QThread::create(std::move(task));
    QEventLoop loop;
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    QObject::connect(thread, &QThread::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(patienceMs, &loop, &QEventLoop::quit);
    thread->start();
    loop.exec(QEventLoop::ExcludeUserInputEvents);

    if (!isRead()) {
        QProgressDialog dialog(window);
        auto* label = new QLabel(
            QCoreApplication::translate("pw::FileCommands", "Reading %1…").arg(QFileInfo(path).fileName()));
        label->setTextFormat(Qt::PlainText);
        dialog.setLabel(label);
        dialog.setRange(0, 0);
        dialog.setModal(true);
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
        dialog.show();
        while (!isRead() && dialog.isVisible()) {
            loop.exec();
        }
    }
    return isRead() ? std::optional(result.get()) : std::nullopt;
}

} // namespace pw
