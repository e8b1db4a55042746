#pragma once

#include "diagnostics/diagnostic.h"

#include <cstdint>

namespace pw {

/// Passes a reader's diagnostics on, up to a limit, so that a file of noise costs little.
class Reporter {
public:
    explicit Reporter(Diagnostics& diagnostics) : m_diagnostics(diagnostics) {}

    /// The result stays valid until the next report.
    Diagnostic& report(const Problem& problem, Span span, std::vector<std::string> arguments = {});
    /// Reports with a note that points at the `first` of two things that clash.
    void reportClash(const Problem& problem, Span span, Span first, std::vector<std::string> arguments);
    void reportTooDeep(Span span);

    /// With those past the limit.
    uint32_t errorCount() const { return m_errorCount; }

private:
    Diagnostics& m_diagnostics;
    Diagnostic m_dropped{};
    uint32_t m_errorCount = 0;
    uint32_t m_otherCount = 0;
};

} // namespace pw
