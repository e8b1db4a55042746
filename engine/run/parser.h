#pragma once

#include "base/cancellation.h"
#include "diagnostics/diagnostic.h"
#include "run/timeline.h"
#include "run/tree.h"

namespace pw {

struct Compilation;
struct Repairs;

struct Lexeme {
    TokenId token;
    Span span;
};

struct Input {
    Input(std::string_view bytes, const std::vector<Lexeme>* given = nullptr) : text(bytes), tokens(given) {}
    Input(const std::string& bytes) : text(bytes) {}
    Input(const char* bytes) : text(bytes) {}

    std::string_view text;
    /// If present, they are parsed and the lexer does not run. Their spans index the text.
    const std::vector<Lexeme>* tokens = nullptr;
    /// Where the given tokens end, if not with the text.
    std::optional<uint32_t> end;
    /// What a trace keeps.
    StepWindow recorded;
};

/// What came of one input. Spans index that input.
struct Run {
    /// The first error.
    std::optional<Diagnostic> error;
    /// Those after it, if the parser went on by the grammar's `error` rules or by repairs.
    Diagnostics laterErrors;
    /// Whether it went on to the end, so that there is a whole tree in spite of errors.
    bool isRecovered = false;
    /// A warning, if GLR found several trees and the grammar allows that.
    std::optional<Diagnostic> ambiguity;
    /// With an error or a warning of ambiguity: a tree for each of the first readings of that stretch.
    ParseNodes readings;
    /// A warning, if the grammar accepted a prefix and left more than blanks.
    std::optional<Diagnostic> unread;
    /// How far the parse consumed the text.
    uint32_t end = 0;
    ParseNodes nodes;
    Timeline timeline;
    std::vector<Lexeme> tokens;
    /// Of a guided run, the numbers of the steps that were not the parser's own choice.
    std::vector<uint32_t> guidedSteps;

    bool hasTree() const { return !error || isRecovered; }
    /// Errors and warnings, in order.
    Diagnostics problems() const;
};

/// Runs the tables that exported parsers hold, on the runtime that they hold. Threads may share it.
class Parser {
public:
    /// Packs the tables. The compilation must have something to run. Throws `Cancelled`.
    explicit Parser(std::shared_ptr<const Compilation> compilation, const Cancellation& cancellation = {});

    const Compilation& compilation() const { return *m_compilation; }
    const Tables& tables() const { return *m_tables; }

    // Each gives `error`, and what else it says. The input must be within `limits::inputBytes`.

    Run recognize(const Input& input) const;
    /// Gives `tokens`. It does not parse, unless the lexer is contextual and so depends on the parser.
    Run tokenize(std::string_view input) const;
    /// Gives `nodes`.
    Run parse(const Input& input) const;
    /// Gives `nodes` and `timeline`. Throws `Cancelled`.
    Run trace(const Input& input, const Cancellation& cancellation = {}) const;

    /// As `parse` and `trace`; but where an LR grammar has no `error` rules, the input is mended at each
    /// error with the fewest insertions and deletions, which the errors' notes give. Inserted tokens are
    /// empty.
    Run parseWithRepairs(const Input& input) const;
    Run traceWithRepairs(const Input& input, const Cancellation& cancellation = {}) const;

    /// Its roots are the run's `readings`.
    Tree readings(const Run& run, TreeKind kind) const;
    /// The tree of a run that gave `nodes`. After an error, the pieces that were built.
    Tree tree(const Run& run, TreeKind kind) const;
    /// The trees on the stack after a step of a traced run. All but the `most` newest nodes are elided.
    Tree treeAfter(const Run& run, uint32_t step, TreeKind kind, uint32_t most = quickTreeNodes) const;

private:
    /// With repairs, the input is the mended one.
    Run record(const Input& input, const Repairs* repairs, const Cancellation& cancellation) const;

    std::shared_ptr<const Compilation> m_compilation;
    std::shared_ptr<const Tables> m_tables;
};

} // namespace pw
