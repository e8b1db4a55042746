#pragma once

#include "analysis/lowered_grammar.h"

#include <QString>

#include <map>

namespace pw {

/// The lines that are not blank, without blanks around them, and with plain primes and blanks.
std::vector<std::string> answerLines(std::string_view answer);

// Each `take` skips blanks, and moves the text past what it finds. If it finds nothing, only blanks are gone.

/// The first of them that the text begins with, in any case.
bool takeAnyOf(std::string_view& text, std::initializer_list<std::string_view> words);
std::optional<uint32_t> takeNumber(std::string_view& text);
/// `5`, `I5`, `47` or `A`, as one names a state. `I5` and `q5` are `5`. Empty if there is none.
std::string takeLabel(std::string_view& text);

struct WrittenSet {
    std::vector<SymbolId> symbols;
    bool hasEmpty = false;
    /// Words that name no symbol.
    std::vector<std::string> strays;
};

struct WrittenItem {
    ItemId item;
    WrittenSet lookahead;
};

/// How symbols, productions and items are written in answers. What it writes, it reads back. Of productions
/// that are the same, it always finds the first.
class AnswerNotation {
public:
    /// The grammar must outlive it.
    explicit AnswerNotation(const LoweredGrammar& grammar);

    QString name(SymbolId symbol) const { return m_names[symbol]; }
    QString names(const std::vector<SymbolId>& symbols) const;
    QString productionText(ProductionId production) const;
    QString itemText(ItemId item, const std::vector<SymbolId>& lookahead = {}) const;
    /// Without the end of input, which books leave out of the added start rule.
    std::vector<SymbolId> rightSide(ProductionId production) const;
    /// The first production that is written as this one is.
    ProductionId firstAlike(ProductionId production) const { return m_firstAlike[production]; }

    std::optional<SymbolId> takeSymbol(std::string_view& text) const;
    /// With `left`, its right side alone will do. A production's number always does.
    std::optional<ProductionId> takeProduction(std::string_view& text,
                                               std::optional<SymbolId> left = {}) const;
    WrittenSet readSet(std::string_view text) const;
    std::optional<WrittenItem> readItem(std::string_view text, bool hasLookahead) const;

private:
    std::optional<SymbolId> takeLeftSide(std::string_view& text) const;
    std::optional<ProductionId> takeRightSide(std::string_view& text, SymbolId left) const;
    bool takeSymbols(std::string_view& text, std::span<const SymbolId> symbols) const;
    bool takeItemBody(std::string_view& text, std::span<const SymbolId> right, size_t dot) const;
    bool takeMember(std::string_view& text, WrittenSet& set) const;

    const LoweredGrammar& m_grammar;
    std::map<std::string, SymbolId, std::less<>> m_spellings;
    size_t m_longestSpelling = 0;
    IdVector<SymbolId, QString> m_names;
    IdVector<SymbolId, std::vector<ProductionId>> m_productions;
    IdVector<ProductionId, ProductionId> m_firstAlike;
};

} // namespace pw
