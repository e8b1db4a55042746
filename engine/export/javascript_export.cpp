#include "export/code_search.h"
#include "export/java_family.h"
#include "export/naming.h"
#include "export/port_runtime.h"
#include "export/rex_class.h"
#include "text/composing.h"
#include "text/qt_strings.h"

#include <QStringList>

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>

namespace pw {
namespace {

/// With the module's own names.
constexpr std::string_view reservedWords =
    "arguments await break case catch class const continue debugger default delete do else enum eval export "
    "extends false finally for function if implements import in instanceof interface let new null package "
    "private protected public return static super switch this throw true try typeof undefined var void while "
    "with yield globalThis parsewright parsewrights parsewrightExport nodeFs nodePath nodeUrl nodeUtil ";
/// Those that the runtime uses.
constexpr std::string_view globalNames =
    " console process Array Atomics Buffer Error Infinity Int32Array JSON Map Math Number Object RangeError "
    "Reflect RegExp Set SharedArrayBuffer String Symbol TextDecoder TextEncoder TypeError Uint16Array "
    "Uint8Array ";
constexpr std::string_view exportedNames = "ParseError fold parse recognize stream tokenNames tokenize";
constexpr std::string_view declaredNames =
    " any boolean never number object string symbol unknown evaluate DownMethods Handler Input Iterable Key "
    "Located Methods Node NodeName Options ParseException RexHandler Span Token TokenName Tree UpMethods";

PortRuntime scriptRuntimeOf(const PortTables& port) {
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

std::string typedArrayOf(const Cells& cells) {
    const std::string packed = packNumbers(cells);
    const bool isWide = std::ranges::any_of(cells, [](uint32_t cell) { return cell > UINT16_MAX; });
    std::string lines;
    for (const std::string_view line : cutIntoPieces(packed, 110)) {
        lines += fmt::format("    '{}',\n", line);
    }
    return fmt::format("unpack(new {}Array({}), [\n{}  ])", isWide ? "Int32" : "Uint16", cells.size(), lines);
}

/// Only those that the runtime reads. There is a set of tables for each start rule.
std::string tablesFor(const std::string& runtime, const std::vector<PortTables>& ports) {
    const std::string used = identifiersIn(runtime);
    std::string text;
    const auto declare = [&](auto kind, std::string_view type, const auto& valueOf) {
        for (size_t at = 0; at < (ports[0].*kind).size(); ++at) {
            const auto& field = (ports[0].*kind)[at];
            const std::string name = identifierOf(field.name, NameStyle::Upper);
            if (used.find(' ' + name + ' ') == std::string::npos) {
                continue;
            }
            text += fmt::format("  {}const {} = ", type, name);
            for (size_t rule = 1; rule < ports.size(); ++rule) {
                if (const auto& other = (ports[rule].*kind)[at]; other != field) {
                    text += fmt::format("START_RULE === {} ? {} : ", rule, valueOf(other.value));
                }
            }
            text += fmt::format("{};\n", valueOf(field.value));
        }
    };
    declare(&PortTables::constants, "/** @type {number} */ ", [](uint32_t value) { return value; });
    declare(&PortTables::texts, "/** @type {string[]} */\n  ",
            [](const std::vector<std::string>& texts) { return '[' + literalLines(texts, 4) + "\n  ]"; });
    declare(&PortTables::arrays, "", typedArrayOf);
    return text;
}

std::string scriptActionsOf(const ActionPlan& plan) {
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
            text += "\n  | " + portStringLiteral(key.text);
        }
    }
    return text.empty() ? " never" : text;
}

void addUserCode(const ActionPlan& plan, TemplateValues& values) {
    if (!plan.actions.empty()) {
        values[plan.isRexStyle ? "rexActions" : "actions"] = scriptActionsOf(plan);
    }
    if (values.contains("actions") || values.contains("lexerCode")) {
        values["host"] = "yes";
        values["lexerFunctions"] = fmt::format("{}", fmt::join(plan.lexerFunctions(), ", "));
    }
}

/// REx's actions know the class by its own name, even if that hides one that the parser uses or exports.
void addNames(const ExportJob& job, TemplateValues& values) {
    const bool isRex = values.contains("rex");
    const std::string opened = classOpenedBy(job.actions, "function");
    const std::string name = values["class"] =
        opened.empty() ? NameScope(reservedWords).claim(identifierOf(job.stem)) : opened;
    const std::string exported = values["exportedClass"] =
        NameScope(fmt::format("{}{}{}", globalNames, exportedNames, declaredNames)).claim(name);
    values["classExport"] = exported == name ? name : name + " as " + exported;
    if (isRex && globalNames.find(' ' + name + ' ') != std::string::npos) {
        values["hiddenGlobal"] = "yes";
    }
    QStringList exports = toQString(exportedNames).split(u' ');
    if (isRex && exports.removeOne(toQString(name))) {
        values["hiddenExport"] = "yes";
    }
    values["exports"] = exports.join(u", ").toStdString() + (values.contains("values") ? ", evaluate" : "");
    const std::string exportOfClass = R"(\bexport\s+(function\s+|\{[^}]*))" + identifierPattern(name);
    for (const char* key : {"rexProlog", "epilog"}) {
        if (values.contains(key) && hasMatch(values[key], exportOfClass)) {
            values["exportsItself"] = "yes";
        }
    }
}

} // namespace

std::vector<SourceFile> generateJavaScript(const ExportJob& job) {
    const std::vector<OtherStart> others = otherStartsOf(job);
    std::vector<PortTables> ports{familyTablesOf(job)};
    for (const OtherStart& other : others) {
        ports.push_back(familyTablesOf(other.job));
        ports[0].parts.merge(ports.back().parts);
    }
    const PortRuntime runtime = scriptRuntimeOf(ports[0]);
    TemplateValues values = familyValuesOf(job, ports[0]);
    addNames(job, values);
    values["tokenNames"] = unionOfKeys(*job.tables, true);
    values["nodeNames"] = unionOfKeys(*job.tables, false);
    std::string definitions;
    for (size_t number = 0; const std::string& method : parseMethodsOf(job, others)) {
        const std::string name = escapedIdentifier(method);
        values.try_emplace("rexMethod", name);
        values["rexMethods"] += fmt::format("  {}(): void;\n", name);
        definitions += fmt::format("  this.{} = (tokens = null) => parseAsRex({}, tokens);\n", name,
                                   number == 0 ? "parsewright" : fmt::format("parsewrights[{}]", number));
        if (number > 0) {
            values.try_emplace("otherStarts", "0").first->second += fmt::format(", {}", number);
        }
        ++number;
    }
    std::string declarations = renderTemplate("javascript/declarations", values);

    addUserCode(job.actions, values);
    values["rexMethods"] = definitions;
    values["imports"] = fmt::format("{}", fmt::join(runtime.imports, ""));
    values["tables"] = tablesFor(runtime.code, ports);
    values["runtime"] = indented(runtime.code, 2);
    return {{job.stem + ".mjs", renderTemplate("javascript/module", values)},
            {job.stem + ".d.mts", std::move(declarations)}};
}

Recipe javaScriptRecipe(const Export& exported) {
    return {{}, {"node", exported.stem + ".mjs"}};
}

} // namespace pw
