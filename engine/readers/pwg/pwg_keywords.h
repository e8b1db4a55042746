#pragma once

#include "grammar/grammar.h"

#include <span>

// The words of .pwg for parts of the model, which its reader and its writer share.
namespace pw::pwg {

/// A word that gives a field the value that it lacks by default.
template <class Owner>
struct Flag {
    std::string_view word;
    bool Owner::* field;
    bool value = true;
};

inline constexpr auto grammarFlags = std::to_array<Flag<Grammar>>({
    {"accept_prefix", &Grammar::acceptsPrefix},
    {"allow_conflicts", &Grammar::conflictsAreErrors, false},
    {"condense", &Grammar::condensesByDefault},
    {"explicit_precedence", &Grammar::usesLastTokenPrecedence, false},
    {"include_once", &Grammar::includesOnce},
    {"keep_unreachable_states", &Grammar::keepsUnreachableStates},
    {"null_ends_repeats", &Grammar::nullEndsRepetition},
    {"old_hermes_tokens", &Grammar::printsOldHermesTokens},
    {"refuse_ambiguity", &Grammar::ambiguityIsError},
});

inline constexpr auto lexerFlags = std::to_array<Flag<LexerSpec>>({
    {"contextual", &LexerSpec::isContextual},
    {"strict_ties", &LexerSpec::tiesNeedPreferences},
    {"whole_input", &LexerSpec::lexesWholeInput},
});

inline constexpr auto lexerRuleFlags = std::to_array<Flag<LexerRule>>({
    {"line_start", &LexerRule::onlyAtLineStart},
    {"non_greedy", &LexerRule::isNonGreedy},
    {"implicit", &LexerRule::isImplicit},
});

inline constexpr auto tokenFlags = std::to_array<Flag<Token>>({
    {"literal", &Token::isLiteral},
    {"predefined", &Token::isPredefined},
});

inline constexpr auto ruleDirectives = std::to_array<Flag<Rule>>({
    {"%hidden", &Rule::isHidden},
    {"%explicit", &Rule::isExplicit},
    {"%collapse", &Rule::collapsesWhenEmpty},
});

/// Returns false if `word` is none of the flags.
template <class Owner, size_t count>
bool setFlag(const std::array<Flag<Owner>, count>& flags, std::string_view word, Owner& owner) {
    const auto flag = std::ranges::find(flags, word, &Flag<Owner>::word);
    if (flag != flags.end()) {
        owner.*flag->field = flag->value;
    }
    return flag != flags.end();
}

// Each in the order of its enumeration.
inline constexpr auto policyWords = std::to_array<std::string_view>({"longest", "longest_perl", "first"});
inline constexpr auto outcomeDirectives =
    std::to_array<std::string_view>({"%token", "%skip", "%reject", "%unknown"});
inline constexpr auto blockDirectives =
    std::to_array<std::string_view>({"%prolog", "%lexer-code", "%epilog"});
inline constexpr auto modeCommands = std::to_array<std::string_view>({"switch", "push", "pop"});

template <class Enum>
std::optional<Enum> meaningOf(std::span<const std::string_view> words, std::string_view word) {
    const auto found = std::ranges::find(words, word);
    return found == words.end() ? std::nullopt : std::optional(static_cast<Enum>(found - words.begin()));
}

struct ShapeFunction {
    std::string_view word;
    Shape::Kind kind;
    /// 0 for any number, among which may be splices and fields.
    uint32_t partCount;
    std::string_view usage;
};

inline constexpr auto shapeFunctions = std::to_array<ShapeFunction>({
    {"%present", Shape::Kind::Present, 0, "%present(a, b)"},
    {"%sole", Shape::Kind::Sole, 1, "%sole(a)"},
    {"%named", Shape::Kind::Named, 1, "%named(Node, a)"},
    {"%otherwise", Shape::Kind::Otherwise, 2, "%otherwise(a, b)"},
    {"%appended", Shape::Kind::Appended, 2, "%appended(a, b)"},
    {"%inner", Shape::Kind::Inner, 1, "%inner(\"0\")"},
});

/// In a pattern, `{EOF}` is the end of the input, unless the file gives that name to a pattern.
inline constexpr std::string_view endPatternName = "EOF";

} // namespace pw::pwg
