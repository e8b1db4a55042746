#pragma once

#include "explain/explanation.h"

// What the command line and the window both say of an explanation.
namespace pw {

/// For scripts: `ambiguity`.
std::string_view nameOf(ConflictKind kind);

Remark causeOf(const LoweredGrammar& grammar, const Explanation& explanation, const ConflictGroup& group);
Remark verdictOf(const ExplainedConflict& conflict);
Remark labelOf(const LoweredGrammar& grammar, Action action, SymbolId token);
/// Ends with one for each of its consequences.
std::vector<Remark> effectRemarks(const ConflictFix& fix);

/// A node's symbol; and the text under it, if that says more and is not shown by its children.
std::pair<std::string, std::string> labelOf(const LoweredGrammar& grammar, const OutlineNode& node,
                                            const SpelledInput& example);

/// A line that an edit changes or adds.
struct ChangedLine {
    /// In the edited text, from 1.
    uint32_t number;
    std::string text;
};

std::vector<ChangedLine> changedLines(const Compilation& compilation, const Replacements& edits);

} // namespace pw
