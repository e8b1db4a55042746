#include "command.h"
#include "console.h"
#include "diagram/layout.h"
#include "large_pages.h"
#include "text/language.h"
#include "text/text_file.h"

#include <cstdlib>

namespace pw::cli {
namespace {

struct Entry {
    QString name;
    QString summary;
    ExitStatus (*run)(Command&);
    bool takesGrammar = true;
};

std::vector<Entry> commands() {
    return {
        {QStringLiteral("check"), Cli::tr("Report a grammar's problems, states and conflicts."), runCheck},
        {QStringLiteral("classify"),
         Cli::tr("Say whether a grammar is LL(1), LR(0), SLR(1), LALR(1) and LR(1)."), runClassify},
        {QStringLiteral("transform"),
         Cli::tr("Print a grammar with its rules rewritten for the same language."), runTransform},
        {QStringLiteral("parse"), Cli::tr("Parse an input and print its tree."), runParse},
        {QStringLiteral("trace"), Cli::tr("Print each step of the lexer and the parser."), runTrace},
        {QStringLiteral("derive"), Cli::tr("Print an input's leftmost or rightmost derivation."), runDerive},
        {QStringLiteral("examples"), Cli::tr("Print a grammar's shortest sentences."), runExamples},
        {QStringLiteral("compare"), Cli::tr("Find a shortest sentence that only one of two grammars has."),
         runCompare},
        {QStringLiteral("fold"), Cli::tr("Parse an input, run FOLD rules on its tree and print the result."),
         runFold},
        {QStringLiteral("call"), Cli::tr("Call a function of FOLD rules and print its result."), runCall,
         false},
        {QStringLiteral("test"), Cli::tr("Run files of tests."), runTest, false},
        {QStringLiteral("grade"), Cli::tr("Mark a folder of answers to an exercise, as CSV."), runGrade,
         false},
        {QStringLiteral("export"), Cli::tr("Write a parser that needs no library."), runExport},
        {QStringLiteral("report"), Cli::tr("Write a page about a grammar, or a worksheet."), runReport},
        {QStringLiteral("convert"), Cli::tr("Print a grammar in another notation."), runConvert},
        {QStringLiteral("answers"),
         Cli::tr("Print the outline of an answer for each Flex action that needs one."), runAnswers}};
}

std::string usage() {
    QString text = Cli::tr("Usage: parsewright-cli COMMAND GRAMMAR ...\n\n");
    for (const Entry& entry : commands()) {
        text += QStringLiteral("  %1%2\n").arg(entry.name.leftJustified(11), entry.summary);
    }
    return (text + Cli::tr("\nparsewright-cli COMMAND --help lists a command's options.\n")).toStdString();
}

ExitStatus dispatch(const QStringList& arguments) {
    const QString name = arguments.value(1);
    for (const Entry& entry : commands()) {
        if (entry.name == name) {
            Command command(name, entry.summary, arguments, entry.takesGrammar);
            const ExitStatus status = entry.run(command);
            finishOutput();
            // Freeing a large grammar piece by piece would only delay the end.
            std::_Exit(static_cast<int>(status));
        }
    }
    if (name == u"--version" || name == u"--help" || name == u"-h") {
        printOut(name == u"--version" ? "parsewright-cli " PARSEWRIGHT_VERSION "\n" : usage());
        return ExitStatus::Fine;
    }
    if (!name.isEmpty()) {
        complain(Cli::tr("there is no command \"%1\"").arg(name));
    }
    printError(usage());
    return ExitStatus::WrongUse;
}

ExitStatus run(const QStringList& arguments) {
    try {
        const ExitStatus status = dispatch(arguments);
        finishOutput();
        return status;
    } catch (const UsageError& error) {
        complain(error.message);
    } catch (const FileError& error) {
        complain(error.message);
    } catch (const LayoutError&) {
        complain(Cli::tr("Graphviz could not lay out the picture"));
    } catch (const std::bad_alloc&) {
        complain(Cli::tr("there is not enough memory to go on"));
        return ExitStatus::Faulty;
    }
    return ExitStatus::WrongUse;
}

} // namespace
} // namespace pw::cli

int main(int argc, char** argv) {
    pw::cli::useLargePages();
    // Only translation needs one, and starting it takes longer than checking a small grammar does.
    std::optional<QCoreApplication> application;
    int programOnly = 1;
    if (const QString language = pw::systemLanguage(); language != u"en") {
        application.emplace(programOnly, argv);
        pw::useLanguage(language);
    }
    QStringList arguments;
    for (const char* argument : std::span(argv, argc)) {
        arguments << QString::fromLocal8Bit(argument);
    }
    return static_cast<int>(pw::cli::run(arguments));
}
