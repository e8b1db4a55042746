#include "export/yacc/settings.h"

#include "diagnostics/export_problems_yacc.h"
#include "readers/common/host_code.h"

#include <array>

namespace pw::yacc {
namespace {

struct Variable {
    std::string_view name;
    std::string_view usual;
    /// Between commas. Empty if any value will do.
    std::string_view choices;
};

constexpr std::string_view flag = "true, false";

constexpr auto variables = std::to_array<Variable>({
    {"api.header.include", "", ""},
    {"api.location.type", "", ""},
    {"api.prefix", "yy", ""},
    {"api.pure", "false", "true, full, false"},
    {"api.push-pull", "pull", "pull"},
    {"api.symbol.prefix", "YYSYMBOL_", ""},
    {"api.token.prefix", "", ""},
    {"api.token.raw", "false", flag},
    {"api.value.type", "", "union, union-directive, {…}"},
    {"api.value.union.name", "", ""},
    {"file-prefix", "", ""},
    {"header", "", ""},
    {"language", "c", "c"},
    {"locations", "false", flag},
    {"lr.default-reduction", "", "most, consistent, accepting"},
    {"name-prefix", "", ""},
    {"no-lines", "false", flag},
    {"output", "", ""},
    {"parse.error", "simple", "simple, verbose, detailed, custom"},
    {"parse.lac", "none", "none, full"},
    {"parse.trace", "false", flag},
    {"skeleton", "yacc.c", "yacc.c"},
    {"yacc", "false", flag},
    // These change nothing that a program can observe.
    {"parse.assert", "false", flag},
    {"parse.lac.es-capacity-initial", "", ""},
    {"parse.lac.memory-trace", "", ""},
    {"token-table", "false", flag},
    {"verbose", "false", flag},
});

std::string todaysName(const std::string& name) {
    static const std::map<std::string_view, std::string_view> renamed{
        {"api.tokens.prefix", "api.token.prefix"},
        {"debug", "parse.trace"},
        {"defines", "header"},
        {"lr.default-reductions", "lr.default-reduction"},
        {"pure-parser", "api.pure"},
        {"stype", "api.value.type"},
    };
    const auto found = renamed.find(name);
    return found == renamed.end() ? name : std::string(found->second);
}

bool isPastBison38(std::string_view version) {
    Cursor cursor(version, 0);
    std::array<uint32_t, 3> parts{};
    for (uint32_t& part : parts) {
        part = takeNumber(cursor).value_or(0);
        cursor.accept(".");
    }
    return parts > std::array<uint32_t, 3>{3, 8, 2};
}

/// `.ypp` gives `.cpp` or `.hpp`.
std::string endingFor(std::string_view path, char from, char to) {
    const size_t dot = path.find_last_of("./");
    if (dot == std::string_view::npos || !path.substr(dot).starts_with(std::string{'.', from})) {
        return {'.', to};
    }
    std::string ending(path.substr(dot));
    std::ranges::replace(ending, from, to);
    return ending;
}

class SettingsReader {
public:
    explicit SettingsReader(const Source& source) : m_source(source) {
        for (const Variable& variable : variables) {
            m_settings.values.emplace(variable.name, variable.usual);
        }
    }

    Settings read(const std::string& stem, const std::vector<std::pair<std::string, std::string>>& given) {
        for (const Directive& directive : m_source.host.directives) {
            if (!readCode(directive)) {
                readSetting(directive);
            }
        }
        for (const auto& [name, value] : given) {
            set(name, value, {"--set " + name, {}});
        }
        refuseClashes();
        nameFiles(stem);
        if (std::string& where = m_settings.values["lr.default-reduction"]; where.empty()) {
            where = m_source.compilation.method.algorithm == Algorithm::CanonicalLr ? "accepting" : "most";
        }
        return std::move(m_settings);
    }

private:
    struct Origin {
        std::string title;
        Span span;
    };

    bool readCode(const Directive& directive) {
        const Span inside{directive.value.begin + 1, directive.value.end - 1};
        if (directive.name == "%{") {
            m_settings.code[m_settings.code.contains("union") ? "late" : "early"].push_back(
                {inside.begin + 1, inside.end - 1});
        } else if (directive.name == "%code" &&
                   isAmong(directive.word, {"", "top", "requires", "provides"})) {
            m_settings.code[directive.word.empty() ? "code" : directive.word].push_back(inside);
        } else if (directive.name == "%union") {
            m_settings.code["union"].push_back(inside);
            set("api.value.type", "union-directive", {directive.name, directive.span});
            if (!directive.word.empty()) {
                set("api.value.union.name", directive.word, {directive.name, directive.span});
            }
        } else if (directive.name == "%initial-action") {
            m_settings.code["initial-action"].push_back(directive.value);
        } else if (directive.name.ends_with("param")) {
            addParameter(directive, inside);
        } else {
            return false;
        }
        return true;
    }

    void addParameter(const Directive& directive, Span inside) {
        Parameter parameter;
        int depth = 0;
        for (Cursor cursor = m_source.cursorIn(inside); !cursor.atEnd();) {
            const HostLexeme lexeme = takeHostLexeme(cursor);
            const bool isGap =
                lexeme.kind == HostLexeme::Kind::Space || lexeme.kind == HostLexeme::Kind::Comment;
            parameter.declaration += isGap ? " " : lexeme.text;
            depth += static_cast<int>(lexeme.text == "[") - static_cast<int>(lexeme.text == "]");
            if (lexeme.kind == HostLexeme::Kind::Name && depth == 0) {
                parameter.name = lexeme.text;
            }
        }
        if (parameter.name.empty()) {
            m_source.problems.report(problems::yaccParameterWithoutName, directive.value);
        }
        if (directive.name != "%lex-param") {
            m_settings.parseParameters.push_back(parameter);
        }
        if (directive.name != "%parse-param") {
            m_settings.lexParameters.push_back(parameter);
        }
    }

