#include "diagnostics/diagnostic.h"

#include <algorithm>

namespace pw {

Diagnostic makeDiagnostic(const Problem& problem, Span span, std::vector<std::string> arguments) {
    return {{&problem, span, std::move(arguments)}, problem.severity, {}, {}};
}

Diagnostic& Diagnostics::report(const Problem& problem, Span span, std::vector<std::string> arguments) {
    return emplace_back(makeDiagnostic(problem, span, std::move(arguments)));
}

bool Diagnostics::hasErrors() const {
    return std::any_of(begin(), end(), [](const Diagnostic& one) { return one.severity == Severity::Error; });
}

void Diagnostics::sortByPosition() {
    std::stable_sort(begin(), end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.span.begin < b.span.begin; });
}

} // namespace pw
