#include "readers/common/reporter.h"

#include "base/limits.h"
#include "diagnostics/reading_problems.h"

namespace pw {

Diagnostic& Reporter::report(const Problem& problem, Span span, std::vector<std::string> arguments) {
    constexpr uint32_t mostShown = 100;
    const bool isError = problem.severity == Severity::Error;
    const uint32_t count = ++(isError ? m_errorCount : m_otherCount);
    if (count <= mostShown) {
        return m_diagnostics.report(problem, span, std::move(arguments));
    }
    if (count == mostShown + 1) {
        m_diagnostics.report(isError ? reading::tooManyErrors : reading::tooManyWarnings, span,
                             {std::to_string(mostShown)});
    }
    m_dropped = {};
    return m_dropped;
}

void Reporter::fail(const Problem& problem, Span span, std::vector<std::string> arguments) {
    report(problem, span, std::move(arguments));
    throw ReadingFault{};
}

void Reporter::reportClash(const Problem& problem, Span span, Span first,
                           std::vector<std::string> arguments) {
    report(problem, span, std::move(arguments)).notes.push_back({&reading::firstGivenHere, first, {}});
}

void Reporter::reportTooDeep(Span span) {
    report(reading::nestedTooDeeply, span, {std::to_string(limits::nesting)});
}

} // namespace pw
