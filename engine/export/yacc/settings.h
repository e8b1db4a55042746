#pragma once

#include "export/yacc/source.h"

namespace pw::yacc {

struct Parameter {
    std::string declaration;
    std::string name;
};

/// What the directives and `%define` variables ask for.
struct Settings {
    /// By today's names, with Bison's defaults. Directives that stand for one value count too, without their
    /// percent sign. A flag is `true` or `false`, and the value type keeps its braces.
    std::map<std::string, std::string, std::less<>> values;
    /// Host code by its place: `top`, `requires`, `provides` and `code`; `early` and `late` for prologues
    /// before and after `%union`; `union` and `initial-action`. Braces are kept only around the last.
    std::map<std::string, std::vector<Span>> code;
    std::vector<Parameter> parseParameters;
    std::vector<Parameter> lexParameters;
    std::string sourceName;
    std::string headerName;

    const std::string& operator[](std::string_view name) const { return values.find(name)->second; }
    bool is(std::string_view flag) const { return (*this)[flag] != "false"; }
    /// Whether a symbol's tag is a type, and not the name of a member.
    bool tagsAreTypes() const { return (*this)["api.value.type"] == "union"; }
    /// Whether `yysymbol_name` gives aliases without their quotes.
    bool unquotesNames() const { return isAmong((*this)["parse.error"], {"detailed", "custom"}); }
    /// What stands for the YY of YYSTYPE in the header.
    std::string macroPrefix() const;
};

/// `given` overrides the file, as Bison's options do. Reports each directive that cannot be honoured.
Settings settingsOf(const Source& source, const std::string& stem,
                    const std::vector<std::pair<std::string, std::string>>& given);

} // namespace pw::yacc
