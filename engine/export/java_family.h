#pragma once

#include "export/port_tables.h"
#include "export/target.h"
#include "export/templates.h"

// What the Java and JavaScript targets share: their runtimes read the same arrays, and their syntax is alike.
namespace pw {

std::vector<SourceFile> generateJava(const ExportJob& job);
Recipe javaRecipe(const Export& exported);
std::vector<SourceFile> generateJavaScript(const ExportJob& job);
Recipe javaScriptRecipe(const Export& exported);

/// `portTablesOf`, and what the user's code and the trace need:
/// - the parts REX, for REx's interface, and VALUES, for actions that have values;
/// - `scripts` and `action_symbol_flags`, as in the `ActionPlan`;
/// - `slot_starts`, what each slot of each symbol starts as: null, a list, false, or zero in one of
///   `primitiveTypes`; `first_slots`, each symbol's offset in it; and `action_steps`, for each action its
///   kind, its slot and what that starts as;
/// - `has_lexer_code`, `mode_names` and `lexer_calls`, whose functions are those of `ActionPlan`;
/// - `routine_addresses`, `routine_names` and `trace_names`, which are the `PortTrace`.
PortTables familyTablesOf(const ExportJob& job);

struct PrimitiveType {
    std::string_view name;
    std::string_view boxed;
};

/// Java's. Null for any other type.
const PrimitiveType* findPrimitive(std::string_view type);

/// Neither language has `#line`, but their tools quote a faulty line. So each ends in a comment with its
/// place in the grammar. `text` is the code's own, or has as many lines.
std::string withPlaces(const ActionPlan& plan, const UserCode& code, const std::string& text);

/// The values that the templates of both have: `stem`, `main`, `values`, `rex`, `prolog` or
/// `rexProlog`, `epilog`, `epilogCloses`, `lexerCode`.
TemplateValues familyValuesOf(const ExportJob& job, const PortTables& port);

/// String literals with commas, filled into indented lines.
std::string literalLines(const std::vector<std::string>& texts, size_t blanks);

} // namespace pw
