#include "export/lean/verification.h"

#include "base/limits.h"
#include "diagnostics/export_problems_lean.h"
#include "diagnostics/wording.h"
#include "export/lean/lean_text.h"
#include "export/lean/theorems.h"
#include "export/toolchain.h"
#include "text/composing.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

#include <algorithm>

namespace pw {
namespace {

class Prove {
    Q_DECLARE_TR_FUNCTIONS(Prove)
};

QString cacheFolder(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
           QStringLiteral("/parsewright/") + name;
}

QString installFolder() {
    return cacheFolder(QStringLiteral("lean"));
}

NamedCheck howToGetLean() {
    return {
        Prove::tr("Lean is not installed").toStdString(), false,
        Prove::tr("Exporting works without Lean, but checking the proofs needs Lean 4.33.\n\nPut its lake "
                  "program on the PATH, or install it with:\n\n%1")
            .arg(QStringLiteral("micromamba create -p \"%1\" -c conda-forge lean4=4.33").arg(installFolder()))
            .toStdString()};
}

const SourceFile* fileEndingIn(const Export& exported, std::string_view ending) {
    const auto found = std::ranges::find_if(
        exported.files, [&](const SourceFile& file) { return file.name.ends_with(ending); });
    return found == exported.files.end() ? nullptr : &*found;
}

/// A module left by another grammar must not stand in for one that is missing.
void clearSources(const QString& folder) {
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        if (entry.isDir() && !entry.fileName().startsWith(u'.')) {
            QDir(entry.filePath()).removeRecursively();
        } else if (entry.suffix() == u"lean") {
            QFile::remove(entry.filePath());
        }
    }
}

NamedCheck checkOf(const lean::Theorem& theorem) {
    const QString axioms = toQString(joined(theorem.axioms, "\n"));
    const QString outcome = theorem.isProved ? Prove::tr("Proved, from these axioms:\n%1").arg(axioms)
                                             : Prove::tr("Not proved. The first row has Lean's messages.");
    return {theorem.name, theorem.isProved, theorem.statement + "\n\n" + outcome.toStdString()};
}

/// Lean prints it, so that it is the view that was checked.
void addView(const Export& exported, const QString& folder, const Cancellation& cancellation,
             std::vector<NamedCheck>& checks) {
    const QString module =
        toQString(fileEndingIn(exported, "Verified.lean")->name).chopped(5).replace(u'/', u'.');
    const QString printer =
        QStringLiteral("import %1\ndef printView : IO Unit := do\n"
                       "  IO.FS.writeFile \"view.bnf\" %2.verifiedGrammarView.renderBNF\n"
                       "  IO.FS.writeFile \"view.md\" %2.verifiedGrammarView.renderMarkdown\n"
                       "#eval printView\n")
            .arg(module, module.section(u'.', -1));
    writeExport({{"print-view.lean", printer.toStdString()}}, folder);
    const ToolRun run =
        runTool({findLake().toStdString(), "env", "lean", "print-view.lean"}, folder, cancellation);
    for (const auto& [file, title] :
         {std::pair(u"view.bnf"_qs, Prove::tr("The checked grammar, as BNF")),
          std::pair(u"view.md"_qs, Prove::tr("The checked grammar, as Markdown"))}) {
        checks.push_back({title.toStdString(), run.hasSucceeded(),
                          run.hasSucceeded()
                              ? readTextFile(QDir(folder).filePath(file), limits::inputBytes).text
                              : run.out + run.error});
    }
}

/// `verdict` is the first check, as it stands if all goes well.
std::vector<NamedCheck> build(const Export& exported, NamedCheck verdict, const QString& folder,
                              const Cancellation& cancellation) {
    constexpr int pollMilliseconds = 100;
    QDir().mkpath(folder);
    QLockFile lock(QDir(folder).filePath(QStringLiteral(".lock")));
    lock.setStaleLockTime(0);
    while (!lock.tryLock(pollMilliseconds) && lock.error() == QLockFile::LockFailedError) {
        cancellation.throwIfRequested();
    }
    clearSources(folder);
    writeExport(exported.files, folder);
    CommandLine command{findLake().toStdString(), "build", "Verified"};
    if (fileEndingIn(exported, "Roundtrip.lean")) {
        command.emplace_back("Roundtrip");
    }
    const ToolRun run = runTool(command, folder, cancellation);
    verdict.detail += run.out + run.error;
    const std::vector<lean::Theorem> theorems = lean::theoremsIn(exported, run.out);
    if (!run.hasSucceeded() || !std::ranges::all_of(theorems, &lean::Theorem::isProved)) {
        verdict = {Prove::tr("Lean does not accept the export").toStdString(), false, verdict.detail};
    }
    std::vector<NamedCheck> checks{std::move(verdict)};
    if (run.hasSucceeded()) {
        addView(exported, folder, cancellation, checks);
    }
    std::ranges::transform(theorems, std::back_inserter(checks), checkOf);
    return checks;
}

} // namespace

QString findLake() {
    const QString name = QStringLiteral("lake");
    const QString onPath = QStandardPaths::findExecutable(name);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(name, {installFolder() + QStringLiteral("/bin")})
                            : onPath;
}

std::vector<NamedCheck> proveInFolder(const std::shared_ptr<const Compilation>& compilation,
                                      ExportOptions options, const QString& folder,
                                      const Cancellation& cancellation) {
    if (findLake().isEmpty()) {
        return {howToGetLean()};
    }
    options.target = "lean";
    options.withMain = false;
    // Lake builds the library again if the package or the library changes its name.
    options.settings = {{"package", "Checked"}, {"runtime_module", "Parsewright"}, {"copy_imports", "on"}};
    Export exported = exportParser(compilation, options, cancellation);
    const auto problemOf = [&](const Problem& problem) {
        return std::ranges::find(exported.problems, &problem, &Diagnostic::problem);
    };
    QString verdict =
        problemOf(problems::leanIncomplete) == exported.problems.end()
            ? Prove::tr("Lean proves every theorem")
            : Prove::tr("Lean proves safety and soundness; settled conflicts rule out completeness");
    if (const auto missing = problemOf(problems::leanImportMissing); missing != exported.problems.end()) {
        verdict = Prove::tr("%1, without the actions, as %2 was not found")
                      .arg(verdict, toQString(missing->arguments[0]));
        options.actions = noActions;
        exported = exportParser(compilation, options, cancellation);
    }
    std::string notes;
    for (const Diagnostic& problem : exported.problems) {
        notes += messageOf(problem).toStdString() + "\n\n";
    }
    if (exported.isRefused()) {
        return {{Prove::tr("The export is refused").toStdString(), false, notes}};
    }
    try {
        return build(exported, {verdict.toStdString(), true, notes}, folder, cancellation);
    } catch (const FileError& error) {
        return {{error.message.toStdString()}};
    }
}

std::vector<NamedCheck> proveInLean(const std::shared_ptr<const Compilation>& compilation,
                                    const ExportOptions& options, const Cancellation& cancellation) {
    return proveInFolder(compilation, options, cacheFolder(QStringLiteral("lean-proofs")), cancellation);
}

} // namespace pw
