#include "export/naming.h"
#include "export/python_source.h"
#include "export/python_target.h"
#include "pipeline/compilation.h"

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace pw::python {
namespace {

std::string snippetOf(const UserCode& code) {
    const std::string text = code.with([](uint32_t slot) { return fmt::format("_values[{}]", slot); });
    std::vector<std::string> lines;
    for (const auto line : std::views::split(text, '\n')) {
        lines.emplace_back(line.begin(), line.end());
    }
    lines.resize(std::max<size_t>(lines.size(), 1));
    return bracketed(
        "Snippet(",
        {fmt::format("line={}", code.line), fmt::format("column={}", code.column), "lines=" + listOf(lines)},
        ")");
}

Expressions snippetsOf(const std::vector<UserCode>& codes) {
    Expressions snippets(codes.size());
    std::ranges::transform(codes, snippets.begin(), snippetOf);
    return snippets;
}

std::string executionOf(const std::vector<UserCode>& codes) {
    return codes.empty() ? "" : bracketed("CODE.execute(", snippetsOf(codes), ")\n");
}

Expressions cueTablesOf(const ActionPlan& plan) {
    return {"symbol_flags=" + packed(plan.symbolFlags), "scripts=" + packed(plan.scripts)};
}

/// The Python type that gives a slot its first value.
std::string makerOf(const ValueSlot& slot) {
    if (slot.isList) {
        return "list";
    }
    return slot.type == "int" || slot.type == "long"       ? "int"
           : slot.type == "float" || slot.type == "double" ? "float"
                                                           : "None";
}

std::string evaluatorOf(const ActionPlan& plan, const Tables& tables) {
    Expressions entries;
    for (uint32_t symbol = 0; symbol < plan.frames.size(); ++symbol) {
        Expressions makers(plan.frames[symbol].size());
        std::ranges::transform(plan.frames[symbol], makers.begin(), makerOf);
        if (!makers.empty() && makers != Expressions{"None"}) {
            entries.push_back(bracketed(literal(tables.name(symbol)) + ": [", makers, "]"));
        }
    }
    Expressions actions;
    for (const UserAction& action : plan.actions) {
        const std::string does =
            action.kind == UserAction::Kind::Code
                ? snippetOf(action.code)
                : fmt::format("{}({})", action.kind == UserAction::Kind::Clear ? "Clear" : "Store",
                              action.slot);
        actions.push_back(bracketed("Action(", {literal(tables.name(action.symbol)), does}, ")"));
    }
    Expressions arguments = cueTablesOf(plan);
    arguments.insert(arguments.begin(), {"PARSER", "CODE"});
    arguments.insert(arguments.end(),
                     {bracketed("slots={", entries, "}"), bracketed("actions=[", actions, "]")});
    return bracketed("EVALUATOR = Evaluator(", arguments, ")\n");
}

std::string rexClassOf(const ExportJob& job, const std::vector<OtherStart>& others) {
    constexpr std::string_view taken =
        "False None True and as assert async await break class continue def del elif else except finally for "
        "from global if import in is lambda nonlocal not or pass raise return try while with yield ";
    const std::vector<std::string> names = parseMethodsOf(job, others);
    Expressions methods{literal(names[0]) + ": EVALUATOR"};
    for (size_t number = 1; const OtherStart& other : others) {
        Expressions arguments = cueTablesOf(other.job.actions);
        arguments.insert(arguments.begin(), fmt::format("PARSER_{}", number));
        methods.push_back(bracketed(literal(names[number++]) + ": EVALUATOR.with_parser(", arguments, ")"));
    }
    const std::string name =
        NameScope(std::string(taken).append(moduleExports)).claim(identifierOf(job.stem));
    return bracketed("add_rex_class(",
                     {"CODE", bracketed("prologs=[", snippetsOf(job.actions.prologs), "]"),
                      "name=" + literal(name), bracketed("methods={", methods, "}")},
                     ")\n");
}

std::string lexerCodeOf(const ActionPlan& plan, const LexerSpec& lexer) {
    std::vector<std::string> modes{"default"};
    for (const LexerMode& mode : lexer.modes | std::views::drop(1)) {
        modes.push_back(mode.name);
    }
    Expressions rules;
    for (const std::vector<LexerOutput>& outputs : plan.lexerOutputs) {
        Expressions written;
        for (const LexerOutput& output : outputs) {
            written.push_back(
                fmt::format("Output({}, {})", literal(output.function), output.emission ? "True" : "False"));
        }
        rules.push_back(bracketed("[", written, "]"));
    }
    return bracketed("LEXER_CODE = LexerCode(",
                     {"TABLES", "CODE", "modes=" + listOf(modes), bracketed("outputs=[", rules, "]"),
                      bracketed("snippets=[", snippetsOf(plan.lexerCode), "]")},
                     ")\nPARSER.runner.list_tokens = LEXER_CODE.list_tokens\n");
}

} // namespace

UserPart userPartOf(const ExportJob& job, const std::vector<OtherStart>& others) {
    const ActionPlan& plan = job.actions;
    const bool isRex = job.compilation->grammar.hasRexClass;
    const bool evaluates = !isRex && !plan.actions.empty();
    if (plan.isEmpty() && !isRex) {
        return {};
    }
    UserPart part{.files = {"user_code"}};
    std::string& text = part.statements;
    text = bracketed("\nCODE = UserCode(", {literal(plan.isEmpty() ? job.stem : plan.fileName), "globals()"},
                     ")\n__getattr__ = CODE.look_up\n");
    if (isRex || evaluates) {
        part.files.emplace_back(isRex ? "rex_api" : "evaluator");
        text += evaluatorOf(plan, *job.tables);
    }
    if (evaluates) {
        part.exports.emplace_back("evaluate");
        text += "evaluate = EVALUATOR.evaluate\n";
    }
    text += "CODE.names.update((name, globals()[name]) for name in __all__)\n";
    text += isRex ? rexClassOf(job, others) : executionOf(plan.prologs);
    if (!plan.lexerOutputs.empty()) {
        part.files.emplace_back("lexer_code");
        text += lexerCodeOf(plan, job.compilation->lexer());
    }
    text += executionOf(plan.epilogs);
    return part;
}

} // namespace pw::python
