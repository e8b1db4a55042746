#pragma once

#include "fold/fold.h"
#include "run/inclusion.h"
#include "testing/test_runner.h"

#include <functional>

namespace pw {

/// One test, run as far as its expectations ask.
class TestRun {
public:
    /// The subject must have a parser if the test has an input, and rules if an expectation needs them.
    TestRun(const TestSubject& subject, const TestCase& test, const Cancellation& cancellation);

    /// Absent if that expectation of the test is met.
    std::optional<TestFailure> check(uint32_t expectation) const;
    /// What the parser makes of the input: a tree, or errors.
    TestOutput parserOutput() const;
    /// What the passes make of that tree: a value, or an error.
    std::optional<TestOutput> rulesOutput() const;

    void addTo(Coverage& coverage) const;
    /// By rule. Empty if no pass ran.
    const std::vector<uint64_t>& firingCounts() const { return m_folded.firingCounts; }

private:
    struct Outcome {
        /// A term, or the text that is compared.
        std::string text;
        std::vector<std::string> tokens;
        /// Their spans index `m_origins.sources`; after a call, the report's.
        Diagnostics errors;
        /// What is said of the first error, or of why there is no outcome. Their spans index the report's
        /// sources.
        std::vector<Remark> notes;
        /// In the input, of each token, or of each node in the order of the term.
        std::function<std::vector<Span>()> spans;
    };

    void runPasses();
    Input input() const;
    Outcome failedBy(Diagnostics errors) const;
    Outcome verdictOf(const Run& run) const;
    Outcome tokenized() const;
    Outcome printed(const Tree& tree, Expected::Kind kind) const;
    Outcome parsed(TreeKind kind) const;
    /// After so many passes.
    Outcome folded(size_t passes, Expected::Kind kind) const;
    Outcome called(const Expected& call) const;
    Outcome outcomeFor(const Expected& expected) const;
    std::vector<std::string> errorLines(const Diagnostics& errors, const Expected& expected) const;
    TestOutput outputOf(const Outcome& outcome, Expected::Kind kind) const;

    const TestSubject& m_subject;
    const TestCase& m_test;
    const Cancellation& m_cancellation;
    std::optional<SplicedInput> m_spliced;
    SourceMap m_origins;
    Run m_run;
    FoldRun m_folded;
};

} // namespace pw
