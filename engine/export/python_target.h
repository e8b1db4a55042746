#pragma once

#include "export/rex_class.h"

namespace pw {

std::vector<SourceFile> generatePython(const ExportJob& job);
Recipe pythonRecipe(const Export& exported);

namespace python {

/// What every module exports, between blanks.
inline constexpr std::string_view moduleExports =
    "Fold Handler Items Node ParseError Place Token TokenKind Tree Value Visit parse parse_file recognize "
    "stream tokenize walk";

/// The statements that set up the user's code, and REx's class.
struct UserPart {
    std::string statements;
    /// What they need of the runtime.
    std::vector<std::string> files;
    /// What they add to the module.
    std::vector<std::string> exports;
};

/// The parsers of the others must be `PARSER_1` and so on.
UserPart userPartOf(const ExportJob& job, const std::vector<OtherStart>& others);

} // namespace python
} // namespace pw
