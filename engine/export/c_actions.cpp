#include "export/c_actions.h"

#include "export/c_family.h"
#include "export/c_source.h"
#include "pipeline/compilation.h"
#include "runtime/lexer_code.h"
#include "tables/tables.h"
#include "text/qt_strings.h"

#include <QRegularExpression>

#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace pw {
namespace {

class ActionWriter {
public:
    ActionWriter(const ActionPlan& plan, const ValueSyntax& syntax) : m_plan(plan), m_syntax(syntax) {}

    TemplateValues write(uint32_t start) {
        std::string cases;
        for (size_t number = 0; const UserAction& action : m_plan.actions) {
            cases += fmt::format("    case {}: {{\n{}    }} break;\n", number++, bodyOf(action));
        }
        const ValueSlot& result = m_plan.frames[start][0];
        const size_t startMember = memberOf(result);
        return {{"cases", cases},
                {"types", m_types},
                {"members", m_members},
                {"startType", typeOf(result)},
                {"startMember", std::to_string(startMember)}};
    }

private:
    /// As in Yacc, a rule with no type has an int.
    std::string typeOf(const ValueSlot& slot) const {
        return slot.isToken ? m_syntax.text : slot.type.empty() ? "int" : slot.type;
    }

    /// They count from 1.
    size_t memberOf(const ValueSlot& slot) {
        const auto [known, isNew] = m_numbers.try_emplace({typeOf(slot), slot.isList}, m_numbers.size() + 1);
        if (isNew) {
            m_types += fmt::format(fmt::runtime(slot.isList ? m_syntax.listType : m_syntax.type),
                                   known->second, typeOf(slot));
            m_members += fmt::format(fmt::runtime(m_syntax.member), known->second);
        }
        return known->second;
    }

    std::string access(std::string_view place, const ValueSlot& slot) {
        return fmt::format(fmt::runtime(m_syntax.access), place, memberOf(slot));
    }

    std::string bodyOf(const UserAction& action) {
        const std::vector<ValueSlot>& frame = m_plan.frames[action.symbol];
        const auto placeOf = [](uint32_t slot) { return fmt::format("pw_slots[{}]", slot); };
        const auto valueOf = [&](uint32_t slot) { return access(placeOf(slot), frame[slot]); };
        if (action.kind == UserAction::Kind::Code) {
            return locatedCode(m_plan, action.code, action.code.with(valueOf));
        }
        if (action.kind == UserAction::Kind::Clear) {
            return "        " + fmt::format(fmt::runtime(m_syntax.clear), placeOf(action.slot)) + '\n';
        }
        const ValueSlot& slot = frame[action.slot];
        std::string value = "pw_last_text";
        if (!slot.isToken) {
            value = fmt::format(fmt::runtime(action.isShared ? "{}" : m_syntax.moved),
                                access(m_syntax.last, m_plan.frames[action.source][0]));
        }
        return "        " +
               fmt::format(fmt::runtime(slot.isList ? m_syntax.append : "{} = {};"), valueOf(action.slot),
                           value, typeOf(slot)) +
               '\n';
    }

    const ActionPlan& m_plan;
    const ValueSyntax& m_syntax;
    std::map<std::pair<std::string, bool>, size_t> m_numbers;
    std::string m_types;
    std::string m_members;
};

std::string frameTables(const ActionPlan& plan) {
    Cells sizes;
    for (const std::vector<ValueSlot>& frame : plan.frames) {
        sizes.push_back(static_cast<uint32_t>(frame.size()));
    }
    Cells owners;
    for (const UserAction& action : plan.actions) {
        owners.push_back(action.symbol);
    }
    return cArray("uint32_t", "frame_sizes", sizes) + cArray("uint32_t", "owners", owners);
}

} // namespace

std::string cueTables(const ActionPlan& plan) {
    Cells scripts = plan.scripts;
    scripts.resize(std::max(scripts.size(), plan.frames.size()));
    return cArray("uint32_t", "scripts", scripts) + cArray("pw_cell", "action_flags", plan.symbolFlags);
}

TemplateValues cActionValues(const ExportJob& job, const ValueSyntax& syntax) {
    const Compilation& compilation = *job.compilation;
    const SymbolId start = compilation.analysis()->grammar.symbolOfRule[*compilation.grammar.start];
    TemplateValues values = ActionWriter(job.actions, syntax).write(indexOf(start));
    values["cues"] = renderTemplate("c/cues", {{"tables", cueTables(job.actions)}});
    values["frames"] = frameTables(job.actions);
    return values;
}

std::string cLexerCode(const ExportJob& job, const std::string& code) {
    TemplateValues values{{"code", code}};
    for (const QString& hook : {u"init"_qs, u"destroy"_qs, u"default_action"_qs, u"post_filter"_qs}) {
        if (toQString(code).contains(
                QRegularExpression(QStringLiteral(R"(\b%1\s*\([^()]*\)\s*\{)").arg(hook)))) {
            values[hook.toStdString()] = "";
        }
    }
    std::vector<std::string> functions = job.actions.lexerFunctions();
    if (!values.contains(functions[0])) {
        functions[0] = "emit";
    }
    Cells outputs(job.actions.lexerOutputs.size());
    for (size_t rule = 0; const Cells& own : job.actions.lexerCalls()) {
        outputs[rule++] = static_cast<uint32_t>(outputs.size());
        outputs.insert(outputs.end(), own.begin(), own.end());
        outputs.push_back(PW_OUTPUTS_DONE);
    }
    values["outputs"] = cArray("uint32_t", "outputs", outputs);
    for (size_t number = 0; const std::string& function : functions) {
        values["calls"] += fmt::format(
            "    case {}:\n        {}(pw_context, pw_found, pw_text, pw_line, pw_column);\n        break;\n",
            number++, function);
    }
    for (uint32_t token = 0; token < job.tables->view().token_count; ++token) {
        values["terminals"] += fmt::format("{}{{{}, {}}},", token > 0 ? "\n    " : "", token,
                                           cStringLiteral(job.tables->name(token)));
    }
    std::vector<std::string> modes;
    for (const LexerMode& mode : job.compilation->lexer().modes) {
        modes.push_back(mode.name);
    }
    values["modes"] = cStringList(modes);
    return renderTemplate("c/lexer_code", values);
}

} // namespace pw
