#pragma once

#include "grammar/host_code.h"
#include "grammar/pattern.h"

#include <string>

namespace pw {

inline constexpr ModeId initialMode{0};

struct ModeChange {
    enum class Kind : uint8_t { Switch, Push, Pop };

    Kind kind;
    ModeId target = initialMode;
};

/// One of the tokens that a match gives.
struct Emission {
    /// The token is empty, and stands at the start of the match.
    static constexpr uint32_t noText = UINT32_MAX;

    TokenId token;
    /// The capture whose text it has. 0 is the whole match.
    uint32_t capture = 0;
};

/// A pattern, and what happens when it wins.
struct LexerRule {
    enum class Outcome : uint8_t {
        Token,
        Skip,
        /// The rule says that such text is wrong.
        Error,
        /// Host code decides, and it could not be read. A run that gets here stops.
        Unknown,
        /// The token begins the grammar's whitespace rule, all of which is skipped. No reader gives this.
        SkipByRule,
    };

    /// Absent in a rule for the end of the input. Of those, a mode uses its first.
    std::optional<PatternId> pattern;
    /// Must follow, and counts for the longest match, but is not consumed. It or `pattern` has a fixed
    /// length, in bytes or in characters.
    std::optional<PatternId> trailing;
    bool onlyAtLineStart = false;
    /// If present, the rule is tried only where the text begins with one of these bytes.
    std::optional<CharSet> firstBytes;
    /// Scanning stops at its first complete match, which cuts off longer rivals too.
    bool isNonGreedy = false;
    std::vector<ModeId> modes{initialMode};

    Outcome outcome = Outcome::Token;
    TokenId token{};
    /// If there are any, the rule gives these in place of `token`.
    std::vector<Emission> emissions;
    /// What a rule with the outcome Error says.
    std::string message;
    HostCode code;
    /// What `code` calls the matched text, where the rule names it.
    std::string binder;
    std::vector<ModeChange> modeChanges;

    /// Of the pattern.
    Span span;
    /// Not written as such by the user, so never warned about.
    bool isImplicit = false;

    TokenId firstToken() const { return emissions.empty() ? token : emissions.front().token; }
};

struct LexerMode {
    std::string name;
    Span span;
    /// Where no rule matches, the input counts as ended.
    bool mayEndAnywhere = false;
};

/// On matches of equal length.
struct Preference {
    TokenId winner;
    TokenId loser;
};

struct LexerSpec {
    /// Which of the current mode's rules wins. An empty match is none, but for a contextual lexer's tokens.
    enum class Policy : uint8_t {
        /// The longest match, then the earliest rule.
        Longest,
        /// The same, but each rule has only the one match that Perl would find.
        LongestOfPreferred,
        /// The earliest rule that matches, with the match that Perl would find.
        FirstPreferred,
    };

    Policy policy = Policy::Longest;
    /// Only the tokens that the parser can take next compete, and where the input may end, no match means
    /// that it does. Such a lexer has one mode.
    bool isContextual = false;
    /// Rule order breaks no tie between two tokens: a tie without a preference is an error.
    bool tiesNeedPreferences = false;
    std::vector<Preference> preferences;
    /// A lexical error anywhere in the input is the run's error, even past a syntax error or a prefix.
    bool lexesWholeInput = false;

    Patterns patterns;
    IdVector<ModeId, LexerMode> modes{{"INITIAL", {}}};
    std::vector<LexerRule> rules;

    std::vector<ModeId> allModes() const {
        std::vector<ModeId> all;
        for (const ModeId mode : modes.ids()) {
            all.push_back(mode);
        }
        return all;
    }
};

} // namespace pw
