#pragma once

#include "diagnostics/diagnostic.h"
#include "grammar/grammar.h"

namespace pw::convert {

/// Warns once of each kind of loss, where it is first met.
class Losses {
public:
    Losses(const char* notation, Diagnostics& diagnostics)
        : m_notation(notation), m_diagnostics(diagnostics) {}

    void report(const Problem& problem, Span span, std::string subject = {});
    bool has(const Problem& problem) const;
    /// Reports all that a list of plain productions cannot hold, precedence and the method aside.
    void reportBeyondProductions(const Grammar& grammar);

private:
    void reportInRule(const Rule& rule);
    void reportInAlternatives(const std::vector<Alternative>& alternatives, bool areOrdered);

    const char* m_notation;
    Diagnostics& m_diagnostics;
};

/// Where a setting that has no place of its own is reported.
Span startSpanOf(const Grammar& grammar);
/// The first `%expect` or `%expect-rr`, of the grammar or of an alternative.
std::optional<Expectation> firstExpectation(const Grammar& grammar);
/// Whether reduce/reduce conflicts may be left to the order of the alternatives.
bool dependsOnRuleOrder(const Grammar& grammar);

} // namespace pw::convert
