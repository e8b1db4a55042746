#include "base/limits.h"
#include "command.h"
#include "console.h"
#include "handout/report.h"
#include "input_file.h"

#include <QFileInfo>

namespace pw::cli {
namespace {

void refuseToOverwriteSources(const Command& command, const QString& path) {
    const QString target = QFileInfo(path).canonicalFilePath();
    for (const QString& source : {command.operand(0), command.value("lexer"), command.value("input")}) {
        if (!target.isEmpty() && QFileInfo(source).canonicalFilePath() == target) {
            throw UsageError{Cli::tr("the report would replace %1").arg(source)};
        }
    }
}

/// Returns whether the input is sound.
bool saveWithTrace(ReportRequest request, const QString& inputPath, const QString& path) {
    InputFile input(readSource(inputPath, limits::inputBytes));
    const Parser parser(request.compilation);
    if (!input.includeFiles(parser)) {
        return false;
    }
    const Run run = parser.trace(input.view());
    const ReportedRun trace{parser, run, input.text()};
    request.trace = &trace;
    saveReport(request, path);
    input.report(run.problems());
    return !run.error;
}

} // namespace

ExitStatus runReport(Command& command) {
    command.addOption({QStringLiteral("o"), QStringLiteral("output")}, QStringLiteral("FILE.html"),
                      Cli::tr("The page to write."));
    command.addOption({QStringLiteral("input")}, QStringLiteral("INPUT"),
                      Cli::tr("Add a trace of this file, or of standard input for -."));
    command.addFlag("worksheet", Cli::tr("Leave the tables blank, and write the answers to FILE-key.html."));
    command.read();
    const QString path = command.value("output");
    if (path.isEmpty() || path == u"-") {
        throw UsageError{Cli::tr("name the page to write, as in -o report.html")};
    }
    refuseToOverwriteSources(command, path);
    const ReportRequest request{.compilation = command.compileGrammar(),
                                .edition = command.has("worksheet") ? Edition::Worksheet : Edition::Report};
    const Compilation& compilation = *request.compilation;
    bool isSound = !compilation.diagnostics.hasErrors();
    if (!isSound) {
        printDiagnostics(compilation.diagnostics, compilation.sources);
    }
    if (compilation.analysis() == nullptr) {
        return ExitStatus::Faulty;
    }
    if (command.has("input")) {
        isSound = saveWithTrace(request, command.value("input"), path) && isSound;
    } else {
        saveReport(request, path);
    }
    return isSound ? ExitStatus::Fine : ExitStatus::Faulty;
}

} // namespace pw::cli
