#pragma once

#include "run/inclusion.h"
#include "testing/test_runner.h"

namespace pw {

/// One test's input, run as far as its expectations ask.
class TestRun {
public:
    /// Files are included from beside `path`.
    TestRun(const Parser& parser, const TestCase& test, const std::string& path,
            const Cancellation& cancellation);

    /// Absent if that expectation of the test is met.
    std::optional<TestFailure> check(uint32_t expectation);
    /// What a new test of this input expects: its tree, or its errors.
    TestOutput output();
    void addTo(Coverage& coverage) const;

private:
    /// A printed result, or else errors whose spans index `m_origins.sources`.
    struct Outcome {
        std::string term;
        std::vector<std::string> tokens;
        Diagnostics errors;
    };

    Input input() const;
    Diagnostics errorsOf(const Run& run) const;
    Outcome tokenized() const;
    Outcome parsed(TreeKind kind) const;
    Outcome outcomeFor(const Expected& expected);
    TestOutput errorOutput(const Diagnostics& errors, const std::vector<std::string>& expected) const;
    Remark inTestFile(const Diagnostic& error) const;

    const Parser& m_parser;
    const TestCase& m_test;
    std::optional<SplicedInput> m_spliced;
    SourceMap m_origins;
    Run m_run;
};

} // namespace pw
