#pragma once

#include "readers/lig/lean_source.h"
#include "readers/lig/lig_text.h"

namespace pw::lig {

/// Which token a Lean term gives, by the text that was matched. An absent token could not be read.
struct TokenPick {
    std::map<std::string, std::optional<TokenId>> keywords;
    std::optional<TokenId> otherwise;
};

/// Reads lexer actions, and the functions that they call, without running them.
class TokenPicker {
public:
    /// All the arguments must outlive it.
    TokenPicker(const TokenNames& tokens, std::string_view tokenType, const std::vector<HostBlock>& headers,
                Reporter& reporter);

    /// `binder` names the matched text in `action`.
    TokenPick pick(const HostCode& action, std::string_view binder);

private:
    struct Definition {
        /// What follows its name.
        LeanTerm rest;
        std::optional<TokenPick> pick;
    };

    // In each, `subject` is the name that holds the matched text, if any does.
    TokenPick ofTerm(LeanTerm term, std::string_view subject);
    TokenPick ofForm(LeanTerm term, std::string_view subject);
    TokenPick ofLet(LeanTerm term, std::string_view subject);
    TokenPick ofMatch(LeanTerm term, std::string_view subject);
    TokenPick ofKeywordArms(LeanTerm arms, std::string_view subject);
    TokenPick ofConditional(LeanTerm term, std::string_view subject);
    TokenPick ofApplication(LeanTerm term, std::string_view subject);
    TokenPick ofDefinition(Definition& definition);

    const TokenNames& m_tokens;
    std::string_view m_tokenType;
    Reporter& m_reporter;
    std::vector<std::vector<LeanWord>> m_headers;
    std::map<std::string_view, Definition> m_definitions;
    uint32_t m_depth = 0;
    /// The tokens of the keywords that enclosing matches have dealt with.
    std::vector<TokenId> m_keywordTokens;
};

} // namespace pw::lig
