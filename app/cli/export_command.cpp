#include "base/limits.h"
#include "command.h"
#include "console.h"
#include "diagnostics/wording.h"
#include "export/target.h"
#include "fold/rules.h"
#include "text/text_file.h"

namespace pw::cli {
namespace {

ExportOptions readOptions(Command& command) {
    command.makeGrammarOptional();
    command.addChoice("target", optionsOf(exportTargets()), Cli::tr("The language to write"));
    command.addOption({QStringLiteral("o"), QStringLiteral("output")}, QStringLiteral("DIR"),
                      Cli::tr("The folder to write to."));
    command.addFlag("main", Cli::tr("Add a main function that works as the parse command does."));
    command.addFlag("trace", Cli::tr("Make the parser write its steps to standard error, as XML."));
    command.addFlag("yacc", Cli::tr("With --target c: write G.tab.c and G.tab.h, in place of Bison's."));
    command.addOption({QStringLiteral("actions")}, QStringLiteral("SET"),
                      Cli::tr("Carry this set of the grammar's actions, or none."));
    command.addOption({QStringLiteral("rules")}, QStringLiteral("RULES"),
                      Cli::tr("Add these FOLD passes and functions. GRAMMAR may then be left out."));
    command.addOption({QStringLiteral("set")}, QStringLiteral("NAME=VALUE"),
                      Cli::tr("For Lean: set a module's name or place, such as module_prefix=My.Project. "
                              "With --yacc: set a directive or a %define variable, such as output=parse.c."));
    command.read();
    if (!command.hasGrammar() && !command.has("rules")) {
        throw UsageError{Cli::tr("%1 is missing").arg(u"GRAMMAR")};
    }
    if (command.value("o").isEmpty()) {
        throw UsageError{Cli::tr("%1 is missing").arg(u"-o DIR")};
    }
    ExportOptions options{.target = std::string(exportTargets()[command.choice("target")].option),
                          .withMain = command.has("main"),
                          .withTrace = command.has("trace"),
                          .actions = command.value("actions").toStdString(),
                          .folder = command.value("o").toStdString(),
                          .asYacc = command.has("yacc")};
    for (const QString& setting : command.values("set")) {
        options.settings.emplace_back(setting.section(u'=', 0, 0).toStdString(),
                                      setting.section(u'=', 1).toStdString());
    }
    if (command.has("rules")) {
        options.rules = readSource(command.value("rules"), limits::rulesBytes);
    }
    return options;
}

void printProblems(const Diagnostics& problems, const Compilation* compilation) {
    for (const Diagnostic& problem : problems) {
        if (compilation && problem.span.size() > 0) {
            printDiagnostics({{problem}}, compilation->sources);
        } else {
            complain(messageOf(problem), problem.severity);
        }
    }
}

} // namespace

ExitStatus runExport(Command& command) {
    const ExportOptions options = readOptions(command);
    const std::shared_ptr<const Compilation> compilation =
        command.hasGrammar() ? command.compileGrammar() : nullptr;
    if (compilation) {
        printDiagnostics(compilation->diagnostics, compilation->sources);
    }
    const Export result = exportParser(compilation, options);
    if (result.rules) {
        printDiagnostics(result.rules->diagnostics, result.rules->sources);
    }
    printProblems(result.problems, compilation.get());
    if (result.isRefused()) {
        return ExitStatus::Faulty;
    }
    if (const std::vector<QString> foreign = foreignFiles(result.files, command.value("o"));
        !foreign.empty()) {
        throw FileError{
            Cli::tr("%1 is not from an export, so it is left alone; move it, or choose another folder")
                .arg(foreign[0])};
    }
    writeExport(result.files, command.value("o"));
    return ExitStatus::Fine;
}

} // namespace pw::cli
