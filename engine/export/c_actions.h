#pragma once

#include "export/target.h"
#include "export/templates.h"

// Users' code in C and C++.
namespace pw {

/// How a language keeps values. The patterns are fmt's.
struct ValueSyntax {
    /// The type of a token's text.
    std::string text;
    /// Declares the type `pw_type_{0}` as {1}, or as a list of {1}.
    std::string_view type;
    std::string_view listType;
    /// What the type number {0} adds to the definition of a slot.
    std::string_view member;
    /// The slot {0} as the type number {1}.
    std::string_view access;
    /// The slot that holds the last node's value.
    std::string_view last;
    /// Around a value that is no longer needed.
    std::string_view moved;
    /// Statements, on the slot {0}, and on the list {0} of {2}, with the value {1}.
    std::string_view clear;
    std::string_view append;
};

/// For the templates: `cues`, `frames`, `cases`, `types`, `members`, `startType` and `startMember`.
TemplateValues cActionValues(const ExportJob& job, const ValueSyntax& syntax);

/// Defines `pw_lex`, around the user's code.
std::string cLexerCode(const ExportJob& job, const std::string& code);

/// Defines `pw_table_scripts` and `pw_table_action_flags`.
std::string cueTables(const ActionPlan& plan);

} // namespace pw
