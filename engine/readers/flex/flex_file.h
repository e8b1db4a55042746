#pragma once

#include "grammar/lexer_spec.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"

#include <map>

namespace pw::flex {

/// A rule whose action has yet to be read.
struct RuleText {
    /// Without its outcome. Absent if the pattern had a fault.
    std::optional<LexerRule> rule;
    Span action;
    /// The action is `|`: the next rule's.
    bool sharesAction = false;
};

/// The three sections of a Flex file, taken apart.
struct File {
    /// With its modes and patterns, but no rules.
    LexerSpec lexer;
    std::map<std::string_view, ModeId> modeIds;
    std::vector<RuleText> rules;
    /// All the host code outside actions.
    std::vector<Span> code;
    bool hasDefaultRule = true;

    std::vector<ModeId> allModes() const;
};

File readSections(Cursor text, Reporter& reporter);

} // namespace pw::flex
