#include "command.h"
#include "console.h"
#include "convert/convert.h"
#include "pipeline/read_only.h"

namespace pw::cli {

ExitStatus runConvert(Command& command) {
    command.addChoice("to", optionsOf(conversions), Cli::tr("The notation to write"));
    command.read();
    Compilation read = readOnly(command.grammarRequest());
    if (!read.diagnostics.hasErrors()) {
        printOut(conversions[command.choice("to")].write(read.grammar, read.diagnostics));
    }
    read.diagnostics.sortByPosition();
    printDiagnostics(read.diagnostics, read.sources);
    return read.diagnostics.hasErrors() ? ExitStatus::Faulty : ExitStatus::Fine;
}

} // namespace pw::cli
