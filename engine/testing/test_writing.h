#pragma once

#include "testing/test_runner.h"
#include "text/replacement.h"

namespace pw {

// Edits to a test file. New lines end as its first does.

/// Whether an error may take the place of an expected result, and the reverse.
enum class Verdicts : uint8_t { Kept, MayChange };

/// Rewrites the expectations that a test did not meet, and nothing else.
Replacements acceptOutput(const TestReport& report, size_t test, Verdicts verdicts);
/// The same for every test.
Replacements acceptAllOutput(const TestReport& report);

/// The report's file and rules, with this parser.
TestSubject subjectOf(const TestReport& report, const Parser& parser);
/// A test that expects what the parser and the rules now make of an input. Its lines end in line feeds.
/// `start` is empty unless the test needs a start rule of its own. Throws `Cancelled`.
std::string testText(const TestSubject& subject, std::string_view name, const std::string& input,
                     const std::string& start, const Cancellation& cancellation = {});
/// A test for each production that the report's tests miss and some input reaches. Throws `Cancelled`.
std::vector<std::string> generatedTests(const TestReport& report, const Cancellation& cancellation = {});

/// Adds text at the end, after an empty line.
Replacement appendTo(std::string_view file, std::string_view text);

} // namespace pw
