#include "package.h"

#include "text/qt_strings.h"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

namespace pw::test {

LeanPackage::LeanPackage() {
    std::filesystem::copy(PARSEWRIGHT_SOURCE_DIR "/tests/lean/fixtures", path({}).toStdString(),
                          std::filesystem::copy_options::recursive);
}

const LeanPackage& LeanPackage::shared() {
    static const LeanPackage package;
    return package;
}

Export LeanPackage::add(const Compiled& compiled, ExportOptions options) const {
    options.target = "lean";
    options.folder = path({}).toStdString();
    // The names that `proveInFolder` uses, so that it can share the library too.
    options.settings.insert(options.settings.end(),
                            {{"package", "Checked"}, {"runtime_module", "Parsewright"}});
    Export exported = exportParser(compiled, options);
    writeExport(exported.files, path({}));
    return exported;
}

QString LeanPackage::faultsIn(const QStringList& targets) const {
    const Finished built = lake(QStringList{"build", "--wfail"} + targets);
    return built.status == 0 ? QString() : "lake failed: " + built.out + built.error;
}

QString LeanPackage::check(const QString& file) const {
    const Finished checked = lake({"env", "lean", file});
    return checked.out + checked.error + (checked.status == 0 ? "" : "lean failed");
}

Finished LeanPackage::interpret(const Export& exported, const QStringList& arguments) const {
    const QString main = toQString(fileOf(exported, "Main.lean").name);
    const QString faults = faultsIn({"Parser", "+Parsewright.Program"});
    return faults.isEmpty() ? lake(QStringList{"env", "lean", "--run", main} + arguments)
                            : Finished{-1, {}, faults};
}

const SourceFile& fileOf(const Export& exported, std::string_view ending) {
    const auto found = std::ranges::find_if(
        exported.files, [&](const SourceFile& file) { return file.name.ends_with(ending); });
    if (found == exported.files.end()) {
        throw std::out_of_range("the export has no " + std::string(ending));
    }
    return *found;
}

QString codesOf(const Diagnostics& problems) {
    QStringList codes;
    for (const Diagnostic& problem : problems) {
        codes << problem.problem->code;
    }
    return codes.join(' ');
}

} // namespace pw::test