    void readSetting(const Directive& directive) {
        const Origin origin{directive.name + (directive.word.empty() ? "" : " ") + directive.word,
                            {directive.span.begin, std::max(directive.span.end, directive.value.end)}};
        const std::string name = directive.name == "%define" ? directive.word : directive.name.substr(1);
        std::string value(m_source.text(directive.value));
        if (value.starts_with('"') || (value.starts_with('{') && todaysName(name) != "api.value.type")) {
            value = m_source.inner(directive.value);
        }
        if (name == "error-verbose") {
            set("parse.error", "verbose", origin);
        } else if (name == "fixed-output-files") {
            set("output", "y.tab.c", origin);
        } else if (name == "start") {
            m_source.problems.report(problems::yaccHasOneStart, directive.value);
        } else if (name == "require") {
            if (isPastBison38(value)) {
                m_source.problems.report(problems::yaccLacks, origin.span, {"%require \"" + value + '"'});
            }
        } else if (name != "lr.type" && !name.starts_with("lr.keep-unreachable-state")) {
            // Those two are already in the automaton.
            set(name, name == "language" ? asciiLowerCase(value) : value, origin);
        }
    }

    void set(const std::string& written, std::string value, const Origin& origin) {
        const std::string name = todaysName(written);
        const auto* variable = std::ranges::find(variables, name, &Variable::name);
        if (variable == variables.end()) {
            m_source.problems.report(problems::yaccLacks, origin.span, {origin.title});
            return;
        }
        const std::string choices(variable->choices);
        value = value.empty() && choices.starts_with("true") ? "true" : value;
        const std::string form = value.starts_with('{') && value.ends_with('}') ? "{…}" : value;
        if (!choices.empty() && (", " + choices + ',').find(", " + form + ',') == std::string::npos) {
            m_source.problems.report(problems::yaccBadValue, origin.span,
                                     {'"' + excerpt(value) + '"', origin.title, choices});
            return;
        }
        const auto [earlier, isNew] = m_origins.try_emplace(name, origin);
        const bool isInFile = origin.span.size() > 0;
        if (!isNew && isInFile && !value.empty() && !m_settings[name].empty() && m_settings[name] != value) {
            m_source.problems.report(
                problems::yaccSettingsClash, origin.span,
                {origin.title + ' ' + value, earlier->second.title + ' ' + m_settings[name]});
        }
        earlier->second = origin;
        if (isNew || !value.empty()) {
            m_settings.values[name] = value;
        }
    }

    void refuseClashes() {
        if (m_origins.contains("name-prefix") && m_origins.contains("api.prefix")) {
            m_source.problems.report(problems::yaccSettingsClash, m_origins["name-prefix"].span,
                                     {m_origins["name-prefix"].title, m_origins["api.prefix"].title});
        }
        for (const Token& token : m_source.grammar.tokens) {
            if (m_settings.is("api.token.raw") && token.name.starts_with('\'')) {
                m_source.problems.report(problems::yaccSettingsClash, token.span,
                                         {token.name, m_origins["api.token.raw"].title});
            }
        }
    }

    void nameFiles(const std::string& stem) {
        for (const char* name : {"output", "header", "file-prefix"}) {
            const std::string& path = m_settings[name];
            const auto isOdd = [](char c) {
                return static_cast<unsigned char>(c) < ' ' || isOneOf(c, "\\:");
            };
            if (path.starts_with('/') || ('/' + path + '/').find("/../") != std::string::npos ||
                std::ranges::any_of(path, isOdd)) {
                m_source.problems.report(problems::yaccFileOutsideFolder, m_origins[name].span,
                                         {excerpt(path)});
            }
        }
        std::string prefix = m_settings["file-prefix"];
        prefix = !prefix.empty() ? prefix : m_settings.is("yacc") ? "y" : stem;
        std::string& name = m_settings.sourceName = m_settings["output"];
        if (name.empty()) {
            name = prefix + ".tab" + endingFor(m_source.compilation.sources.fileName(0), 'y', 'c');
        }
        const size_t dot = name.find_last_of("./");
        m_settings.headerName = m_settings["header"];
        if (m_settings.headerName.empty()) {
            m_settings.headerName =
                (dot != std::string::npos && name[dot] == '.' ? name.substr(0, dot) : name) +
                endingFor(name, 'c', 'h');
        }
        if (m_settings.headerName == name) {
            m_source.problems.report(problems::yaccSettingsClash, m_origins["header"].span,
                                     {"%header " + name, "%output " + name});
        }
    }

    const Source& m_source;
    Settings m_settings;
    std::map<std::string, Origin> m_origins;
};

} // namespace

std::string Settings::macroPrefix() const {
    std::string prefix = (*this)["api.prefix"];
    std::ranges::transform(prefix, prefix.begin(), upperCase);
    return prefix;
}

Settings settingsOf(const Source& source, const std::string& stem,
                    const std::vector<std::pair<std::string, std::string>>& given) {
    return SettingsReader(source).read(stem, given);
}

} // namespace pw::yacc
