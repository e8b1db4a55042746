#include "export/yacc/yacc_export.h"

#include "diagnostics/export_problems_yacc.h"
#include "export/c_family.h"
#include "export/c_source.h"
#include "export/direct/c_text.h"
#include "export/naming.h"
#include "export/yacc/interface.h"
#include "export/yacc/state_code.h"
#include "readers/common/host_code.h"
#include "readers/yacc/yacc_reader.h"
#include "tables/tables.h"

namespace pw::yacc {
namespace {

void refuseOptions(const Compilation* compilation, const ExportOptions& options, Diagnostics& problems) {
    if (!compilation || compilation->request.format != Format::Yacc) {
        problems.report(problems::yaccNeedsYaccGrammar, {});
    }
    if (options.target != "c") {
        problems.report(problems::yaccNeedsC, {});
    }
    for (const auto& [name, isGiven] : {std::pair{"--main", options.withMain},
                                        {"--trace", options.withTrace},
                                        {"--rules", options.rules.has_value()},
                                        {"--actions", !options.actions.empty()}}) {
        if (isGiven) {
            problems.report(problems::yaccLacks, {}, {name});
        }
    }
}

Source sourceOf(const Compilation& compilation, Diagnostics& problems) {
    const std::string& path = compilation.sources.fileName(0);
    // No path of this machine gets into a file that may be shipped.
    const bool isAbsolute = path.starts_with('/') || path.find(':') != std::string::npos;
    Source source{.compilation = compilation,
                  .problems = problems,
                  .fileName = isAbsolute ? path.substr(path.find_last_of("/\\") + 1) : path};
    Diagnostics reportedOnCompiling;
    Reporter reporter(reportedOnCompiling);
    source.grammar =
        readYacc(source.cursorIn(compilation.sources.fileSpan(0)), source.codes, reporter, &source.host);
    return source;
}

/// The runtime has to follow the grammar's prologue, which may define `_GNU_SOURCE`, but also `bool` or a
/// macro named `state`. So each of its plain names gets a prefix.
std::string shielded(std::string_view runtime) {
    static const std::map<std::string_view, std::string_view> truths{
        {"bool", "int"}, {"true", "1"}, {"false", "0"}};
    const std::string kept =
        fmt::format(" {} always_inline noinline unused defined define ifdef ifndef elif endif "
                    "free malloc realloc ",
                    cppKeywords);
    std::string text;
    for (Cursor cursor(runtime, 0); !cursor.atEnd();) {
        const auto [kind, word] = takeHostLexeme(cursor);
        const bool isPlain = kind == HostLexeme::Kind::Name && isLower(word[0]) && !word.starts_with("pw_") &&
                             !word.ends_with("_t") &&
                             kept.find(fmt::format(" {} ", word)) == std::string::npos;
        text.append(isPlain ? "yy_pw_" : "").append(truths.contains(word) ? truths.at(word) : word);
    }
    return text;
}

std::string_view cellTypeFor(const std::vector<uint32_t>& numbers) {
    const uint32_t largest = std::ranges::max(numbers);
    return largest > UINT16_MAX ? "uint32_t" : largest > UINT8_MAX ? "uint16_t" : "uint8_t";
}

std::string narrowArray(std::string_view name, const std::vector<uint32_t>& numbers) {
    return cArray(cellTypeFor(numbers), name, numbers);
}

void addMachine(const Source& source, const SymbolTable& symbols, const Machine& machine,
                const Tables& tables, const Cancellation& cancellation, TemplateValues& values) {
    const PackedMachine packed = pack(machine, symbols.all().count(), cancellation);
    values["cell"] = cellTypeFor({std::ranges::max(packed.cells), std::ranges::max(packed.states),
                                  std::ranges::max(packed.productions)});
    const std::map<std::string_view, const std::vector<uint32_t>*> arrays{
        {"cells", &packed.cells}, {"lr_states", &packed.states}, {"productions", &packed.productions}};
    for (const Tables::Array& array : tables.arrays()) {
        const bool isUsed = arrays.contains(array.name);
        values["tables"] += isUsed ? cArray("pw_cell", array.name, *arrays.at(array.name)) : "";
        values["tableFields"] += isUsed ? fmt::format("pw_table_{}, ", array.name) : "NULL, ";
    }
    std::vector<uint32_t> stateSymbols;
    std::ranges::transform(machine.states, std::back_inserter(stateSymbols),
                           [](const Machine::State& state) { return indexOf(state.symbol); });
    values["tables"] += narrowArray("symbols", stateSymbols);
    std::vector<uint32_t> lines;
    std::ranges::transform(machine.rules, std::back_inserter(lines), [&](const Machine::Rule& rule) {
        return source.compilation.sources.locate(source.lowered().productions[rule.production].span.begin)
            .line;
    });
    values["ruleLines"] = narrowArray("lines", lines);
    values["tokenCount"] = std::to_string(symbols.tokenCount());
    values["nonterminalCount"] = std::to_string(symbols.all().count() - symbols.tokenCount());
    values["ruleCount"] = std::to_string(machine.rules.size());
    values["stateCount"] = std::to_string(machine.stateCount());
}

void addTokenCodes(const SymbolTable& symbols, TemplateValues& values) {
    // A switch finds the few codes that would make the table huge.
    const uint32_t mostCodes = symbols.tokenCount() + 4096;
    std::vector<uint32_t> kinds;
    uint32_t lastCode = 0;
    for (const SymbolKind kind : symbols.tokens()) {
        const uint32_t code = symbols[kind].code;
        lastCode = std::max(lastCode, code);
        if (code < mostCodes) {
            kinds.resize(std::max<size_t>(kinds.size(), code + 1), indexOf(SymbolKind::Undefined));
            kinds[code] = indexOf(kind);
        } else {
            values["farCodes"] += fmt::format("    case {}: return {};\n", code, indexOf(kind));
        }
    }
    values["tables"] += narrowArray("kinds", kinds);
    values["codeCount"] = std::to_string(kinds.size());
    values["lastCode"] = std::to_string(lastCode);
}

void addSymbolNames(const Settings& settings, const SymbolTable& symbols, TemplateValues& values) {
    std::vector<std::string> names;
    std::vector<std::string> plainNames;
    for (const SymbolKind kind : symbols.all().ids()) {
        names.push_back(symbols[kind].name);
        plainNames.push_back(symbols.plainName(kind));
        if (symbols[kind].isTranslated && settings.unquotesNames()) {
            values["translatedNames"] +=
                fmt::format("    case {}: return _({});\n", indexOf(kind), cStringLiteral(plainNames.back()));
        }
    }
    values["names"] = cStringList(names);
    values["plainNames"] = cStringList(plainNames);
}

} // namespace

std::vector<SourceFile> generate(const Compilation* compilation, const ExportOptions& options,
                                 Diagnostics& problems, const Cancellation& cancellation) {
    refuseOptions(compilation, options, problems);
    if (problems.hasErrors()) {
        return {};
    }
    const Source source = sourceOf(*compilation, problems);
    const Settings settings = settingsOf(source, stemOf(source.fileName), options.settings);
    const Method& method = compilation->method;
    if (!problems.hasErrors() &&
        (!compilation->lr || method.algorithm == Algorithm::Glr || method.lookahead > 1)) {
        problems.report(problems::yaccNeedsLr, {}, {titleOf(method)});
    }
    if (problems.hasErrors()) {
        return {};
    }
    SymbolTable symbols(source, settings);
    const RuleCode code = translateRuleCode(source, settings, symbols);
    if (problems.hasErrors()) {
        problems.sortByPosition();
        return {};
    }
    const Tables tables(*compilation, cancellation);
    const Machine machine = machineOf(source, settings, symbols, tables);
    TemplateValues values = interfaceValues(source, settings, symbols, code);
    addMachine(source, symbols, machine, tables, cancellation, values);
    addTokenCodes(symbols, values);
    addSymbolNames(settings, symbols, values);
    StateCode states = stateCodeOf(source, settings, symbols, machine, code);
    values["dispatch"] = std::move(states.dispatch);
    values["blocks"] = std::move(states.blocks);
    values["runtime"] = shielded(joinRuntime({"yacc.h"}).code);
    for (const std::string part : {"declarations", "symbols", "messages", "stack", "parser"}) {
        values[part + "Part"] = renderTemplate("yacc/" + part, values);
    }
    return {settleLines({settings.sourceName, renderTemplate("yacc/source", values)}),
            settleLines({settings.headerName, renderTemplate("yacc/header", values)})};
}

} // namespace pw::yacc
