#pragma once

#include "diagnostics/diagnostic.h"
#include "fold/program.h"
#include "text/sources.h"

#include <memory>

namespace pw {

struct Compilation;

namespace fold {
struct Vocabulary;
}

/// A rules file, checked and lowered. It never changes, so threads may share it.
struct Rules {
    /// The rules are file 0; a line to evaluate is file 1.
    Sources sources;
    /// Sorted by position.
    Diagnostics diagnostics;
    /// It can run only if there are no errors. Its passes and rules are listed in any case.
    fold::Program program;
    /// What the rules were checked against, if anything.
    std::shared_ptr<const fold::Vocabulary> vocabulary;
    /// The function that evaluates the line.
    uint32_t line = fold::none;

    std::optional<uint32_t> passNamed(std::string_view name) const;
};

/// With a grammar that has something to run, the rules are checked against its trees.
std::shared_ptr<const Rules> compileRules(SourceFile file, const Compilation* grammar);

/// The same rules, with an expression to evaluate among them.
std::shared_ptr<const Rules> withLine(const Rules& rules, SourceFile line);

/// For completion: the language's words, and the names that the rules and the grammar have.
std::vector<std::string> wordsFor(const Rules& rules);

} // namespace pw
