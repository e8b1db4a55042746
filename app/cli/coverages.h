#pragma once

#include "testing/test_runner.h"

#include <QString>

#include <map>

namespace pw::cli {

/// What the tests of all files that name one grammar, or one file of rules, reach together.
class Coverages {
public:
    void add(const TestReport& report);
    const Coverage& of(const TestReport& report) const { return m_grammars.at(keyOf(report)).second; }
    void print() const;

private:
    /// With the number of parts, in case the file changes between two readings.
    using Key = std::pair<QString, size_t>;

    static Key keyOf(const TestReport& report);

    std::map<Key, std::pair<std::shared_ptr<const Compilation>, Coverage>> m_grammars;
    std::map<Key, std::pair<std::shared_ptr<const Rules>, std::vector<bool>>> m_rules;
};

} // namespace pw::cli
