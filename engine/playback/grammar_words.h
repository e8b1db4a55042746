#pragma once

#include "playback/script.h"
#include "teach/textbook_view.h"
#include "text/qt_strings.h"

namespace pw::play {

/// A grammar's parts, as a reason names them.
struct GrammarWords {
    const LoweredGrammar& grammar;

    QString operator()(SymbolId symbol) const { return toQString(grammar.symbols[symbol].name); }
    QString operator()(ProductionId production) const {
        return toQString(grammar.productionText(production));
    }
    QString operator()(ItemId item) const { return u'[' + toQString(grammar.itemText(item)) + u']'; }

    /// `{a, b}`.
    QString operator()(const std::vector<SymbolId>& tokens) const {
        QStringList names;
        for (const SymbolId token : tokens) {
            names << (*this)(token);
        }
        return u'{' + listed(names) + u'}';
    }

    /// The symbols after the items' dots, or ε.
    QString operator()(std::span<const Item> items) const {
        QStringList names;
        for (const Item& item : items) {
            names << (*this)(item.next);
        }
        return names.isEmpty() ? QStringLiteral("ε") : names.join(u' ');
    }
};

/// Unites a row with the tokens, and gives those that are new there, in the order of a table's columns.
inline std::vector<SymbolId> addTokens(const LoweredGrammar& grammar, BitMatrix& sets, size_t row,
                                       Bits tokens) {
    std::vector<SymbolId> added = tokensIn(grammar, tokens);
    std::erase_if(added, [&](SymbolId token) { return sets[row].test(indexOf(token)); });
    sets.unite(row, tokens);
    return added;
}

inline std::string nameOfState(uint32_t state) {
    return 'I' + std::to_string(state);
}

} // namespace pw::play
