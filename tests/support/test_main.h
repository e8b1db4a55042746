#pragma once

class QObject;

namespace pw::test {

using Factory = QObject* (*)();

bool registerTest(Factory factory) noexcept;

/// Runs every registered class. If the first argument names one, runs only that, with QtTest's options.
/// The application object must exist.
int runTests(int argc, char** argv);

} // namespace pw::test

#define PW_TEST(Class)                                                                                       \
    [[maybe_unused]] static const bool registered##Class =                                                   \
        pw::test::registerTest([]() -> QObject* { return new (Class); });
