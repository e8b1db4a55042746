#pragma once

#include "symbols/symbol_index.h"
#include "text/replacement.h"

#include <array>

namespace pw {

struct Renaming {
    enum class Obstacle : uint8_t { None, ReadingErrors, Literal, NameTaken, NotAName };

    Obstacle obstacle = Obstacle::None;
    /// For the grammar and for its lexer, with spans that count from the start of that file.
    std::array<Replacements, 2> replacements;
};

/// What stops the symbol from taking any other name.
Renaming::Obstacle obstacleToRenaming(const SymbolIndex& index, const IndexedSymbol& symbol);
/// The format's own reader is the judge of the name: the renamed text must read as the same symbols.
Renaming renameSymbol(const SymbolIndex& index, const IndexedSymbol& symbol, const std::string& name);

} // namespace pw
