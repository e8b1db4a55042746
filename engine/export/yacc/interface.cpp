#include "export/yacc/interface.h"

#include "export/direct/c_text.h"

namespace pw::yacc {
namespace {

class InterfaceWriter {
public:
    InterfaceWriter(const Source& source, const Settings& settings, const SymbolTable& symbols,
                    const RuleCode& code)
        : m_source(source), m_settings(settings), m_symbols(symbols), m_code(code),
          m_isPure(settings.is("api.pure")), m_hasLocations(settings.is("locations") || code.usesLocations) {}

    TemplateValues write() {
        addFlags();
        addNames();
        addHostCode();
        addEnumerations();
        addValueType();
        addCalls();
        return std::move(m_values);
    }

private:
    /// Only if it is not empty, so that a section can ask for it.
    void offer(const std::string& name, const std::string& text) {
        if (!text.empty()) {
            m_values[name] = text;
        }
    }

    void addFlags() {
        const std::string& messages = m_settings["parse.error"];
        for (const auto& [name, holds] : std::initializer_list<std::pair<const char*, bool>>{
                 {"pure", m_isPure},
                 {"locations", m_hasLocations},
                 {"lac", m_settings["parse.lac"] == "full"},
                 {"hasContext", messages != "simple"},
                 {"verbose", messages == "verbose"},
                 {"composes", messages == "verbose" || messages == "detailed"},
                 {"custom", messages == "custom"},
                 {"quotes", !m_settings.unquotesNames()},
                 {"alwaysNames", messages != "simple" || m_settings.is("token-table")},
                 {"hasApiPrefix", m_settings["api.prefix"] != "yy"}}) {
            offer(name, holds ? "yes" : "");
        }
        m_values["purity"] = m_settings["api.pure"] == "full" ? "2" : m_isPure ? "1" : "0";
        m_values["debugs"] = m_settings.is("parse.trace") ? "1" : "0";
        offer("headerInclude", m_settings["api.header.include"]);
        offer("locationType", m_settings["api.location.type"]);
    }

    void addNames() {
        const std::string& namePrefix = m_settings["name-prefix"];
        const std::string prefix = m_values["p"] = namePrefix.empty() ? m_settings["api.prefix"] : namePrefix;
        const std::string capitals = m_values["P"] = m_settings.macroPrefix();
        m_values["typePrefix"] = m_settings["api.prefix"];
        std::string guard = underscored(fmt::format("YY_{}_{}_INCLUDED", prefix, m_settings.headerName));
        std::ranges::transform(guard, guard.begin(), upperCase);
        m_values["guard"] = guard;

        std::string& renames = m_values["renames"];
        const auto rename = [&](std::string_view from, const std::string& to, std::string_view name,
                                bool applies) {
            renames += from != to && applies ? fmt::format("#define {0}{2} {1}{2}\n", from, to, name) : "";
        };
        rename("YY", capitals, "STYPE", true);
        rename("YY", capitals, "LTYPE", m_hasLocations);
        for (const char* name : {"parse", "lex", "error", "debug", "nerrs"}) {
            rename("yy", prefix, name, true);
        }
        rename("yy", prefix, "lval", !m_isPure);
        rename("yy", prefix, "char", !m_isPure);
        rename("yy", prefix, "lloc", !m_isPure && m_hasLocations);
    }

    void addHostCode() {
        for (const auto& [place, pieces] : m_settings.code) {
            for (const Span span : pieces) {
                m_values[place] += placedCode(m_source, m_settings, span, m_source.text(span));
            }
        }
        if (const Span epilogue = m_source.host.epilogue; epilogue.size() > 0) {
            m_values["epilogue"] = placedCode(m_source, m_settings, epilogue, m_source.text(epilogue));
        }
        m_values["initialAction"] = m_code.initialAction;
        m_values["destructors"] = m_code.destructors;
        m_values["printers"] = m_code.printers;
    }

    void addEnumerations() {
        std::vector<std::string> entries;
        for (const auto& [name, code] : m_symbols.tokenEnumerators()) {
            entries.push_back(fmt::format("{} = {}", name, code));
            m_values["tokenMacros"] +=
                m_settings.is("yacc") ? fmt::format("#define {} {}\n", name, code) : "";
        }
        m_values["tokens"] = fmt::format("{}", fmt::join(entries, ",\n    "));
        m_values["empty"] = m_symbols.tokenEnumerators().front().first;
        m_values["undefinedCode"] = std::to_string(m_symbols[SymbolKind::Undefined].code);
        m_values["s"] = m_settings["api.symbol.prefix"];
        for (const SymbolKind kind : m_symbols.all().ids()) {
            m_values["symbols"] +=
                fmt::format(",\n    {} = {}", m_symbols.symbolEnumerator(kind), indexOf(kind));
        }
    }

    void addValueType() {
        const std::string& type = m_settings["api.value.type"];
        if (type.starts_with('{')) {
            m_values["valueType"] = trimmed(std::string_view(type).substr(1, type.size() - 2));
        } else if (!type.empty()) {
            const std::string& name = m_settings["api.value.union.name"];
            m_values["unionName"] = name.empty() ? m_settings.macroPrefix() + "STYPE" : name;
        } else if (!m_code.usesTags) {
            m_values["valueType"] = "int";
        }
        for (const SymbolKind kind : m_symbols.all().ids()) {
            if (m_settings.tagsAreTypes() && !m_symbols[kind].tag.empty()) {
                m_values["union"] +=
                    fmt::format("    {} {};\n", m_symbols[kind].tag, m_symbols.memberName(kind));
            }
        }
        // A union needs a member.
        m_values.try_emplace("union", "    char pw_nothing;\n");
    }

    void addCalls() {
        std::vector<std::string> declarations;
        std::string& errorArguments = m_values["errorArguments"];
        if (m_hasLocations &&
            (m_settings["api.pure"] == "full" || (m_isPure && !m_settings.parseParameters.empty()))) {
            errorArguments = "&yylloc, ";
        }
        for (const Parameter& parameter : m_settings.parseParameters) {
            declarations.emplace_back(trimmed(parameter.declaration));
            errorArguments += parameter.name + ", ";
            m_values["moreParameters"] += ", " + declarations.back();
            m_values["moreArguments"] += ", " + parameter.name;
            m_values["useParameters"] += fmt::format("    (void){};\n", parameter.name);
        }
        m_values["parameters"] =
            declarations.empty() ? "void" : fmt::format("{}", fmt::join(declarations, ", "));

        std::vector<std::string> arguments;
        if (m_isPure) {
            arguments.emplace_back(m_hasLocations ? "&yylval, &yylloc" : "&yylval");
        }
        for (const Parameter& parameter : m_settings.lexParameters) {
            arguments.push_back(parameter.name);
        }
        m_values["lexArguments"] = fmt::format("{}", fmt::join(arguments, ", "));
    }

    const Source& m_source;
    const Settings& m_settings;
    const SymbolTable& m_symbols;
    const RuleCode& m_code;
    const bool m_isPure;
    const bool m_hasLocations;
    TemplateValues m_values;
};

} // namespace

TemplateValues interfaceValues(const Source& source, const Settings& settings, const SymbolTable& symbols,
                               const RuleCode& code) {
    return InterfaceWriter(source, settings, symbols, code).write();
}

} // namespace pw::yacc
