#pragma once

#include "explain/parser_comparison.h"
#include "run/parser.h"

namespace pw {

/// As `ParserComparison`, where the first parser is GLR. No simulator can stand for that, so both are really
/// run.
class ForkingComparison {
public:
    /// Both must outlive it.
    ForkingComparison(const Compilation& before, const Compilation& after, const Cancellation& cancellation);

    /// An ambiguity that is settled counts as another tree, or, if it was an error, as accepted.
    std::optional<Difference> differenceOn(const Tokens& tokens) const;
    bool isAcceptedAfter(const Tokens& tokens) const;
    uint32_t search(uint64_t budget, const std::function<bool(const Tokens&, Difference)>& accept,
                    const Cancellation& cancellation) const;

private:
    Run runAfter(const Tokens& tokens) const;

    Parser m_before;
    Parser m_after;
    std::vector<SymbolId> m_renamed;
};

} // namespace pw
