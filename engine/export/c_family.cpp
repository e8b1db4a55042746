#include "export/c_family.h"

#include "base/limits.h"
#include "diagnostics/inclusion_problems.h"
#include "diagnostics/input_problems.h"
#include "export/c_actions.h"
#include "export/c_source.h"
#include "export/naming.h"
#include "export/port_tables.h"
#include "export/rules/rules_export.h"
#include "output/trace_xml.h"
#include "pipeline/compilation.h"
#include "text/qt_strings.h"

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>

namespace pw {
namespace {

/// Stands for a `#line` whose number is not yet known. No grammar's text holds it, as it is not UTF-8.
constexpr std::string_view ownLineMark = "\xFF#line\xFF";

template <class Value>
const Value& fieldOf(const std::vector<PortField<Value>>& fields, std::string_view name) {
    return std::ranges::find(fields, name, &PortField<Value>::name)->value;
}

std::string unbrokenLiteral(std::string_view text) {
    return toQString(cStringLiteral(text)).remove(QStringLiteral("\"\n    \"")).toStdString();
}

std::string joinedCode(const ActionPlan& plan, const std::vector<UserCode>& pieces) {
    std::string text;
    for (const UserCode& piece : pieces) {
        text += locatedCode(plan, piece, piece.text);
    }
    return text;
}

std::string keyTable(const Tables& tables) {
    Cells keys;
    for (uint32_t number = 1; const NodeKey& key : nodeKeys(tables)) {
        for (const uint32_t name : key.names) {
            keys.resize(std::max<size_t>(keys.size(), name + 1));
            keys[name] = number;
        }
        ++number;
    }
    // A concrete tree may have any symbol.
    keys.resize(tables.nameCount() + 1);
    return cArray("uint32_t", "keys", keys) +
           fmt::format(
               "static uint32_t pw_key_of(const pw_term* term) {{\n"
               "    return pw_is_named(term) && term->name < {} ? pw_table_keys[term->name] : 0;\n}}\n\n",
               keys.size());
}

std::string languageOf(const ExportJob& job, const PortTables& port) {
    TemplateValues values{
        {"messages", cStringList(fieldOf(port.texts, "messages"))}, {"lex", "NULL"}, {"traceSetup", "NULL"}};
    if (job.options.withTrace) {
        const TraceNames names = traceNamesOf(*job.compilation);
        values.insert({{"trace", ""},
                       {"traceRules", cArray("uint32_t", "rules", names.rules)},
                       {"endName", cStringLiteral(names.endName)},
                       {"whitespaceSymbol", std::to_string(names.whitespaceSymbol)}});
        values["traceSetup"] = "&pw_trace";
    }
    if (!job.actions.lexerOutputs.empty()) {
        values["lexerCode"] = cLexerCode(job, joinedCode(job.actions, job.actions.lexerCode));
        values["lex"] = "pw_lex";
    }
    return renderTemplate("c/language", values);
}

/// In the order of runtime/console.h.
std::vector<std::string> programWordings(const PortTables& port) {
    const auto withLimit = [](const Problem& problem, uint32_t limit) {
        return QString::fromUtf8(problem.text).arg(limit).toStdString();
    };
    std::vector<std::string> wordings = fieldOf(port.texts, "list_messages");
    wordings.emplace_back(problems::oneReading.text);
    if (port.parts.contains("INCLUSION")) {
        wordings.insert(wordings.end(),
                        {problems::includeWithoutPath.text, problems::includeMissing.text,
                         problems::includeNotRegular.text, "cannot read the file to include: %1",
                         problems::includeCycle.text, withLimit(problems::includeTooDeep, limits::nesting),
                         withLimit(problems::includeTooLarge, limits::inputBytes >> 20)});
    }
    return wordings;
}

std::vector<std::string_view> formatsOf(const ExportJob& job) {
    std::vector<std::string_view> formats = job.compilation->grammar.programFormats;
    if (rewritesTrees(job)) {
        std::erase_if(formats, [](std::string_view format) {
            return format == "xml" || format == "hermes-tree" || format.ends_with("tokens");
        });
        formats.emplace_back("text");
    }
    return formats;
}

std::string programOf(const ExportJob& job, const PortTables& port) {
    const Grammar& grammar = job.compilation->grammar;
    const std::vector<std::string>& names = fieldOf(port.texts, "terminals");
    std::string terminals;
    for (size_t i = 0; i < names.size(); ++i) {
        terminals += fmt::format("{{{}, {}}},\n    ", cStringLiteral(names[i]),
                                 fieldOf(port.arrays, "terminal_tokens")[i]);
    }
    return renderTemplate("c/program",
                          {{"wordings", cStringList(programWordings(port))},
                           {"terminals", terminals},
                           {"terminalCount", std::to_string(names.size())},
                           {"includeDelimiters", cStringList(fieldOf(port.texts, "include_delimiters"))},
                           {"formats", fmt::format("{}", fmt::join(formatsOf(job), "|"))},
                           {"includesOnce", fmt::format("{}", grammar.includesOnce)},
                           {"printsOldHermesTokens", fmt::format("{}", grammar.printsOldHermesTokens)},
                           {"inputLimit", std::to_string(limits::inputBytes)},
                           {"nestingLimit", std::to_string(limits::nesting)},
                           {"act", job.actions.actions.empty() ? "NULL" : "pw_act"}});
}

std::vector<std::string> runtimeFilesFor(const ExportJob& job, Host host) {
    std::vector<std::string> files{"result.h"};
    for (const auto& [file, isUsed] :
         {std::pair{"actions.h", !job.actions.isEmpty()},
          {"lexer_code.h", !job.actions.lexerOutputs.empty()},
          {"program.h", job.options.withMain},
          {"stdio_host.h", host == Host::CLibrary && (job.options.withMain || job.options.withTrace)}}) {
        if (isUsed) {
            files.emplace_back(file);
        }
    }
    return files;
}

} // namespace

TemplateValues cFamilyValues(const ExportJob& job, Host host, const RulesExport& rules,
                             const std::vector<OtherStart>& others) {
    PortTables port = portTablesOf(job);
    port.parts.insert("LISTENER");
    std::vector<std::string> files = runtimeFilesFor(job, host);
    files.insert(files.end(), rules.runtimeFiles().begin(), rules.runtimeFiles().end());
    if (rewritesTrees(job)) {
        port.parts.insert("RULES");
    }
    // A trace needs each step of the tables, and actions need the concrete tree.
    const DirectCode direct =
        job.options.withTrace
            ? DirectCode()
            : directCode(*job.compilation, *job.tables,
                         job.actions.isEmpty() ? DirectShapes::Wanted : DirectShapes::Unwanted);
    std::vector<const Tables*> otherTables;
    otherTables.reserve(others.size());
    for (const OtherStart& other : others) {
        otherTables.push_back(other.tables.get());
    }
    RuntimeSource runtime = joinRuntime(*job.tables, files, port.parts, direct, otherTables);
    TemplateValues values{{"stem", job.stem},
                          {"algorithm", titleOf(job.compilation->method)},
                          {"inputLimit", std::to_string(limits::inputBytes)},
                          {"includes", runtime.systemIncludes},
                          {"language", languageOf(job, port)},
                          {"keyTable", keyTable(*job.tables)},
                          {"prolog", joinedCode(job.actions, job.actions.prologs)},
                          {"epilog", joinedCode(job.actions, job.actions.epilogs)}};
    values["runtime"] = std::move(runtime.code) + rules.code();
    if (runtime.isLarge) {
        values["large"] = "";
    }
    if (job.options.withTrace) {
        values["trace"] = "";
    }
    if (job.options.withMain) {
        values["program"] = programOf(job, port);
    }
    for (size_t number = 1; const OtherStart& other : others) {
        values["otherStarts"] += fmt::format("namespace pw_start_{} {{\n\n{}{}\n{}}}\n\n", number,
                                             cTables(*other.tables, job.tables), languageOf(other.job, port),
                                             cueTables(other.job.actions));
        values["otherStartRows"] +=
            fmt::format("    {{&pw_start_{0}::pw_the_language, pw_start_{0}::pw_table_scripts, "
                        "pw_start_{0}::pw_table_action_flags}},\n",
                        number++);
    }
    return values;
}

std::string cStringList(const std::vector<std::string>& texts) {
    std::string list;
    for (const std::string& text : texts) {
        // Without parentheses, clang takes a literal in pieces for a missing comma.
        const std::string literal = cStringLiteral(text);
        const bool isInPieces = literal.find('\n') != std::string::npos;
        list.append(list.empty() ? "" : "\n    ").append(isInPieces ? '(' + literal + ')' : literal) += ',';
    }
    return list;
}

std::string locatedCode(const ActionPlan& plan, const UserCode& code, const std::string& text) {
    constexpr uint32_t widestIndent = 200;
    // The empty line keeps a backslash at the end of the code from swallowing the next one.
    return fmt::format("#line {} {}\n{:{}}{}\n{}{}\n", code.line, unbrokenLiteral(plan.fileName), "",
                       std::min(code.column - 1, widestIndent), text, text.ends_with('\\') ? "\n" : "",
                       ownLineMark);
}

SourceFile settleLines(SourceFile file) {
    const std::string name = unbrokenLiteral(file.name);
    std::string settled;
    size_t from = 0;
    // A directive gives the number of the line after it.
    ptrdiff_t line = 2;
    for (size_t at = 0; (at = file.text.find(ownLineMark, from)) != std::string::npos;
         from = at + ownLineMark.size()) {
        const std::string_view before = std::string_view(file.text).substr(from, at - from);
        line += std::ranges::count(before, '\n');
        settled.append(before).append(fmt::format("#line {} {}", line, name));
    }
    if (from > 0) {
        file.text = settled.append(file.text, from);
    }
    return file;
}

} // namespace pw
