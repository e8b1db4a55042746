#include "diagnostics/export_problems.h"
#include "export/c_family.h"
#include "export/c_targets.h"
#include "export/naming.h"
#include "export/port_tables.h"
#include "export/rules/rules_export.h"
#include "export/toolchain.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QFile>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUrl>

namespace pw {
namespace {

void addNames(const ExportJob& job, TemplateValues& values) {
    const Tables& tables = *job.tables;
    for (uint32_t name = 0; name < tables.nameCount(); ++name) {
        values["names"].append(name > 0 ? "\n  " : "").append(portStringLiteral(tables.name(name))) += ',';
    }
    values["tokenCount"] = std::to_string(tables.view().token_count);
    std::string& tokens = values["tokenTypes"];
    for (const NodeKey& key : nodeKeys(tables)) {
        (key.isToken ? tokens : values["nodeNames"]) += "  | " + portStringLiteral(key.text) + '\n';
    }
    tokens = tokens.empty() ? "  never" : tokens.substr(0, tokens.size() - 1);
}

/// With the mark as the name of a custom section, right after the magic number and the version.
std::string marked(std::string module) {
    constexpr size_t headerSize = 8;
    const std::string section{'\0', static_cast<char>(generatedMark.size() + 1),
                              static_cast<char>(generatedMark.size())};
    return module.insert(headerSize, section + std::string(generatedMark));
}

} // namespace

std::string buildWasm(const std::string& source, const CommandLine& options,
                      const Cancellation& cancellation) {
    for (const char* tool : {"clang", "wasm-ld"}) {
        if (QStandardPaths::findExecutable(QLatin1String(tool)).isEmpty()) {
            throw Refusal{makeDiagnostic(problems::toolMissing, {}, {tool, "clang lld"})};
        }
    }
    const QTemporaryDir folder;
    const auto refuse = [](const std::string& cause) {
        throw Refusal{makeDiagnostic(problems::toolFailed, {}, {"clang", cause})};
    };
    if (!folder.isValid()) {
        refuse(folder.errorString().toStdString());
    }
    try {
        writeTextFile(folder.filePath(u"module.c"_qs), source);
    } catch (const FileError& error) {
        refuse(error.message.toStdString());
    }
    CommandLine command{"clang",         "--target=wasm32", "-std=c99",        "-ffreestanding", "-nostdlib",
                        "-mbulk-memory", "-Wl,--no-entry",  "-Wl,--strip-all", "module.c",       "-o",
                        "module.wasm"};
    command.insert(command.end(), options.begin(), options.end());
    const ToolRun clang = runTool(command, folder.path(), cancellation);
    QFile module(folder.filePath(u"module.wasm"_qs));
    if (!clang.hasSucceeded() || !module.open(QIODevice::ReadOnly)) {
        refuse(clang.error);
    }
    return marked(module.readAll().toStdString());
}

std::vector<SourceFile> generateWasm(const ExportJob& job) {
    const RulesExport rules(job, Host::Wasm);
    TemplateValues values = job.compilation ? cFamilyValues(job, Host::Wasm, rules) : rules.valuesAlone();
    const std::string moduleName = job.stem + ".wasm";
    values["libc"] = bundledFile("templates/wasm/libc.h");
    values["moduleUrl"] =
        portStringLiteral("./" + QUrl::toPercentEncoding(toQString(moduleName)).toStdString());
    values["compile"] = renderTemplate("wasm/compile", values);
    // With the stack first, an overflow traps, and spoils no data.
    CommandLine options{"-O2", "-Wl,--stack-first", "-Wl,-z,stack-size=524288", "-Wl,--export-table",
                        "-Wl,--growable-table"};
    addRulesForWasm(rules, values, options);
    if (job.compilation) {
        addNames(job, values);
    }
    const auto render = [&](const std::string& name) {
        return renderTemplate(job.compilation ? "wasm/" + name : "rules/wasm_" + name + "_alone", values);
    };
    return {{job.stem + ".d.mts", render("declarations")},
            {job.stem + ".mjs", render("loader")},
            {moduleName, buildWasm(render("module"), options, job.cancellation)}};
}

Recipe wasmRecipe(const Export& exported) {
    return {{}, {"node", exported.stem + ".mjs"}};
}

} // namespace pw
