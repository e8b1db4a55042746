#pragma once

#include "export/target.h"

// The class of a REx grammar, in the targets that have one.
namespace pw {

/// A start rule besides the first. It has tables of its own, as `--start` would give it, with the same
/// numbers for tokens, rules and actions.
struct OtherStart {
    std::shared_ptr<const Compilation> compilation;
    std::shared_ptr<const Tables> tables;
    ExportJob job;
};

/// Empty unless the grammar is REx's and no start rule was chosen. Warns of those that cannot be exported.
std::vector<OtherStart> otherStartsOf(const ExportJob& job);

/// `parse_RULE` for the job's start rule, and then for the others.
std::vector<std::string> parseMethodsOf(const ExportJob& job, const std::vector<OtherStart>& others);

/// With `\u` escapes for what is not ASCII, which C++, Java and JavaScript all allow in an identifier.
std::string escapedIdentifier(const std::string& identifier);

/// The name after the last `keyword` whose block a REx prolog leaves open. Empty if there is none.
std::string classOpenedBy(const ActionPlan& plan, const std::string& keyword);

} // namespace pw
