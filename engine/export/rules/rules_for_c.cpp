#include "export/naming.h"
#include "export/rules/rules_export.h"

#define FMT_HEADER_ONLY
#include <fmt/format.h>

#include <map>

// The interfaces that C and C++ call rules through.
namespace pw {
namespace {

using fold::Type;
using enum Type::Base;

const std::string& keywords() {
    static const std::string all = std::string(cppKeywords) + "rules values runtime hold m_machine ";
    return all;
}

/// Of the parser's own interface, and of the rules'.
constexpr std::string_view takenInC =
    "text token token_kind error token_name result parse recognize tokenize parse_concrete parse_tokens "
    "handler stream free "
    "is_accepted has_tree "
    "error_count error_at token_count token_at to_term to_json kind key node root child labelled_child label "
    "value folder fold "
    "start_value evaluate rewrite rules open_rules close_rules rules_error release";
constexpr std::string_view takenInCpp = "TokenKind Token Error Key Work Node Result Handler Fold Owned Rules "
                                        "RuleError Held Hold Machine";

/// How one language writes a type, turns a value into `pw_bits`, and turns those back.
struct Spelling {
    std::string type;
    std::string parameter;
    std::string toBits;
    std::string fromBits;
};

Spelling plainSpelling(Type type, const std::string& integers) {
    switch (type.base) {
    case Unit:
        return {"void"};
    case Bool:
        return {"bool", "bool", "{}", "values[0] != 0"};
    case Int:
        return {integers + "int64_t", integers + "int64_t", "(pw_bits){}", "(int64_t)values[0]"};
    case Float:
        return {"double", "double", "pw_bits_of_real({})", "pw_real(values[0])"};
    default:
        return {integers + "uint64_t", integers + "uint64_t", "{}", "values[0]"};
    }
}

class InterfaceWriter {
public:
    InterfaceWriter(const RulesExport& rules, TemplateValues& values, bool isCpp)
        : m_program(rules.program()), m_values(values), m_isCpp(isCpp),
          m_prefix(isCpp ? "" : values["p"] + '_'),
          m_names(isCpp ? std::string(keywords()).append(takenInCpp) : std::string(takenInC)) {
        for (const Type type : rules.heldTypes()) {
            const std::string name = m_held[type] = m_prefix + m_names.claim(hostNameOf(type, m_program));
            values["heldTypes"] +=
                fmt::format(fmt::runtime(isCpp ? "/// {1}\nusing {0} = Held<struct {0}Tag>;\n"
                                               : "/* {1} */\ntypedef struct {0} {{ uint64_t held; }} {0};\n"),
                            name, nameOf(type, m_program.dataTypes));
        }
    }

    void add(const RulesEntry& entry) {
        const fold::Function& function = m_program.functions[entry.function];
        NameScope locals(keywords());
        std::vector<std::string> parameters(m_isCpp ? 0 : 1, m_prefix + "rules* rules");
        std::string bits;
        std::string taken;
        size_t slot = 0;
        for (const auto& [written, type] : function.parameters) {
            const std::string name = locals.claim(identifierOf(written));
            const Spelling spelling = spellingOf(type);
            parameters.push_back(spelling.parameter + ' ' + name);
            bits += fmt::format(fmt::runtime(spelling.toBits), name) + ", ";
            const char* taking = type == fold::textType    ? "pw_given_text(fold, values + {})"
                                 : type.isCounted()        ? "pw_given_value(values[{}])"
                                 : type == fold::floatType ? "pw_float(fold, pw_real(values[{}]))"
                                                           : "values[{}]";
            taken += ", " + fmt::format(fmt::runtime(taking), slot);
            slot += type == fold::textType ? 2 : 1;
        }
        const Spelling result = spellingOf(function.result);
        const std::string head = fmt::format("{}{}({})", m_prefix, m_names.claim(identifierOf(entry.name)),
                                             fmt::join(parameters, ", "));
        m_values["prototypes"] += fmt::format("{}{} {};\n", m_isCpp ? "    " : "", result.type, head);
        m_values["definitions"] += fmt::format(
            "static void pw_job_{0}(pw_fold* fold, pw_bits* values) {{\n    values[0] = {1}(fold{2});\n}}\n\n"
            "{3} {4}{5} {{\n    pw_bits values[] = {{{6}0}};\n    {7}pw_job_{0}, values, {8});\n{9}}}\n\n",
            entry.function, cFunctionName(m_program, entry.function), taken, result.type,
            m_isCpp ? "Rules::" : "", head, bits,
            m_isCpp ? "m_machine->call(" : "pw_call_rules(&rules->session, ",
            function.result.isCounted() ? "PW_EMPTY" : "0",
            result.fromBits.empty() ? "" : fmt::format("    return {};\n", result.fromBits));
    }

private:
    Spelling spellingOf(Type type) const {
        if (type == fold::textType && m_isCpp) {
            return {"std::string", "std::string_view", "(uintptr_t){0}.data(), {0}.size()",
                    "m_machine->take(values[0])"};
        }
        if (type == fold::textType) {
            return {m_prefix + "text", m_prefix + "text", "(uintptr_t){0}.data, {0}.size",
                    "pw_kept_text(rules, values[0])"};
        }
        if (!type.isCounted()) {
            return plainSpelling(type, m_isCpp ? "std::" : "");
        }
        const std::string& name = m_held.at(type);
        return m_isCpp ? Spelling{name, "const " + name + '&', "m_machine->own({}.m_hold)",
                                  "{hold(m_machine, values[0])}"}
                       : Spelling{name, name, "{}.held", '(' + name + "){values[0]}"};
    }

    const fold::Program& m_program;
    TemplateValues& m_values;
    bool m_isCpp;
    std::string m_prefix;
    NameScope m_names;
    std::map<Type, std::string> m_held;
};

void addRules(const RulesExport& rules, TemplateValues& values, bool isCpp) {
    if (rules.isEmpty()) {
        return;
    }
    TemplateValues own{{"p", values["p"]}};
    for (const auto& [section, shows] : {std::pair{"passes", rewritesTrees(rules.job())},
                                         {"functions", !rules.entries().empty()},
                                         {"alone", !rules.job().compilation}}) {
        if (shows) {
            own[section] = "";
        }
    }
    InterfaceWriter writer(rules, own, isCpp);
    for (const RulesEntry& entry : rules.entries()) {
        writer.add(entry);
    }
    values["rulesHeader"] = renderTemplate(isCpp ? "rules/cpp_header" : "rules/c_header", own);
    values["rulesSource"] = renderTemplate(isCpp ? "rules/cpp_source" : "rules/c_source", own);
}

} // namespace

void addRulesForC(const RulesExport& rules, TemplateValues& values) {
    addRules(rules, values, false);
}

void addRulesForCpp(const RulesExport& rules, TemplateValues& values) {
    addRules(rules, values, true);
}

} // namespace pw
