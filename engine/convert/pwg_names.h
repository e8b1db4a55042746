#pragma once

#include "convert/layout.h"
#include "readers/pwg/pwg_keywords.h"

namespace pw::convert {

/// How a .pwg file writes each symbol. Tokens and rules share their names there.
struct PwgNames {
    explicit PwgNames(const Grammar& grammar);

    const std::string& of(const Element& symbol) const {
        return symbol.kind == Element::Kind::Token ? tokens[symbol.token] : rules[symbol.rule];
    }

    IdVector<TokenId, std::string> tokens;
    IdVector<RuleId, std::string> rules;
    /// Those that a rule's name has pushed aside.
    IdVector<TokenId, bool> isRenamed;
};

/// Between backquotes, unless it is a plain name.
std::string nameText(std::string_view name);
std::string codeText(const HostCode& code);
/// ` [a, b]`, or nothing.
std::string attributesText(const Words& attributes);

template <class Owner, size_t count>
Words flagsOf(const std::array<pwg::Flag<Owner>, count>& flags, const Owner& owner) {
    Words words;
    for (const pwg::Flag<Owner>& flag : flags) {
        if (owner.*flag.field == flag.value) {
            words.emplace_back(flag.word);
        }
    }
    return words;
}

} // namespace pw::convert
