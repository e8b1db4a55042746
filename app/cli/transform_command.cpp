#include "command.h"
#include "console.h"
#include "diagnostics/wording.h"
#include "transform/transformation.h"

namespace pw::cli {

ExitStatus runTransform(Command& command) {
    command.addChoice("apply", optionsOf(transformationNames), Cli::tr("The transformation"));
    command.read();
    if (!command.has("apply")) {
        throw UsageError{Cli::tr("--apply is missing")};
    }
    const Transformation transformation = transformationNames[command.choice("apply")].transformation;
    const Transformed result = transform(command.grammarRequest(), transformation);
    const Sources& sources = result.before->sources;
    printDiagnostics(result.remarks, sources);
    if (result.remarks.hasErrors()) {
        return ExitStatus::Faulty;
    }
    if (result.edits.empty()) {
        complain(messageOf(whyUnchanged(transformation)), Severity::Note);
    }
    printOut(replaced(sources.text(sources.fileSpan(0)), result.edits));
    return ExitStatus::Fine;
}

} // namespace pw::cli
