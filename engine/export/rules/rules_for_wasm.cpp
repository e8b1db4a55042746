#include "diagnostics/export_problems.h"
#include "export/naming.h"
#include "export/port_tables.h"
#include "export/rules/rules_export.h"
#include "export/toolchain.h"
#include "readers/common/characters.h"
#include "text/qt_strings.h"

#include <QDir>

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>

namespace pw {
namespace {

using fold::Type;

/// Where Debian puts wasi-libc. Only functions that make no system call are taken from it.
constexpr const char* cLibrary = "/usr/lib/wasm32-wasi/libc.a";
/// The plain `snprintf` would import a way to complain of long doubles.
constexpr const char* printingLibrary = "/usr/lib/wasm32-wasi/libc-printscan-long-double.a";
constexpr std::string_view ownExports =
    "memory machine allocate release stream reset run print main make newSequence drop "
    "openRules wantPass names setCatcher guarded exports then";
constexpr std::string_view typeScriptNames = "Rules RuleError Parser Node Token TokenType Key Result Handler "
                                             "Folder ParseError URL Error Promise Array";

std::string listOf(const std::vector<std::string>& texts) {
    std::string list;
    for (const std::string& text : texts) {
        list += "  " + portStringLiteral(text) + ",\n";
    }
    return list;
}

class ModuleWriter {
public:
    ModuleWriter(const RulesExport& rules, TemplateValues& values)
        : m_rules(rules), m_program(rules.program()), m_values(values) {
        NameScope names(typeScriptNames);
        for (const fold::DataType& type : m_program.dataTypes) {
            m_typeNames.push_back(names.claim(identifierOf(type.name)));
        }
    }

    void addType(Type type) {
        m_values["types"] += fmt::format("  {}: [\n", describe(type));
        m_values["typeDeclarations"] += fmt::format("export type {} =", declare(type));
        for (const fold::Constructor& constructor : m_program.dataTypes[type.data].constructors) {
            std::vector<std::string> fields;
            std::vector<std::string> declared;
            for (size_t i = 0; i < constructor.fields.size(); ++i) {
                fields.push_back(
                    fmt::format("[{}, {}]", describe(constructor.fields[i]), constructor.slotOf(i)));
                declared.push_back(declare(constructor.fields[i]));
            }
            m_values["types"] += fmt::format("    {{ tag: {}, counted: {}, fields: [{}] }},\n",
                                             portStringLiteral(constructor.name), constructor.countedFields(),
                                             fmt::join(fields, ", "));
            m_values["typeDeclarations"] +=
                fmt::format("\n  | {{ tag: {}; fields: [{}] }}", portStringLiteral(constructor.name),
                            fmt::join(declared, ", "));
        }
        m_values["types"] += "  ],\n";
        m_values["typeDeclarations"] += ";\n\n";
    }

    void addFunction(const RulesEntry& entry) {
        const fold::Function& function = m_program.functions[entry.function];
        const std::string name = m_exports.claim(identifierOf(entry.name));
        std::vector<std::string> parameters;
        std::vector<std::string> described;
        std::vector<std::string> declared;
        std::string arguments;
        std::string retains;
        NameScope declaredNames;
        for (const auto& [written, type] : function.parameters) {
            const std::string parameter = fmt::format("a{}", parameters.size());
            parameters.push_back("pw_bits " + parameter);
            described.push_back(describe(type));
            declared.push_back(
                fmt::format("{}_: {}", declaredNames.claim(identifierOf(written)), declare(type)));
            arguments += ", " + parameter;
            retains += type.isCounted() ? fmt::format("    pw_retain({});\n", parameter) : "";
        }
        const bool counts = !m_rules.isBare() ||
                            std::ranges::count(function.code, fold::Op::Step, &fold::Instruction::op) > 0;
        m_values["definitions"] += fmt::format(
            "PW_EXPORT(\"{}\") pw_bits pw_entry_{}({}) {{\n{}{}    return {}(&machine{});\n}}\n\n", name,
            entry.function, parameters.empty() ? "void" : fmt::format("{}", fmt::join(parameters, ", ")),
            counts ? "    machine.work = PW_FOLD_STEPS;\n" : "", retains,
            cFunctionName(m_program, entry.function), arguments);
        m_values["signatures"] += fmt::format("  [\"{}\", [{}], {}],\n", name, fmt::join(described, ", "),
                                              describe(function.result));
        m_values["methods"] += fmt::format("  {}({}): {};\n", name == "new" ? "\"new\"" : name,
                                           fmt::join(declared, ", "), declare(function.result));
    }

private:
    std::string describe(Type type) const { return portStringLiteral(nameOf(type, m_program.dataTypes)); }

