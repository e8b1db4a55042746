#pragma once

#include "export/rex_class.h"
#include "export/templates.h"

// What the C, C++ and WebAssembly exports are all made of.
namespace pw {

class RulesExport;

/// With common macros. For a `NameScope`.
inline constexpr std::string_view cppKeywords =
    "alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char char8_t char16_t "
    "char32_t class compl concept const consteval constexpr constinit const_cast continue decltype default "
    "delete do double dynamic_cast else enum errno explicit export extern false float for friend goto if "
    "inline int linux long mutable namespace new noexcept not not_eq nullptr operator or or_eq private "
    "protected public register reinterpret_cast requires restrict return short signed sizeof static "
    "static_assert static_cast std stderr stdin stdout struct switch template this thread_local throw true "
    "try typedef typeid typename union unix unsigned using virtual void volatile wchar_t while xor xor_eq "
    "NULL EOF int64_t uint64_t ";

enum class Host : uint8_t { CLibrary, Wasm };

/// For the templates: `stem`, `algorithm`, `inputLimit`, `includes`, `runtime`, `language`, `keyTable`; and
/// where they apply `large`, `trace`, `program`, `prolog`, `epilog`, and C++'s `otherStarts` and
/// `otherStartRows`.
TemplateValues cFamilyValues(const ExportJob& job, Host host, const RulesExport& rules,
                             const std::vector<OtherStart>& others = {});

/// Each as a string literal, with a comma, on a line of its own but for the first's indentation.
std::string cStringList(const std::vector<std::string>& texts);

/// On lines of its own, which a compiler takes for the grammar's. `settleLines` must see the whole file.
std::string locatedCode(const ActionPlan& plan, const UserCode& code, const std::string& text);
/// Makes the lines after each located piece the file's own again.
SourceFile settleLines(SourceFile file);

} // namespace pw
