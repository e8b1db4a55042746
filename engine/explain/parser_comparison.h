#pragma once

#include "base/cancellation.h"
#include "explain/simulator.h"

#include <functional>

namespace pw {

enum class Difference : uint8_t { NowRejected, NowAccepted, OtherTree };

/// Two parsers for the same productions. Tokens are those of the first.
class ParserComparison {
public:
    ParserComparison(Simulator before, Simulator after);

    std::optional<Difference> differenceOn(const Tokens& tokens) const;
    bool isAcceptedAfter(const Tokens& tokens) const;

    /// True only if the two, as built, do the same on every input.
    bool areAlike() const;

    /// Tries all inputs, shortest first, until `accept` returns true or about `budget` tokens have been fed.
    /// Returns the length up to which it has tried them all.
    uint32_t search(uint64_t budget, const std::function<bool(const Tokens&, Difference)>& accept,
                    const Cancellation& cancellation) const;

private:
    Tokens renamed(Tokens tokens) const;

    Simulator m_before;
    Simulator m_after;
    /// A declaration can renumber symbols.
    IdVector<SymbolId, SymbolId> m_renamed;
};

} // namespace pw
