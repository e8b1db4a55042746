#pragma once

#include "run/traced_input.h"
#include "session/document.h"

namespace pw {

/// The parser must not be top-down.
inline const LrAnalysis& lrOf(const Parser& parser) {
    return *parser.compilation().lr;
}

/// A traced input, with its term as the window shows it.
struct RunResults : TracedInput {
    /// The start of the shaped term. Empty without a tree.
    QString term;
    bool isTermWhole = false;
};

/// As `traceInput`. The results are freed in the background.
std::shared_ptr<const RunResults> runParser(std::shared_ptr<const Parser> parser, Snapshot source,
                                            const QString& path, InputOptions options,
                                            const Cancellation& cancellation);

/// The same results with another window of steps. Throws `Cancelled`.
std::shared_ptr<const RunResults> withWindow(const std::shared_ptr<const RunResults>& results,
                                             StepWindow window, const Cancellation& cancellation);

} // namespace pw
