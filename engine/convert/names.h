#pragma once

#include "analysis/lowered_grammar.h"

#include <map>

namespace pw::convert {

/// Hands out each name once.
class DistinctNames {
public:
    DistinctNames(std::initializer_list<std::string_view> reserved = {});

    /// `wanted`, with a number after it if it is taken.
    std::string claim(const std::string& wanted);

private:
    std::map<std::string, uint32_t> m_lastNumbers;
};

/// Letters, digits and underscores of any script, not starting with a digit.
bool isPlainName(std::string_view text);
bool isUtf8(std::string_view text);
/// The ASCII words of `text` between underscores, with `fallback` before them unless they start a name.
std::string identifierFrom(std::string_view text, std::string_view fallback);
/// A name for a nonterminal: `expr_list` for `expr+`.
std::string identifierOf(const Symbol& symbol);
/// What a token named `'text'` stands for.
std::optional<std::string> textOfLiteralName(std::string_view name);

/// The productions that follow each other under one left side. `$accept` is left out.
std::vector<std::vector<ProductionId>> productionsByRule(const LoweredGrammar& lowered, bool keepsOrder);

} // namespace pw::convert