    std::string declare(Type type) const {
        constexpr std::array names{"never",  "never",  "void",   "boolean", "bigint",
                                   "bigint", "number", "string", "never"};
        std::string text =
            type.base == Type::Base::Data ? m_typeNames[type.data] : names[static_cast<size_t>(type.base)];
        for (uint32_t i = 0; i < type.lists; ++i) {
            text += "[]";
        }
        return text;
    }

    const RulesExport& m_rules;
    const fold::Program& m_program;
    TemplateValues& m_values;
    NameScope m_exports{ownExports};
    std::vector<std::string> m_typeNames;
};

void addOptions(const RulesExport& rules, CommandLine& options) {
    if (rules.isBare()) {
        options = {"-Oz", "-Wl,--export=machine", "-Wl,--compress-relocations", "-Wl,--global-base=8",
                   "-Wl,-z,stack-size=4096"};
        return;
    }
    options.insert(options.end(),
                   {"-mmutable-globals", "-Wl,--export=machine", "-Wl,--export=__stack_pointer"});
    const std::string code = rules.code();
    constexpr std::array needsLibrary{
        "float_of_text", "text_of_float", "float_remainder", "float_power", "sin", "cos", "tan", "exp",
        "log",           "round"};
    if (std::ranges::any_of(needsLibrary, [&](const char* name) {
            return code.find(fmt::format("pw_{}(", name)) != std::string::npos;
        })) {
        const ToolRun clang = runTool({"clang", "--target=wasm32-wasi", "-print-libgcc-file-name"},
                                      QDir::tempPath(), rules.job().cancellation);
        for (const std::string& library :
             {std::string(printingLibrary), std::string(cLibrary), std::string(trimmed(clang.out))}) {
            if (clang.hasSucceeded() && !QFileInfo::exists(toQString(library))) {
                throw Refusal{
                    makeDiagnostic(problems::toolMissing, {}, {library, "wasi-libc libclang-rt-dev-wasm32"})};
            }
            options.push_back(library);
        }
    }
}

} // namespace

void addRulesForWasm(const RulesExport& rules, TemplateValues& values, CommandLine& options) {
    if (rules.isEmpty()) {
        return;
    }
    std::vector<std::string> passes;
    for (const fold::Pass& pass : rules.program().passes) {
        passes.push_back(pass.name);
    }
    TemplateValues own{{"wordings", listOf(RulesExport::wordings())},
                       {"places", listOf(rules.places())},
                       {"passNames", listOf(passes)},
                       {rules.isBare() ? "bare" : "opens", ""}};
    if (rewritesTrees(rules.job())) {
        own["passes"] = values["passes"] = "";
    }
    ModuleWriter writer(rules, own);
    for (const Type type : rules.heldTypes()) {
        if (!type.isList()) {
            writer.addType(type);
        }
    }
    for (const RulesEntry& entry : rules.entries()) {
        writer.addFunction(entry);
    }
    values["rules"] = "";
    values["rulesLibc"] = renderTemplate("rules/wasm_libc", own);
    if (rules.isBare()) {
        values.erase("libc");
    }
    values["rulesSource"] = renderTemplate("rules/wasm_module", own);
    values["rulesLoader"] = renderTemplate("rules/wasm_loader", own);
    values["rulesDeclarations"] = renderTemplate("rules/wasm_declarations", own);
    addOptions(rules, options);
}

} // namespace pw
