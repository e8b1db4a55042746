#include "command.h"
#include "console.h"
#include "convert/convert.h"
#include "pipeline/read_only.h"

namespace pw::cli {

ExitStatus runConvert(Command& command) {
    command.addChoice("to", optionsOf(conversions), Cli::tr("The notation to write"));
    command.read();
    Compilation read = readOnly(command.grammarRequest());
    const bool isSound = !read.diagnostics.hasErrors();
    if (isSound) {
        printOut(conversions[command.choice("to")].write(read.grammar, read.diagnostics));
    }
    read.diagnostics.sortByPosition();
    printDiagnostics(read.diagnostics, read.sources);
    return isSound ? ExitStatus::Fine : ExitStatus::Faulty;
}

} // namespace pw::cli
