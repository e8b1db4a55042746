#include "export/toolchain.h"

#include "text/qt_strings.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>

namespace pw {

ToolRun runTool(const CommandLine& command, const QString& folder, const Cancellation& cancellation,
                int mostSeconds) {
    constexpr int pollMilliseconds = 50;
    const QString program = toQString(command.front());
    QStringList arguments;
    for (const std::string& argument : std::span(command).subspan(1)) {
        arguments << toQString(argument);
    }
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program.startsWith(u"./") ? QDir(folder).absoluteFilePath(program) : program, arguments);
    if (!process.waitForStarted(-1)) {
        return {.ending = ToolRun::Ending::NotFound};
    }
    process.closeWriteChannel();
    const QDeadlineTimer deadline{std::chrono::seconds(mostSeconds)};
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMilliseconds)) {
        if (cancellation.isRequested() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished(-1);
            cancellation.throwIfRequested();
            return {.ending = ToolRun::Ending::TimedOut};
        }
    }
    return {process.exitStatus() == QProcess::NormalExit ? ToolRun::Ending::Exited : ToolRun::Ending::Crashed,
            process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace pw
