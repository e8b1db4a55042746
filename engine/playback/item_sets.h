#pragma once

#include "base/interner.h"
#include "playback/grammar_words.h"

#include <QCoreApplication>

#include <map>

namespace pw::play {

class ItemText {
    Q_DECLARE_TR_FUNCTIONS(ItemText)
};

/// The canonical collection of sets of items, in a sheet with a row for each item and in a picture.
class ItemSets {
public:
    /// Each has the columns of the one before it, and one more.
    enum class Columns : uint8_t { Items, Lookaheads, LalrNumbers };

    static constexpr uint32_t itemColumn = 1;
    static constexpr uint32_t lookaheadColumn = 2;
    static constexpr uint32_t lalrColumn = 4;

    struct Goto {
        SymbolId symbol;
        /// The positions of the items whose dots move, in the order of the target's kernel.
        std::vector<uint32_t> items;
        uint32_t target = 0;
        PicturePart edge{};
    };

    struct ItemSet {
        std::string name;
        uint32_t firstRow;
        std::vector<ItemId> items;
        /// A row for each item.
        BitMatrix lookaheads;
        /// Where the items of each nonterminal that closure has added begin.
        std::map<SymbolId, uint32_t> expansions;
        std::vector<Goto> gotos;
        /// States, and positions among their gotos.
        std::vector<std::pair<uint32_t, size_t>> arrivals;
    };

    /// The script must be new, and outlive it.
    ItemSets(const Analysis& analysis, Script& script, Columns columns);

    /// From now on each closure and goto is a step. What was built before is given in the first step.
    void beginTelling() { m_isTold = true; }
    void build(bool hasLookaheads);
    void close(uint32_t state, bool hasLookaheads);

    uint32_t count() const { return static_cast<uint32_t>(m_states.size()); }
    ItemSet& operator[](uint32_t state) { return m_states[state]; }
    QString nameOf(uint32_t state) const { return toQString(m_states[state].name); }
    /// A book's `S' → S •` is complete: it never shifts the end of the input.
    SymbolId nextOf(ItemId item) const;

    bool wouldGain(uint32_t state, uint32_t item, Bits tokens) const;
    /// Adds lookaheads to an item, and returns those that are new.
    std::vector<SymbolId> give(uint32_t state, uint32_t item, Bits tokens);
    void giveEndOfInput() { give(0, 0, m_sets.first[indexOf(symbolOf(endOfInput))]); }

    /// Gives it a new edge, and writes its target.
    void draw(uint32_t state, Goto& one);
    void writeTarget(uint32_t state, const Goto& one);

private:
    void addState();
    /// To the newest state.
    void addItem(ItemId item);
    /// What follows the nonterminal after an item's dot.
    std::span<const Item> restOf(ItemId item) const;
    /// Returns whether that added items or lookaheads.
    bool expand(uint32_t state, uint32_t item, SymbolId next, bool hasLookaheads);
    QString closureReason(uint32_t state, ItemId item, bool isNew, const std::vector<SymbolId>& added) const;
    /// In the order in which their symbols first follow a dot.
    std::vector<Goto> gotosOf(uint32_t state) const;
    void follow(uint32_t state, Goto one, bool hasLookaheads);
    void tellGoto(uint32_t state, const Goto& one, bool isNew);

    const LoweredGrammar& m_grammar;
    const SymbolSets& m_sets;
    GrammarWords m_words;
    Script& m_script;
    bool m_isTold = false;
    uint32_t m_gotoColumn;
    uint32_t m_rowCount = 0;
    std::vector<ItemSet> m_states;
    Interner<uint64_t> m_kernels;
};

} // namespace pw::play
