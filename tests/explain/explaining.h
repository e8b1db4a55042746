#pragma once

#include "explain/explanation.h"
#include "support/grammars.h"

#include <QStringList>

namespace pw::test {

struct Explained : Explanation {
    Compiled compiled;

    explicit Explained(Compiled compilation)
        : Explanation(explainConflicts(compilation)), compiled(std::move(compilation)) {}
    Explained(Format format, std::string text, std::optional<Algorithm> algorithm = {})
        : Explained(compileText(format, std::move(text), algorithm)) {}

    /// The grammar's text.
    std::string after(const ConflictFix& fix) const;
};

/// With their dots.
QStringList inputsOf(const ExplainedConflict& conflict);
QStringList effectsOf(const ConflictFix& fix);
QStringList messagesOf(const std::vector<Remark>& remarks);
/// The inputs that the compilation's warnings say are lost.
std::vector<std::string> lostInputs(const Compilation& compilation);

} // namespace pw::test
