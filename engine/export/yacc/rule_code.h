#pragma once

#include "export/yacc/symbol_table.h"

namespace pw::yacc {

/// The grammar's code that has `$` and `@` in it, as plain C.
struct RuleCode {
    /// Of the productions that have one.
    std::map<ProductionId, std::string> actions;
    std::string initialAction;
    /// The cases of a switch on a symbol's kind.
    std::string destructors;
    std::string printers;
    bool usesLocations = false;
    bool usesTags = false;
};

/// Reports each reference that Bison would refuse. Tells `symbols` which values are used.
RuleCode translateRuleCode(const Source& source, const Settings& settings, SymbolTable& symbols);

/// `text` on lines of its own, which a compiler takes for those of `span` in the grammar.
std::string placedCode(const Source& source, const Settings& settings, Span span, std::string_view text);

} // namespace pw::yacc
