#pragma once

#include "pipeline/compilation.h"
#include "run/parser.h"
#include "testing/coverage.h"
#include "testing/test_file.h"
#include "testing/tree_diff.h"

class QString;

namespace pw {

struct Rules;

/// What tests are run on.
struct TestSubject {
    const Parser* parser = nullptr;
    /// Without errors.
    const Rules* rules = nullptr;
    /// Of the test file. Inputs include the files beside it.
    std::string path;
    /// Where the rules begin in the report's sources.
    uint32_t rulesBegin = 0;

    Span inReport(Span inRules) const { return {rulesBegin + inRules.begin, rulesBegin + inRules.end}; }
};

/// What an expectation would have to be, to be met.
struct TestOutput {
    /// Error, if there was one where something else was expected; and the reverse.
    Expected::Kind kind;
    std::vector<std::string> lines;
};

/// An expectation that was not met.
struct TestFailure {
    /// Its position among the test's.
    uint32_t expectation;
    /// Its spans index the report's sources.
    Diagnostic diagnostic;
    /// Absent if the test could not be run.
    std::optional<TestOutput> output;
    /// Whether that has an error where a result is expected, or the reverse.
    bool changesVerdict = false;
    /// From what was expected to what came.
    std::vector<DiffLine> diff;
    /// The first text of the input whose token or node differs.
    std::optional<Span> difference;
};

struct TestResult {
    /// False if the test, its grammar or the file's settings are at fault.
    bool hasRun = false;
    std::vector<TestFailure> failures;
    double seconds = 0;

    bool passes() const { return hasRun && failures.empty(); }
};

/// A snapshot of all that decides a run of tests.
struct TestJob {
    /// Its name is its path. Inputs include the files beside it.
    SourceFile tests;
    /// What the file's settings leave open is taken from here. Without a grammar or a lexer, those that the
    /// file names are read.
    std::optional<Request> request;
    /// These stand for the rules that the file names, which are otherwise read.
    std::optional<SourceFile> rules;
    /// From earlier runs. One that fits is used again.
    std::vector<std::shared_ptr<const Parser>> parsers;
};

struct TestReport {
    /// The test file, then its rules.
    Sources sources;
    TestFile file;
    /// By test.
    std::vector<TestResult> results;
    /// Null if the grammar could not be read. Its diagnostics are its own.
    std::shared_ptr<const Compilation> compilation;
    /// That of `compilation`, then those for other start rules. Empty if there is nothing to run.
    std::vector<std::shared_ptr<const Parser>> parsers;
    /// Present with the parsers.
    std::optional<Coverage> coverage;
    /// Null if there are none, or if they have errors, which are then among the file's diagnostics.
    std::shared_ptr<const Rules> rules;
    /// By rule.
    std::vector<bool> haveFired;
    /// Whether a file that the tests name could not be read.
    bool lacksFile = false;

    size_t passedCount() const;
    /// Whether anything but a test is at fault.
    bool hasErrors() const;
};

/// A warning for each that has not fired. Their spans index the rules.
Diagnostics missedRules(const Rules& rules, const std::vector<bool>& haveFired);

/// The file that a setting of a test file names.
QString pathBeside(std::string_view testPath, std::string_view setting);

/// Throws `Cancelled`.
TestReport runTestFile(TestJob job, const Cancellation& cancellation = {});

} // namespace pw
