#pragma once

#include "testing/test_runner.h"

namespace pw {

/// A suite for each file. A test that could not run is an error, and so is a file that is at fault.
std::string junitXml(std::span<const TestReport> reports);

/// What is wrong with the test file and with its grammar, as the command line prints it.
std::string errorsText(const TestReport& report);
/// Where a test failed and why, then the difference.
std::string failuresText(const TestReport& report, size_t test);

} // namespace pw
