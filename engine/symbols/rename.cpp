#include "symbols/rename.h"

#include "readers/common/characters.h"

namespace pw {
namespace {

using Obstacle = Renaming::Obstacle;

bool readsAlike(const SymbolIndex& before, const IndexedSymbol& renamed, const std::string& name,
                const SymbolIndex& after) {
    const auto isAlike = [&](const IndexedSymbol& old, const IndexedSymbol& now) {
        const bool hasItsName =
            &old == &renamed ? asciiLowerCase(now.name) == asciiLowerCase(name) : now.name == old.name;
        return hasItsName && old.isRule == now.isRule && old.alternativeCount == now.alternativeCount &&
               old.places.size() == now.places.size();
    };
    return !after.hasReadingErrors() && std::ranges::equal(before.symbols(), after.symbols(), isAlike);
}

} // namespace

Obstacle obstacleToRenaming(const SymbolIndex& index, const IndexedSymbol& symbol) {
    if (symbol.name.starts_with('\'') || symbol.name.starts_with('"') ||
        std::ranges::none_of(symbol.places, &IndexedSymbol::Place::isName)) {
        return Obstacle::Literal;
    }
    return index.hasReadingErrors() ? Obstacle::ReadingErrors : Obstacle::None;
}

Renaming renameSymbol(const SymbolIndex& index, const IndexedSymbol& symbol, const std::string& name) {
    if (const Obstacle obstacle = obstacleToRenaming(index, symbol); obstacle != Obstacle::None) {
        return {obstacle};
    }
    const Sources& sources = index.sources();
    Renaming renaming;
    for (const auto& [span, isName] : symbol.places) {
        const uint32_t file = sources.fileAt(span.begin);
        const uint32_t start = sources.fileSpan(file).begin;
        if (isName) {
            renaming.replacements.at(file).push_back({{span.begin - start, span.end - start}, name});
        }
    }
    Sources renamed;
    for (uint32_t file = 0; file < sources.fileCount(); ++file) {
        renamed.add({sources.fileName(file),
                     replaced(sources.text(sources.fileSpan(file)), renaming.replacements.at(file))});
    }
    if (readsAlike(index, symbol, name, SymbolIndex(index.format(), std::move(renamed)))) {
        return renaming;
    }
    return {std::ranges::count(index.symbols(), name, &IndexedSymbol::name) > 0 ? Obstacle::NameTaken
                                                                                : Obstacle::NotAName};
}

} // namespace pw
