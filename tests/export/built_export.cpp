#include "built_export.h"

#include "diagnostics/wording.h"
#include "text/qt_strings.h"

#include <algorithm>

namespace pw::test {
namespace {

// QtTest would allow five minutes for all the rows of a function together.
[[maybe_unused]] const bool hasTimeForAllRows = qputenv("QTEST_FUNCTION_TIMEOUT", "36000000");

QStringList checksFor(const std::string& program) {
    if (program != "cc" && program != "c++") {
        return {};
    }
    return {"-O0",
            "-Wall",
            "-Wextra",
            "-pedantic",
            "-Werror",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all"};
}

QString firstDifference(const QString& stream, const QString& exported, const QString& preview) {
    const qsizetype at = std::ranges::mismatch(exported, preview).in1 - exported.begin();
    const qsizetype lineBegin = exported.left(at).lastIndexOf(u'\n') + 1;
    const qsizetype from = std::max(lineBegin, at - 150);
    return QStringLiteral("%1 differs in line %2\nexport:  %3\npreview: %4")
        .arg(stream, QString::number(exported.left(at).count(u'\n') + 1), exported.mid(from, 1200),
             preview.mid(from, 400));
}

} // namespace

BuiltExport::BuiltExport(const Compiled& compiled, const ExportOptions& options) {
    const Export exported = exportParser(compiled, options);
    for (const Diagnostic& problem : exported.problems) {
        m_fault += problem.severity == Severity::Error ? messageOf(problem) : QString();
    }
    if (exported.isRefused()) {
        return;
    }
    writeExport(exported.files, path({}));
    m_recipe = findTarget(options.target)->recipe(exported);
    for (const CommandLine& command : m_recipe.build) {
        const Finished built = runCommand(command, checksFor(command[0]));
        if (built.status != 0) {
            m_fault = toQString(command[0]) + " failed: " + built.out + built.error;
            return;
        }
    }
}

Finished BuiltExport::runProgram(const QStringList& arguments, const QByteArray& input) const {
    return runCommand(m_recipe.run, arguments, input);
}

Finished BuiltExport::runCommand(const CommandLine& command, const QStringList& more,
                                 const QByteArray& input) const {
    QStringList words;
    for (const std::string& word : command) {
        words << toQString(word);
    }
    const QString program = words.takeFirst();
    return run(program.startsWith("./") ? path(program) : program, words + more, input);
}

QStringList targetsFor(size_t number, size_t spread) {
    QStringList all;
    for (const Target& target : exportTargets()) {
        // Lean takes only what it can prove, and has a suite of its own.
        if (target.option != "lean") {
            all << toQString(target.option);
        }
    }
    const QString chosen = qEnvironmentVariable("PARSEWRIGHT_EXPORTS");
    if (!chosen.isEmpty()) {
        return chosen == "all" ? all : chosen.split(u',');
    }
    if (spread == 0) {
        return all;
    }
    return number % spread == 0 ? QStringList{all[static_cast<qsizetype>(number / spread) % all.size()]}
                                : QStringList();
}

QString difference(const Finished& exported, const Finished& preview) {
    if (exported.error != preview.error) {
        return firstDifference("standard error", exported.error, preview.error);
    }
    if (exported.out != preview.out) {
        return firstDifference("standard output", exported.out, preview.out);
    }
    return exported.status == preview.status
               ? QString()
               : QStringLiteral("the status is %1, not %2").arg(exported.status).arg(preview.status);
}

} // namespace pw::test
