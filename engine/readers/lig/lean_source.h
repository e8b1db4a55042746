#pragma once

#include "grammar/host_code.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

// Lean code, read only so far as to find its words and brackets.
namespace pw::lig {

struct LeanWord {
    /// A dotted name, a literal, a bracket or an operator.
    std::string_view text;
    Span span;
    /// In bytes, from the start of its line or of the code.
    uint32_t column = 0;
    bool beginsLine = false;
    /// Of an opening bracket, the words up to its closer and with both. Otherwise 1.
    size_t extent = 1;
};

using LeanTerm = std::span<const LeanWord>;

/// The words point into `code`.
std::vector<LeanWord> leanWords(const HostCode& code);

/// The position of the first word outside brackets, from `from` on, that is wanted. Otherwise the size.
template <class IsWanted>
size_t findOutsideBrackets(LeanTerm term, size_t from, const IsWanted& isWanted) {
    while (from < term.size() && !isWanted(term[from])) {
        from += term[from].extent;
    }
    return std::min(from, term.size());
}

size_t findWord(LeanTerm term, size_t from, std::initializer_list<std::string_view> texts);

/// What a string literal says. Absent for any other word.
std::optional<std::string> stringValue(const LeanWord& word);

} // namespace pw::lig
