#pragma once

#include "diagnostics/diagnostic.h"
#include "readers/mentions.h"

#include <cstdint>

namespace pw {

/// Thrown once a fault has been reported, to where reading can go on.
struct ReadingFault {};

/// Passes a reader's diagnostics on, up to a limit, so that a file of noise costs little.
/// It also collects mentions, if anyone wants them.
class Reporter {
public:
    explicit Reporter(Diagnostics& diagnostics, Mentions* mentions = nullptr)
        : m_diagnostics(diagnostics), m_mentions(mentions) {}

    /// The result stays valid until the next report.
    Diagnostic& report(const Problem& problem, Span span, std::vector<std::string> arguments = {});
    /// Reports, and throws `ReadingFault`.
    [[noreturn]] void fail(const Problem& problem, Span span, std::vector<std::string> arguments = {});
    /// Reports with a note that points at the `first` of two things that clash.
    void reportClash(const Problem& problem, Span span, Span first, std::vector<std::string> arguments);
    void reportTooDeep(Span span);

    bool wantsMentions() const { return m_mentions != nullptr; }
    void mention(std::string_view name, Span span, Mention::Kind kind = Mention::Kind::Either) {
        if (wantsMentions()) {
            m_mentions->push_back({std::string(name), span, kind});
        }
    }

    /// With those past the limit.
    uint32_t errorCount() const { return m_errorCount; }

private:
    Diagnostics& m_diagnostics;
    Mentions* m_mentions;
    Diagnostic m_dropped{};
    uint32_t m_errorCount = 0;
    uint32_t m_otherCount = 0;
};

} // namespace pw
