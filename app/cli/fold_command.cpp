#include "base/limits.h"
#include "console.h"
#include "fold/fold.h"
#include "formats.h"
#include "text/qt_strings.h"

#include <algorithm>

namespace pw::cli {
namespace {

/// The others show what was parsed, and no rewritten tree has that form.
std::vector<OutputFormat> formatsForFold() {
    std::vector<OutputFormat> formats;
    std::ranges::copy_if(treeFormats(), std::back_inserter(formats),
                         [](const OutputFormat& format) { return format.subject == Subject::Tree; });
    return formats;
}

std::optional<uint32_t> lastPass(const Command& command, const Rules& rules) {
    const std::optional<uint32_t> pass = rules.passNamed(command.value("until").toStdString());
    if (command.has("until") && !pass) {
        QStringList names;
        for (const fold::Pass& known : rules.program.passes) {
            names << toQString(known.name);
        }
        throw UsageError{Cli::tr("there is no pass \"%1\"; the rules have: %2")
                             .arg(command.value("until"), names.join(u", "))};
    }
    return pass;
}

} // namespace

ExitStatus runFold(Command& command) {
    const std::vector<OutputFormat> formats = formatsForFold();
    command.addOperand(QStringLiteral("RULES"), Cli::tr("The FOLD rules."));
    addFormatChoice(command, formats, Cli::tr("How to print the tree"));
    command.addOption({QStringLiteral("until")}, QStringLiteral("PASS"), Cli::tr("Stop after this pass."));
    command.addFlag("quiet", Cli::tr("Print only errors."));
    bool haveRulesFailed = false;
    const ExitStatus status = runOnInput(command, [&](const Parser& parser, InputFile& input) {
        const auto rules =
            compileRules(readSource(command.operand(1), limits::rulesBytes), &parser.compilation());
        printDiagnostics(rules->diagnostics, rules->sources);
        if ((haveRulesFailed = rules->diagnostics.hasErrors())) {
            return Run{};
        }
        const FoldOptions options{lastPass(command, *rules)};
        Run run = parser.parse(input.view());
        if (run.error) {
            return run;
        }
        Tree tree = parser.tree(run, TreeKind::Shaped);
        run.nodes = {};
        const FoldRun folded = runPasses(*rules, std::move(tree), input.text(), options);
        if ((haveRulesFailed = folded.failure.has_value())) {
            input.report({{folded.failure->error}});
            printDiagnostics(folded.failure->inRules, rules->sources);
        } else if (!command.has("quiet")) {
            const OutputFormat& format = formats[command.choice("format")];
            format.print({parser, run, input, folded.trees.back()});
            printOut(format.ending);
        }
        return run;
    });
    return haveRulesFailed ? ExitStatus::Faulty : status;
}

ExitStatus runCall(Command& command) {
    command.addOperand(QStringLiteral("RULES"), Cli::tr("The FOLD rules."));
    command.addOperand(QStringLiteral("EXPRESSION"), Cli::tr("Such as a call of one of their functions."));
    command.read();
    const auto rules = compileRules(readSource(command.operand(0), limits::rulesBytes), nullptr);
    const Evaluation evaluation = evaluate(*rules, {"<expression>", command.operand(1).toStdString()});
    const Sources& sources = evaluation.rules->sources;
    printDiagnostics(evaluation.rules->diagnostics, sources);
    if (evaluation.failure) {
        printDiagnostics({{evaluation.failure->withoutInput()}}, sources);
    } else if (evaluation.value) {
        printOut(*evaluation.value + '\n');
    }
    return evaluation.value ? ExitStatus::Fine : ExitStatus::Faulty;
}

} // namespace pw::cli
