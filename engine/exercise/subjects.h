#pragma once

#include "analysis/written_sets.h"
#include "exercise/answer_notation.h"
#include "exercise/marking.h"
#include "teach/textbook_view.h"

#include <set>

// What questions are about, and why it is as it is. No reason names a state by its number, since the student
// may have chosen others.
namespace pw {

/// A grammar's sets and its LL(1) table.
class SetSubject {
public:
    explicit SetSubject(const Grammar& source) : m_written(source), m_notation(m_written.grammar) {}
    SetSubject(const SetSubject&) = delete;
    SetSubject& operator=(const SetSubject&) = delete;

    const LoweredGrammar& grammar() const { return m_written.grammar; }
    const SymbolSets& sets() const { return m_written.sets; }
    const AnswerNotation& notation() const { return m_notation; }

    /// Those that are named, or else all. Throws `Refusal`.
    std::vector<SymbolId> rulesNamed(std::string_view names, Span place) const;
    /// A cell of the LL(1) table.
    std::vector<ProductionId> predicted(SymbolId rule, SymbolId token) const;
    /// Why the production is, or is not, in the token's column.
    QString aboutPrediction(ProductionId production, SymbolId token) const;

private:
    WrittenSets m_written;
    AnswerNotation m_notation;
};

/// The links of a chain of reasons as one sentence.
QString sentenceOf(const std::vector<Remark>& reasons);

inline constexpr uint32_t mostStatesToWrite = 100;

/// The lookaheads of each item. They are empty where items have none.
using ItemSet = std::map<ItemId, std::set<SymbolId>>;

/// A grammar's automaton and table under one LR method.
class LrSubject {
public:
    /// The compilation must be LR.
    explicit LrSubject(std::shared_ptr<const Compilation> compilation);

    const Compilation& compilation() const { return *m_compilation; }
    const LoweredGrammar& grammar() const { return m_view.grammar(); }
    const TextbookView& view() const { return m_view; }
    const AnswerNotation& notation() const { return m_notation; }
    Algorithm method() const { return m_compilation->method.algorithm; }
    QString methodTitle() const;
    bool hasLookaheads() const { return itemsHaveLookaheads(method()); }

    /// A shortest row of symbols that leads there.
    std::vector<SymbolId> pathTo(StateId state) const;
    /// The states on the way of these symbols, from the start. Throws `Refusal`.
    std::vector<StateId> statesAlong(std::string_view path, Span place) const;
    /// `the state after “E +”`.
    QString stateTitle(StateId state) const;
    /// Throws `Refusal` if there are too many to write out.
    void requireFewStates(Span place) const;

    /// In the order in which they are found, each once, with lookaheads only if the method has them.
    std::vector<ShownItem> items(StateId state) const;
    QString itemsText(StateId state, bool kernelOnly, QStringView separator = u"\n") const;

    /// Compares written items with a state's. `subject` names the state in mistakes.
    void markItems(StateId state, const ItemSet& written, const QString& subject, Marker& marker) const;
    /// Why the cell does, or does not, hold a shift, a goto or accept.
    QString aboutMove(StateId state, SymbolId symbol) const;
    QString aboutReduction(StateId state, ProductionId production, SymbolId token) const;

private:
    std::optional<ShownItem> find(StateId state, ItemId item) const;
    /// The items of a state whose dot is before the symbol.
    std::vector<ShownItem> itemsBefore(StateId state, SymbolId symbol) const;
    Mistake missingItem(StateId state, const ShownItem& item, const QString& subject) const;
    QString whyNoItem(StateId state, ItemId item) const;
    QString whyLookahead(StateId state, ItemId item, SymbolId token) const;
    QString whyNoLookahead(ItemId item, SymbolId token) const;
    void markLookaheads(StateId state, const ShownItem& item, const std::set<SymbolId>& written,
                        const QString& subject, Marker& marker) const;
    SymbolId leftOf(ItemId item) const {
        return grammar().productions[grammar().items[item].production].left;
    }

    std::shared_ptr<const Compilation> m_compilation;
    TextbookView m_view;
    AnswerNotation m_notation;
    /// For each state, those with a transition to it. The first is on a shortest path.
    IdVector<StateId, std::vector<StateId>> m_sources;
};

} // namespace pw
