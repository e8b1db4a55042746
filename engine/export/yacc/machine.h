#pragma once

#include "export/yacc/symbol_table.h"

namespace pw {
class Tables;
}

namespace pw::yacc {

/// The LR tables in Bison's numbering, with its choice of where a token is read. Actions are numbered as in
/// runtime/tables.h, but the end of the input is shifted before it is accepted.
struct Machine {
    struct State {
        /// The symbol that leads here.
        SymbolKind symbol{};
        /// Tokens and actions by turns. A state with none takes its default without reading a token.
        std::vector<uint32_t> actions;
        uint32_t usual = 0;
        /// Nonterminals and states by turns, but for those that are the nonterminal's usual one.
        std::vector<uint32_t> gotos;
    };

    struct Rule {
        ProductionId production;
        SymbolKind left;
        uint32_t length;
        uint32_t usualGoto;
    };

    std::vector<State> states;
    /// Those that are of use. The first accepts.
    std::vector<Rule> rules;

    uint32_t stateCount() const { return static_cast<uint32_t>(states.size()); }
};

Machine machineOf(const Source& source, const Settings& settings, const SymbolTable& symbols,
                  const Tables& tables);

struct PackedMachine {
    std::vector<uint32_t> cells;
    std::vector<uint32_t> states;
    std::vector<uint32_t> productions;
};

/// In the layout of runtime/tables.h. Throws `Cancelled`.
PackedMachine pack(const Machine& machine, uint32_t symbolCount, const Cancellation& cancellation);

} // namespace pw::yacc
