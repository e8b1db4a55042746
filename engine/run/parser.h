#pragma once

#include "base/cancellation.h"
#include "diagnostics/diagnostic.h"
#include "run/timeline.h"
#include "run/tree.h"

namespace pw {

struct Compilation;

struct Lexeme {
    TokenId token;
    Span span;
};

/// What came of one input. Spans index that input.
struct Run {
    /// The first error, at which the run stopped.
    std::optional<Diagnostic> error;
    ParseNodes nodes;
    Timeline timeline;
    std::vector<Lexeme> tokens;
};

/// Runs the tables that exported parsers hold, on the runtime that they hold. Threads may share it.
class Parser {
public:
    /// Packs the tables. `compilation->lr` must be present. Throws `Cancelled`.
    explicit Parser(std::shared_ptr<const Compilation> compilation, const Cancellation& cancellation = {});

    const Compilation& compilation() const { return *m_compilation; }
    const Tables& tables() const { return *m_tables; }

    // Each gives `error`, and what else it says. The input must be within `limits::inputBytes`.

    Run recognize(std::string_view input) const;
    /// Gives `tokens`, without parsing.
    Run tokenize(std::string_view input) const;
    /// Gives `nodes`.
    Run parse(std::string_view input) const;
    /// Gives `nodes` and `timeline`. Throws `Cancelled`.
    Run trace(std::string_view input, const Cancellation& cancellation = {}) const;

    /// The tree of a run that gave `nodes`. After an error, the pieces that were built.
    Tree tree(const Run& run, TreeKind kind) const;
    /// The trees on the stack after a step of a traced run. Its cost grows with the nodes built so far.
    Tree treeAfter(const Run& run, uint32_t step, TreeKind kind) const;

private:
    std::shared_ptr<const Compilation> m_compilation;
    std::shared_ptr<const Tables> m_tables;
};

} // namespace pw
