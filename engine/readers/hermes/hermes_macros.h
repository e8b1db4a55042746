#pragma once

#include "readers/hermes/hermes_symbols.h"
#include "readers/hermes/hermes_syntax.h"

namespace pw::hermes {

/// Lets a macro that only one dialect has speak for the file's.
void noteDialect(const Item& item, Dialect& dialect);

/// Turns items into elements, and makes the `_gen` rules of the macros among them.
class Macros {
public:
    Macros(Symbols& symbols, bool isOld, Reporter& reporter)
        : m_symbols(symbols), m_isOld(isOld), m_reporter(reporter) {}

    /// Macros are numbered in the order in which they first come here.
    Element elementOf(const Item& item);

private:
    Element symbolOf(const Item& item);
    RuleId expand(const Item& macro);

    Symbols& m_symbols;
    bool m_isOld;
    Reporter& m_reporter;
    std::unordered_map<std::string, RuleId> m_expanded;
    uint32_t m_ruleCount = 0;
};

} // namespace pw::hermes
