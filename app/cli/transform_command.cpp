#include "command.h"
#include "console.h"
#include "transform/transformation.h"

namespace pw::cli {

ExitStatus runTransform(Command& command) {
    command.addChoice("apply", optionsOf(transformationNames), Cli::tr("The transformation"));
    command.read();
    if (!command.has("apply")) {
        throw UsageError{Cli::tr("--apply is missing")};
    }
    const Transformed result =
        transform(command.grammarRequest(), transformationNames[command.choice("apply")].transformation);
    const Sources& sources = result.before->sources;
    printDiagnostics(result.remarks, sources);
    if (result.remarks.hasErrors()) {
        return ExitStatus::Faulty;
    }
    printOut(replaced(sources.text(sources.fileSpan(0)), result.edits));
    return ExitStatus::Fine;
}

} // namespace pw::cli
