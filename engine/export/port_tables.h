#pragma once

#include "tables/tables.h"

#include <map>

// What a port of the runtime is told of a grammar, whatever its language.
namespace pw {

struct ExportJob;

/// Every number fits a signed 32-bit integer, so this stands for the runtime's PW_NOWHERE.
inline constexpr uint32_t portNowhere = INT32_MAX;

template <class Value>
struct PortField {
    /// In snake case.
    std::string name;
    Value value;

    bool operator==(const PortField&) const = default;
};

struct PortTables {
    /// The scalars of `pw_tables`; `prints_old_hermes_tokens` and `includes_once`, which are 0 or 1; and
    /// `input_limit` and `nesting_limit`.
    std::vector<PortField<uint32_t>> constants;
    /// The arrays of `pw_tables` but `names`; and `terminal_tokens`, the token of each of `terminals`.
    std::vector<PortField<Cells>> arrays;
    /// `names`, by number, the tokens' first. `messages`, by `pw_status`. `formats`, the program's, the
    /// default first. For `--tokens`: `terminals`, which a list may name, and `list_messages`, by
    /// `pw_list_fault`, with that for two marks at 0 and that for an unknown terminal last. For TMeta:
    /// `include_delimiters`, by token, and `inclusion_messages`, in the order of inclusion_problems.h.
    /// Those that the export has no use for are empty.
    std::vector<PortField<std::vector<std::string>>> texts;
    /// What blocks of the runtime may ask for: LR, TOP_DOWN, LISTING and MATCHER, as in the runtime;
    /// RECOVERY, BACKTRACKING and CONTEXTUAL; XML, HERMES and TMETA, for the formats of the grammar's own
    /// tool; INCLUSION; MAIN and TRACE; and ACTIONS, REX_ACTIONS and LEXER_CODE, for the user's code.
    std::set<std::string> parts;
};

PortTables portTablesOf(const ExportJob& job);

/// What an XML trace names, beside the symbols.
struct PortTrace {
    std::string endName;
    /// Of the rule that whitespace is parsed by, if there is one.
    std::string whitespaceName;
    /// The rule of each routine, by the address that a call goes to. Hidden rules are left out.
    std::map<uint32_t, std::string> routines;
};

PortTrace portTraceOf(const Compilation& compilation);

/// Text that needs no escape in any language's string. A number is written in base 32, high digits first:
/// the last digit is '0' plus its value, and those before it are ']' plus theirs. A number that ends in '!'
/// instead, which adds no digit, says how many times to append the number that stands last but one.
std::string packNumbers(const Cells& numbers);

/// For lists that are too long for a language's literals: each text's length, then its bytes.
Cells numbersOfTexts(const std::vector<std::string>& texts);

/// For lines, and for languages that limit the length of a string constant. Empty text gives no piece.
std::vector<std::string_view> cutIntoPieces(std::string_view text, size_t size);

/// How a language writes a character past U+FFFF.
enum class WideEscape : uint8_t { SurrogatePair, CapitalU };

/// In double quotes and in ASCII. A stray byte becomes U+FFFD.
std::string portStringLiteral(std::string_view text, WideEscape wide = WideEscape::SurrogatePair);

} // namespace pw
