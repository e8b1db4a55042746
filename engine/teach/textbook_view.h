#pragma once

#include "pipeline/compilation.h"

namespace pw {

/// The same grammar under another algorithm, with one token of lookahead and the textbook's look, whatever
/// its format. Throws `Cancelled`.
std::shared_ptr<const Compilation> compileAsTextbook(const Compilation& compilation, Algorithm algorithm,
                                                     const Cancellation& cancellation = {});

/// The order of a table's columns. With the textbook's look, the end of input comes last.
std::vector<SymbolId> tokenColumns(const LoweredGrammar& grammar);
/// Its place among those.
uint32_t tokenColumn(const LoweredGrammar& grammar, SymbolId token);
/// All but the added start symbol.
std::vector<SymbolId> nonterminalColumns(const LoweredGrammar& grammar);
/// Of ACTION and GOTO: the tokens, then the nonterminals.
std::vector<SymbolId> lrTableColumns(const LoweredGrammar& grammar);
/// The members of a set, in the order of `tokenColumns`.
std::vector<SymbolId> tokensIn(const LoweredGrammar& grammar, Bits set);
/// Their names, with a separator between them.
std::string joinedNames(const LoweredGrammar& grammar, const std::vector<SymbolId>& symbols,
                        std::string_view separator);

/// One entry of a cell of the action and goto table.
struct TableEntry {
    enum class Kind : uint8_t { Shift, Reduce, Accept, Goto };

    Kind kind;
    /// Of the state or the production; 0 for `Accept`.
    uint32_t number = 0;

    /// `s5`, `r2`, `acc` or `3`.
    std::string text() const;
    auto operator<=>(const TableEntry&) const = default;
};

struct ShownItem {
    ItemId item;
    bool isKernel;
    std::vector<SymbolId> lookahead;
};

/// An LR automaton as it is shown. A state's number is its `StateId` and a production's its `ProductionId`,
/// here and everywhere else. With `Grammar::hasTextbookLook` the pipeline has already numbered the states as
/// the Dragon book does, and `LoweredGrammar` words production 0 as `S' → S` and the end of input as `$`.
/// Without it, the numbers and names are Bison's. The analysis must outlive the view.
class TextbookView {
public:
    explicit TextbookView(const LrAnalysis& lr) : m_lr(lr) {}

    const LoweredGrammar& grammar() const { return m_lr.grammar; }
    /// With the textbook's look, the state after `$` is left out. It has the last number.
    uint32_t stateCount() const;
    IdRange<StateId> states() const { return {0, stateCount()}; }

    /// The kernel, then the closure in the order in which it is found by hand.
    std::vector<ShownItem> items(StateId state) const;
    /// The same, with the automaton's own sets.
    std::vector<ItemWithLookahead> closure(StateId state) const;
    /// `C → c • C`, or with its lookahead `C → c • C, c/d`.
    std::string itemText(const ShownItem& item, bool withLookahead) const;
    /// To shown states, in the order in which their symbols follow a dot in `items`. Precedence removes none
    /// but those to states that it cuts off.
    std::vector<Transition> transitions(StateId state) const;

    /// What precedence leaves of a cell: nothing for an error, several for a conflict, the shift first.
    std::vector<TableEntry> entries(StateId state, SymbolId symbol) const;
    /// The entries' texts: `s6/r5`.
    std::string cellText(StateId state, SymbolId symbol) const;

private:
    const LrAnalysis& m_lr;
};

/// Whether a book writes lookaheads in this algorithm's items. It does not under LR(0) and SLR.
constexpr bool itemsHaveLookaheads(Algorithm algorithm) {
    return algorithm != Algorithm::Lr0 && algorithm != Algorithm::Slr;
}

} // namespace pw
