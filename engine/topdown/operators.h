#pragma once

#include "grammar/grammar.h"

// Pratt expressions, as Yacc's precedences describe them.
namespace pw {

/// What an operator must bind tighter than. Every operator does at level 0.
constexpr uint32_t bindingLevel(const Precedence& precedence) {
    return precedence.level * 2;
}

/// The operators of an alternative that continues an expression: it begins with its own rule, and then one
/// of these tokens, which all have the same level. Empty for any other alternative.
std::vector<TokenId> operatorsOf(const Grammar& grammar, RuleId rule, const Alternative& alternative);

/// What decides how far an alternative's last operand reaches.
std::optional<Precedence> operandPrecedence(const Grammar& grammar, RuleId rule,
                                            const Alternative& alternative);

/// The level at which an alternative's last element is parsed, if that is the rule itself.
uint32_t operandLevel(const Grammar& grammar, RuleId rule, const Alternative& alternative);

} // namespace pw
