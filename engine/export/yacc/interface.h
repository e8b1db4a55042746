#pragma once

#include "export/templates.h"
#include "export/yacc/rule_code.h"

namespace pw::yacc {

/// For the templates: what a project's own code sees of the parser, and that code itself.
TemplateValues interfaceValues(const Source& source, const Settings& settings, const SymbolTable& symbols,
                               const RuleCode& code);

} // namespace pw::yacc
