#pragma once

#include "base/span.h"
#include "grammar/pattern.h"

#include <string>

namespace pw {

inline constexpr ModeId initialMode{0};

struct ModeChange {
    enum class Kind : uint8_t { Switch, Push, Pop };

    Kind kind;
    ModeId target = initialMode;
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
    };

    /// Absent in a rule for the end of the input. Of those, a mode uses its first.
    std::optional<PatternId> pattern;
    /// Must follow, and counts for the longest match, but is not consumed. It or `pattern` has a fixed
    /// length.
    std::optional<PatternId> trailing;
    bool onlyAtLineStart = false;
    std::vector<ModeId> modes{initialMode};

    Outcome outcome = Outcome::Token;
    TokenId token{};
    std::vector<ModeChange> modeChanges;

    /// Of the pattern.
    Span span;
    /// Not written as such by the user, so never warned about.
    bool isImplicit = false;
};

struct LexerMode {
    std::string name;
    Span span;
};

/// The longest match among the current mode's rules wins, then the earliest rule. An empty match is none.
struct LexerSpec {
    Patterns patterns;
    IdVector<ModeId, LexerMode> modes{{"INITIAL", {}}};
    std::vector<LexerRule> rules;
};

} // namespace pw
