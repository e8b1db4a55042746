#pragma once

#include "export/yacc/machine.h"
#include "export/yacc/rule_code.h"

namespace pw::yacc {

/// The part of `yyparse` that depends on the grammar, in the macros of templates/yacc/parser.mustache.
struct StateCode {
    /// The cases of a switch on the number of a rule.
    std::string dispatch;
    /// Labelled reductions, gotos and states.
    std::string blocks;
};

StateCode stateCodeOf(const Source& source, const Settings& settings, const SymbolTable& symbols,
                      const Machine& machine, const RuleCode& code);

} // namespace pw::yacc
