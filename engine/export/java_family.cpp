#include "export/java_family.h"

#include "export/code_search.h"
#include "pipeline/compilation.h"
#include "text/qt_strings.h"

#include <QStringList>

#include <algorithm>
#include <array>

namespace pw {
namespace {

constexpr std::array<PrimitiveType, 8> primitiveTypes{{{"boolean", "Boolean"},
                                                       {"int", "Integer"},
                                                       {"long", "Long"},
                                                       {"double", "Double"},
                                                       {"float", "Float"},
                                                       {"short", "Short"},
                                                       {"byte", "Byte"},
                                                       {"char", "Character"}}};

uint32_t startOf(const ValueSlot& slot) {
    if (slot.isList) {
        return 1;
    }
    const PrimitiveType* primitive = findPrimitive(slot.type == "number" ? "double" : slot.type);
    return primitive ? 2 + static_cast<uint32_t>(primitive - primitiveTypes.data()) : 0;
}

void addActionTables(const ExportJob& job, PortTables& port) {
    const ActionPlan& plan = job.actions;
    Cells flags = plan.symbolFlags;
    if (flags.empty()) {
        flags = std::ranges::find(port.arrays, "symbol_flags", &PortField<Cells>::name)->value;
    }
    Cells firstSlots{0};
    Cells starts;
    Cells steps;
    for (const std::vector<ValueSlot>& frame : plan.frames) {
        std::ranges::transform(frame, std::back_inserter(starts), startOf);
        firstSlots.push_back(static_cast<uint32_t>(starts.size()));
    }
    for (const UserAction& action : plan.actions) {
        steps.insert(steps.end(), {static_cast<uint32_t>(action.kind), action.slot,
                                   startOf(plan.frames[action.symbol][action.slot])});
    }
    port.arrays.insert(port.arrays.end(), {{"scripts", plan.scripts},
                                           {"action_symbol_flags", std::move(flags)},
                                           {"first_slots", std::move(firstSlots)},
                                           {"slot_starts", std::move(starts)},
                                           {"action_steps", std::move(steps)}});
}

void addLexerCodeTables(const ExportJob& job, PortTables& port) {
    const ActionPlan& plan = job.actions;
    Cells calls(plan.lexerOutputs.size() + 1);
    for (size_t rule = 0; const Cells& own : plan.lexerCalls()) {
        calls[rule++] = static_cast<uint32_t>(calls.size());
        calls.insert(calls.end(), own.begin(), own.end());
    }
    calls[plan.lexerOutputs.size()] = static_cast<uint32_t>(calls.size());
    std::vector<std::string> modes;
    if (const std::optional<LexerSpec>& lexer = job.compilation->grammar.lexer) {
        std::ranges::transform(lexer->modes, std::back_inserter(modes), &LexerMode::name);
    }
    port.constants.push_back({"has_lexer_code", plan.lexerOutputs.empty() ? 0U : 1U});
    port.arrays.push_back({"lexer_calls", std::move(calls)});
    port.texts.push_back({"mode_names", std::move(modes)});
}

void addTraceTables(const ExportJob& job, PortTables& port) {
    const PortTrace trace = portTraceOf(*job.compilation);
    Cells addresses;
    std::vector<std::string> names;
    for (const auto& [address, name] : trace.routines) {
        addresses.push_back(address);
        names.push_back(name);
    }
    port.arrays.push_back({"routine_addresses", std::move(addresses)});
    port.texts.push_back({"routine_names", std::move(names)});
    port.texts.push_back({"trace_names", {trace.endName, trace.whitespaceName}});
}

void setCode(TemplateValues& values, const std::string& key, const ActionPlan& plan,
             const std::vector<UserCode>& pieces) {
    for (const UserCode& code : pieces) {
        values[key].append(values[key].empty() ? "" : "\n").append(withPlaces(plan, code, code.text));
    }
}

} // namespace

PortTables familyTablesOf(const ExportJob& job) {
    PortTables port = portTablesOf(job);
    if (job.compilation->grammar.hasRexClass) {
        port.parts.insert("REX");
    } else if (!job.actions.actions.empty()) {
        port.parts.insert("VALUES");
    }
    if (job.actions.lexerOutputs.empty()) {
        port.parts.erase("LEXER_CODE");
    }
    addActionTables(job, port);
    addLexerCodeTables(job, port);
    addTraceTables(job, port);
    return port;
}

const PrimitiveType* findPrimitive(std::string_view type) {
    const auto* found = std::ranges::find(primitiveTypes, type, &PrimitiveType::name);
    return found == primitiveTypes.end() ? nullptr : found;
}

std::string withPlaces(const ActionPlan& plan, const UserCode& code, const std::string& text) {
    const std::string literal = portStringLiteral(plan.fileName);
    const std::string comment = "// " + literal.substr(1, literal.size() - 2) + ':';
    // A comment would become part of a string that spans lines.
    if (hasMatch(text, R"(`|"""|\\$)")) {
        return comment + std::to_string(code.line) + '\n' + text;
    }
    std::string placed;
    uint32_t number = code.line;
    for (const QString& line : toQString(text).split(u'\n')) {
        if (!line.trimmed().isEmpty()) {
            placed.append(placed.empty() ? "" : "\n").append(line.toStdString());
            placed.append(line.endsWith(u' ') ? "" : " ").append(comment).append(std::to_string(number));
        }
        ++number;
    }
    return placed;
}

TemplateValues familyValuesOf(const ExportJob& job, const PortTables& port) {
    const ActionPlan& plan = job.actions;
    TemplateValues values{{"stem", job.stem}};
    for (const auto& [part, key] : {std::pair{"MAIN", "main"}, {"VALUES", "values"}, {"REX", "rex"}}) {
        if (port.parts.contains(part)) {
            values[key] = "yes";
        }
    }
    setCode(values, plan.isRexStyle ? "rexProlog" : "prolog", plan, plan.prologs);
    setCode(values, "epilog", plan, plan.epilogs);
    if (port.parts.contains("LEXER_CODE")) {
        setCode(values, "lexerCode", plan, plan.lexerCode);
    }
    // What follows `<?ENCORE?>` may add to the class and close it.
    if (plan.isRexStyle && values.contains("epilog")) {
        const std::string bare = withoutStringsAndComments(values["epilog"]);
        if (std::ranges::count(bare, '}') > std::ranges::count(bare, '{')) {
            values["epilogCloses"] = "yes";
        }
    }
    return values;
}

std::string literalLines(const std::vector<std::string>& texts, size_t blanks) {
    constexpr size_t width = 116;
    std::string lines;
    size_t lineStart = 0;
    for (const std::string& text : texts) {
        const std::string literal = portStringLiteral(text) + ',';
        if (lines.empty() || lines.size() - lineStart + literal.size() > width) {
            lineStart = lines.size();
            lines += '\n' + std::string(blanks - 1, ' ');
        }
        lines += ' ' + literal;
    }
    return lines;
}

} // namespace pw
