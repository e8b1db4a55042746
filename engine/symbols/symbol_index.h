#pragma once

#include "readers/read_grammar.h"

namespace pw {

/// A token or a rule that the user wrote, with every place that stands for it.
struct IndexedSymbol {
    struct Place {
        Span span;
        /// Otherwise it is an alias, or a literal written in another way.
        bool isName = true;
    };

    std::string name;
    bool isRule = false;
    uint32_t alternativeCount = 0;
    /// Where it is defined or declared, or else first used.
    Span definition;
    /// In order, with the definition.
    std::vector<Place> places;
};

/// Finds the symbols in a grammar's text and its lexer's, in any format. It only reads them, so it is quick
/// and works on a grammar with errors.
class SymbolIndex {
public:
    /// The grammar is file 0, and its lexer, if there is one, file 1.
    SymbolIndex(Format format, Sources sources);

    Format format() const { return m_format; }
    const Sources& sources() const { return m_sources; }
    /// Some of the text may then have been skipped.
    bool hasReadingErrors() const { return m_hasReadingErrors; }
    /// In the order of their definitions.
    const std::vector<IndexedSymbol>& symbols() const { return m_symbols; }

    /// The one written at an offset or ending there, or null.
    const IndexedSymbol* at(uint32_t offset) const;
    /// The names that begin with the text, then those that have it inside, in either case.
    std::vector<const IndexedSymbol*> completions(std::string_view text, size_t most) const;

private:
    struct Occurrence {
        Span span;
        uint32_t symbol;
    };

    Format m_format;
    Sources m_sources;
    bool m_hasReadingErrors = false;
    std::vector<IndexedSymbol> m_symbols;
    /// In order.
    std::vector<Occurrence> m_occurrences;
};

} // namespace pw
