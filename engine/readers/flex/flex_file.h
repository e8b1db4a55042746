#pragma once

#include "grammar/lexer_spec.h"
#include "readers/common/cursor.h"
#include "readers/common/reporter.h"
#include "readers/flex/flex_patterns.h"

#include <map>

namespace pw::flex {

struct RuleText {
    /// Without its outcome. Absent if the pattern had a fault.
    std::optional<LexerRule> rule;
    Span span;
    /// What an answer calls it.
    std::string key;
};

/// Code that has yet to be read, and the rules that share it by `|`.
struct Action {
    std::vector<RuleText> rules;
    Span code;

    /// Those in which it can run, in order.
    std::vector<ModeId> modes() const;
};

/// The three sections of a Flex file, taken apart.
struct File {
    /// With its modes and patterns, but no rules.
    LexerSpec lexer;
    std::map<std::string_view, ModeId> modeIds;
    std::vector<Action> actions;
    /// All the host code outside actions.
    std::vector<Span> code;
    /// What of that stands above the first rule, and so runs at the start of each call.
    std::vector<Span> prelude;
    bool hasDefaultRule = true;
};

/// `patterns` must add to those of the file, which starts empty. It learns the file's definitions.
void readSections(Cursor text, File& file, PatternReader& patterns, Reporter& reporter);

} // namespace pw::flex
