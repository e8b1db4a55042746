#include "export/lean/verification.h"

#include "diagnostics/export_problems_lean.h"
#include "export/lean/lean_target.h"
#include "export/toolchain.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

#include <algorithm>

namespace pw {
namespace {

QString leanFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
           QStringLiteral("/parsewright/lean");
}

/// Without the actions if a module that they need cannot be found.
Export exportForChecking(const std::shared_ptr<const Compilation>& compilation, const std::string& actions,
                         const Cancellation& cancellation) {
    // Lake builds the library again if the package or the library changes its name.
    Export exported = exportParser(
        compilation,
        {.target = "lean",
         .actions = actions,
         .settings = {{"package", "Checked"}, {"runtime_module", "Parsewright"}, {"copy_imports", "on"}}},
        cancellation);
    const auto missing =
        std::ranges::find(exported.problems, &problems::leanImportMissing, &Diagnostic::problem);
    if (missing == exported.problems.end()) {
        return exported;
    }
    Export plain = exportForChecking(compilation, std::string(noActions), cancellation);
    plain.problems.report(problems::leanChecksWithoutActions, {}, {missing->arguments[0]});
    return plain;
}

/// A module left by another grammar must not stand in for one that is missing.
void clearSources(const QString& folder) {
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        if (entry.isDir()) {
            QDir(entry.filePath()).removeRecursively();
        } else if (entry.suffix() == u"lean") {
            QFile::remove(entry.filePath());
        }
    }
}

void printView(const Export& exported, const QString& folder, const Cancellation& cancellation,
               LeanVerification& result) {
    const auto proofs = std::ranges::find_if(
        exported.files, [](const SourceFile& file) { return file.name.ends_with("Verified.lean"); });
    const QString module = toQString(proofs->name).section(u'.', 0, -2).replace(u'/', u'.');
    const QString printer = QStringLiteral("import %1\ndef main : IO Unit := do\n"
                                           "  IO.print %2.verifiedGrammarView.renderBNF\n"
                                           "  IO.eprint %2.verifiedGrammarView.renderMarkdown\n")
                                .arg(module, module.section(u'.', -1));
    writeExport({{"print-view.lean", printer.toStdString()}}, folder);
    ToolRun run =
        runTool({findLake().toStdString(), "env", "lean", "--run", "print-view.lean"}, folder, cancellation);
    if (run.hasSucceeded()) {
        result.bnf = std::move(run.out);
        result.markdown = std::move(run.error);
    }
}

void check(const Export& exported, const QString& folder, const Cancellation& cancellation,
           LeanVerification& result) {
    constexpr int pollMilliseconds = 100;
    QDir().mkpath(folder);
    QLockFile lock(QDir(folder).filePath(QStringLiteral(".lock")));
    lock.setStaleLockTime(0);
    while (!lock.tryLock(pollMilliseconds) && lock.error() == QLockFile::LockFailedError) {
        cancellation.throwIfRequested();
    }
    clearSources(folder);
    writeExport(exported.files, folder);
    const Recipe recipe = leanRecipe(exported);
    const ToolRun run = runTool(recipe.build.front(), folder, cancellation);
    result.log = run.out + run.error;
    result.theorems = recipe.checksIn(exported, result.log);
    if (run.hasSucceeded()) {
        printView(exported, folder, cancellation, result);
    } else {
        result.problems.report(problems::leanFailed, {});
    }
}

} // namespace

Diagnostic lakeIsMissing() {
    return makeDiagnostic(problems::leanMissing, {}, {leanFolder().toStdString()});
}

QString findLake() {
    const QString name = QStringLiteral("lake");
    const QString onPath = QStandardPaths::findExecutable(name);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(name, {leanFolder() + QStringLiteral("/bin")})
                            : onPath;
}

LeanVerification verifyInLean(const std::shared_ptr<const Compilation>& compilation,
                              const std::string& actions, const QString& folder,
                              const Cancellation& cancellation) {
    const Export exported = exportForChecking(compilation, actions, cancellation);
    LeanVerification result{exported.problems};
    if (exported.isRefused()) {
        return result;
    }
    if (findLake().isEmpty()) {
        result.problems.push_back(lakeIsMissing());
        return result;
    }
    try {
        check(exported, folder, cancellation, result);
    } catch (const FileError& error) {
        result.problems.report(problems::leanFolderFault, {}, {error.message.toStdString()});
    }
    return result;
}

} // namespace pw
