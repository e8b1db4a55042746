#include "command.h"
#include "console.h"
#include "export/export.h"
#include "run/parser.h"
#include "text/text_file.h"

namespace pw::cli {

ExitStatus runExport(Command& command) {
    command.addChoice("target", {"cpp"}, Cli::tr("The language to write"));
    command.addOption({QStringLiteral("o"), QStringLiteral("output")}, QStringLiteral("DIR"),
                      Cli::tr("The folder to write to."));
    command.addFlag("main", Cli::tr("Add a main function that works as the parse command does."));
    command.read();
    if (command.value("o").isEmpty()) {
        throw UsageError{Cli::tr("%1 is missing").arg(u"-o DIR")};
    }
    const std::shared_ptr<const Compilation> compilation = command.compileGrammar();
    printDiagnostics(compilation->diagnostics, compilation->sources);
    if (compilation->diagnostics.hasErrors()) {
        return ExitStatus::Faulty;
    }
    const std::vector<SourceFile> files = exportCpp(Parser(compilation), {.withMain = command.has("main")});
    if (const std::vector<QString> foreign = foreignFiles(files, command.value("o")); !foreign.empty()) {
        throw FileError{
            Cli::tr("%1 is not from an export, so it is left alone; move it, or choose another folder")
                .arg(foreign[0])};
    }
    writeExport(files, command.value("o"));
    return ExitStatus::Fine;
}

} // namespace pw::cli
