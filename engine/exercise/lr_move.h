#pragma once

#include "teach/textbook_view.h"

#include <QString>

namespace pw {

class LrSubject;

/// An entry of an LR table, as a student writes it.
struct WrittenMove {
    TableEntry::Kind kind;
    /// Of a reduction.
    ProductionId production{};
    /// Of the state that a shift or a goto leads to. A shift may have none.
    std::string label;

    auto operator<=>(const WrittenMove&) const = default;
};

/// `s5`, `shift 5`, `shift`, `r2`, `reduce by E -> T` or `acc`.
std::optional<WrittenMove> takeMove(const LrSubject& subject, std::string_view& text);
/// A cell's entries without their labels, each once.
std::vector<WrittenMove> movesIn(const LrSubject& subject, StateId state, SymbolId symbol);
/// `a shift`, or `the reduction by E → T`.
QString moveTitle(const LrSubject& subject, const WrittenMove& move);
/// Why the cell does, or does not, hold it.
QString aboutEntry(const LrSubject& subject, StateId state, SymbolId symbol, const WrittenMove& move);

} // namespace pw
