#include "command.h"
#include "console.h"
#include "pipeline/read_only.h"
#include "readers/flex/questions.h"

namespace pw::cli {

ExitStatus runAnswers(Command& command) {
    command.read();
    if (!command.has("lexer")) {
        throw UsageError{Cli::tr("answers needs --lexer")};
    }
    const Compilation read = readOnly(command.grammarRequest());
    if (read.diagnostics.hasErrors()) {
        printDiagnostics(read.diagnostics, read.sources);
        return ExitStatus::Faulty;
    }
    std::string outlines;
    for (const flex::Question& question : flex::questionsOf(read.sources)) {
        const auto isAsked = [&](const Diagnostic& warning) {
            return flex::asksForAnswer(warning) && warning.span == question.action;
        };
        if (question.answer.span.size() == 0 && std::ranges::any_of(read.diagnostics, isAsked)) {
            outlines += '\n' + flex::textOf(question.answer);
        }
    }
    if (!outlines.empty()) {
        printOut(flex::preambleFor(read.sources.text(flex::answersSpanOf(read.sources))) + outlines);
    }
    return ExitStatus::Fine;
}

} // namespace pw::cli
