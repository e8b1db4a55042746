#include "export/java_family.h"
#include "export/naming.h"
#include "export/port_runtime.h"

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>

namespace pw {
namespace {

constexpr std::string_view takenNames =
    "arguments await break case catch class const continue debugger default delete do else enum eval export "
    "extends false finally for function if implements import in instanceof interface let new null package "
    "private protected public return static super switch this throw true try typeof undefined var void while "
    "with yield any boolean never number object string symbol unknown "
    "parsewright ParseError fold parse recognize stream tokenNames tokenize evaluate console process "
    "nodeFs nodePath nodeUrl nodeUtil Array Atomics Buffer Error Int32Array Iterable JSON Map Math Number "
    "Object "
    "RangeError Reflect RegExp SharedArrayBuffer String TextDecoder TextEncoder TypeError Uint16Array "
    "Uint8Array "
    "DownMethods Handler Input Key Located Methods Node NodeName Options ParseException RexHandler Span "
    "Token "
    "TokenName "
    "Tree UpMethods";

PortRuntime runtimeOf(const PortTables& port) {
    const PortLanguage language{.folder = "javascript",
                                .ending = ".js",
                                .comment = "//",
                                .ownImport = R"(^import \{[^}]*\} from '\./(?!grammar\.)(\w+)\.js';\n)",
                                .libraryImport = R"(^import \* as .*\n)",
                                .dropped =
                                    R"(^import \{[^}]*\} from .*\n|^/\*\* @typedef \{import\(.*\n|^export )"};
    std::vector<std::string> files{"unpack", "library", "fold"};
    for (const auto& [part, file] :
         {std::pair{"VALUES", "evaluation"}, {"REX", "rex"}, {"REX", "rex_handlers"}, {"MAIN", "program"}}) {
        if (port.parts.contains(part)) {
            files.emplace_back(file);
        }
    }
    return joinPortRuntime(language, port.parts, files);
}

std::string arrayOf(const Cells& cells) {
    const std::string packed = packNumbers(cells);
    const bool isWide = std::ranges::any_of(cells, [](uint32_t cell) { return cell > UINT16_MAX; });
    std::string lines;
    for (const std::string_view line : cutIntoPieces(packed, 110)) {
        lines += fmt::format("    '{}',\n", line);
    }
    return fmt::format("unpack(new {}Array({}), [\n{}  ])", isWide ? "Int32" : "Uint16", cells.size(), lines);
}

/// Only those that the runtime reads.
std::string tablesFor(const std::string& runtime, const PortTables& port) {
    const std::string used = identifiersIn(runtime);
    std::string text;
    const auto declare = [&](const auto& fields, std::string_view type, const auto& valueOf) {
        for (const auto& field : fields) {
            const std::string name = identifierOf(field.name, NameStyle::Upper);
            if (used.find(' ' + name + ' ') != std::string::npos) {
                text += fmt::format("  {}const {} = {};\n", type, name, valueOf(field.value));
            }
        }
    };
    declare(port.constants, "/** @type {number} */ ", [](uint32_t value) { return value; });
    declare(port.texts, "/** @type {string[]} */\n  ",
            [](const std::vector<std::string>& texts) { return '[' + literalLines(texts, 4) + "\n  ]"; });
    declare(port.arrays, "", arrayOf);
    return text;
}

std::string actionsOf(const ActionPlan& plan) {
    std::string text;
    for (size_t number = 0; number < plan.actions.size(); ++number) {
        if (const UserAction& action = plan.actions[number]; action.kind == UserAction::Kind::Code) {
            const std::string code =
                action.code.with([](uint32_t slot) { return fmt::format("$slots[{}]", slot); });
            text += fmt::format("{}    {}: ({}) => {{\n{}\n    }},", text.empty() ? "" : "\n", number,
                                plan.isRexStyle ? "" : "$slots", withPlaces(plan, action.code, code));
        }
    }
    return text;
}

std::string unionOfKeys(const Tables& tables, bool ofTokens) {
    std::string text;
    for (const NodeKey& key : nodeKeys(tables)) {
        if (key.isToken == ofTokens) {
            text += "\n  | " + portStringLiteral(key.text, WideEscape::SurrogatePair);
        }
    }
    return text.empty() ? " never" : text;
}

void addUserCode(const ActionPlan& plan, TemplateValues& values) {
    if (!plan.actions.empty()) {
        values[plan.isRexStyle ? "rexActions" : "actions"] = actionsOf(plan);
    }
    if (values.contains("actions") || values.contains("lexerCode")) {
        values["host"] = "yes";
        values["lexerFunctions"] = fmt::format("{}", fmt::join(lexerFunctionsOf(plan), ", "));
    }
    const std::string& name = values["class"];
    const std::string exportOfClass = fmt::format(R"(\bexport\s+(function\s+|\{{[^}}]*\b){}\b)", name);
    for (const char* key : {"rexProlog", "epilog"}) {
        if (values.contains(key) && hasMatch(values[key], exportOfClass)) {
            values["exportsItself"] = "yes";
        }
    }
}

} // namespace

std::vector<SourceFile> generateJavaScript(const ExportJob& job) {
    const PortTables port = familyTablesOf(job);
    const PortRuntime runtime = runtimeOf(port);
    TemplateValues values = familyValuesOf(job, port);
    values["class"] = NameScope(takenNames).claim(identifierOf(job.stem));
    values["tokenNames"] = unionOfKeys(*job.tables, true);
    values["nodeNames"] = unionOfKeys(*job.tables, false);
    std::string declarations = renderTemplate("javascript/declarations", values);

    addUserCode(job.actions, values);
    values["imports"] = fmt::format("{}", fmt::join(runtime.imports, ""));
    values["tables"] = tablesFor(runtime.code, port);
    values["runtime"] = indented(runtime.code, 2);
    return {{job.stem + ".mjs", renderTemplate("javascript/module", values)},
            {job.stem + ".d.mts", std::move(declarations)}};
}

Recipe javaScriptRecipe(const Export& exported) {
    return {{}, {"node", exported.stem + ".mjs"}};
}

} // namespace pw
