#pragma once

#include "fold/fold.h"
#include "support/grammars.h"

namespace pw::test {

std::string exampleText(const QString& name);

/// A grammar and an input, ready for rules.
struct Folding {
    Folding(Compiled grammar, std::string text);
    /// Under the calculator's grammar.
    explicit Folding(std::string text);

    std::shared_ptr<const Rules> compile(const std::string& rules) const;
    Tree tree() const;
    /// The last term, the failure as `offset: message`, or the rules' problems.
    QString outcome(const std::string& rules) const;

    Parser parser;
    std::string input;
};

/// Each as `line:column code`, without the `fold-`.
QString problemsOf(const Rules& rules);
QString termOf(const Tree& tree, std::string_view input);

/// The value; or `!` and the code of the failure or of the first problem.
QString valueOf(const std::string& rules, const std::string& line);

struct Calculation {
    const char* line;
    const char* value;
};

/// For `calculations`.
extern const char* const calculationRules;
const std::vector<Calculation>& calculations();

/// LeanExe's cases for its Words example: a call, and its value.
std::vector<std::pair<std::string, QString>> wordsCases();

} // namespace pw::test
