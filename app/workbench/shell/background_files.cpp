#include "shell/background_files.h"

#include "base/cancellation.h"
#include "diagram/layout.h"
#include "shell/prompts.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFileInfo>
#include <QLabel>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

#include <future>

namespace pw {
namespace {

/// Returns false if the user cancels. Work cannot be interrupted, so it is then left to end by itself.
template <class Result>
bool await(QWidget* window, std::packaged_task<Result()> task, const std::future<Result>& result,
           const QString& text, bool mayCancel) {
    constexpr int patienceMs = 400;
    const auto isDone = [&] { return result.wait_for(std::chrono::seconds(0)) == std::future_status::ready; };
    QThread* thread = QThread::create(std::move(task));
    QEventLoop loop;
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    QObject::connect(thread, &QThread::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(patienceMs, &loop, &QEventLoop::quit);
    thread->start();
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!isDone()) {
        QProgressDialog dialog(window);
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        dialog.setLabel(label);
        dialog.setRange(0, 0);
        dialog.setModal(true);
        if (!mayCancel) {
            dialog.setCancelButton(nullptr);
        }
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
        dialog.show();
        while (!isDone() && dialog.isVisible()) {
            loop.exec(mayCancel ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
        }
    }
    return isDone();
}

QString savingText(const QString& path) {
    return QCoreApplication::translate("pw::FileCommands", "Saving %1…").arg(QFileInfo(path).fileName());
}

} // namespace

std::optional<TextFile> readInBackground(QWidget* window, const QString& path, uint32_t maximumBytes) {
    std::packaged_task<TextFile()> task([path, maximumBytes] { return readTextFile(path, maximumBytes); });
    std::future<TextFile> result = task.get_future();
    const QString text =
        QCoreApplication::translate("pw::FileCommands", "Reading %1…").arg(QFileInfo(path).fileName());
    return await(window, std::move(task), result, text, true) ? std::optional(result.get()) : std::nullopt;
}

void saveInBackground(QWidget* window, const QString& path, std::function<void()> work) {
    std::packaged_task<void()> task(std::move(work));
    std::future<void> result = task.get_future();
    await(window, std::move(task), result, savingText(path), false);
    result.get();
}

bool saveCancellably(QWidget* window, const QString& path, std::function<void(const Cancellation&)> work) {
    return runCancellably(window, savingText(path), std::move(work));
}

bool runCancellably(QWidget* window, const QString& text, std::function<void(const Cancellation&)> work) {
    Cancellation cancellation;
    std::packaged_task<void()> task([&cancellation, job = std::move(work)] { job(cancellation); });
    std::future<void> result = task.get_future();
    if (!await(window, std::move(task), result, text, true)) {
        cancellation.request();
    }
    try {
        result.get();
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const FileError& error) {
        showError(window, error.message);
    } catch (const LayoutError&) {
        showError(window,
                  QCoreApplication::translate("pw::FileCommands", "Graphviz could not lay out a picture."));
    } catch (const std::bad_alloc&) {
        showError(window, QCoreApplication::translate("pw::FileCommands", "There is not enough memory."));
    }
    return false;
}

} // namespace pw
