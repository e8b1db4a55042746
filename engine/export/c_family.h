#pragma once

#include "export/target.h"
#include "export/templates.h"

// What the C, C++ and WebAssembly exports are all made of.
namespace pw {

class RulesExport;

enum class Host : uint8_t { CLibrary, Wasm };

/// For the templates: `stem`, `algorithm`, `inputLimit`, `includes`, `runtime`, `language`, `keyTable`; and
/// where they apply `trace`, `program`, `prolog` and `epilog`.
TemplateValues cFamilyValues(const ExportJob& job, Host host, const RulesExport& rules);

/// Each as a string literal, with a comma, on a line of its own but for the first's indentation.
std::string cStringList(const std::vector<std::string>& texts);

/// On lines of its own, which a compiler takes for the grammar's. `settleLines` must see the whole file.
std::string locatedCode(const ActionPlan& plan, const UserCode& code, const std::string& text);
/// Makes the lines after each located piece the file's own again.
SourceFile settleLines(SourceFile file);

} // namespace pw
