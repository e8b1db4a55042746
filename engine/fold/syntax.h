#pragma once

#include "base/span.h"

#include <optional>
#include <string>
#include <vector>

// A rules file as it is written.
namespace pw::fold {

/// An expression, a pattern or a type.
struct Syntax {
    enum class Kind : uint8_t {
        /// Has been reported.
        Invalid,
        Name,
        /// A key in backquotes or single quotes.
        Key,
        Integer,
        Float,
        Text,
        /// `{A, B}`.
        KeySet,
        /// The first part is a name, a key or a set; the others are in its parentheses.
        Apply,
        /// `%TYPE`: the first part as for `Apply`, and perhaps the text.
        Token,
        List,
        /// `..`, perhaps with a part.
        Rest,
        /// `text=part`.
        Labelled,
        /// `text @ part`.
        Bound,
        Either,
        /// `text` is the operator.
        Unary,
        Binary,
        /// `text` is `=`, or the first character of `+=` or `-=`.
        Assign,
        Index,
        /// `part.text`.
        Field,
        If,
        /// The subject, then arms.
        Match,
        /// A pattern, a result and perhaps a guard.
        Arm,
        /// The last part gives its value.
        Block,
        /// A pattern, a value and perhaps a type.
        Let,
        /// A pattern, a list and a body.
        For,
        /// Patterns, then the body.
        Lambda,
    };

    Kind kind = Kind::Invalid;
    Span span;
    std::string text;
    std::vector<Syntax> parts;
    uint32_t depth = 1;

    bool isName(std::string_view name) const { return kind == Kind::Name && text == name; }
};

struct Declared {
    std::string name;
    Span span;
};

struct TypeSyntax : Declared {
    /// Names, or names applied to types.
    std::vector<Syntax> constructors;
};

struct KeysSyntax : Declared {
    std::vector<Syntax> keys;
};

struct ParameterSyntax : Declared {
    Syntax type;
};

struct FunctionSyntax : Declared {
    std::vector<ParameterSyntax> parameters;
    std::optional<Syntax> result;
    Syntax body;
};

struct VariableSyntax : Declared {
    std::optional<Syntax> type;
    std::optional<Syntax> value;
};

enum class Direction : uint8_t { Down, Up, Both };

struct RuleSyntax : Declared {
    Direction direction = Direction::Up;
    Syntax arm;
};

struct PassSyntax : Declared {
    Direction direction = Direction::Up;
    bool repeats = false;
    std::vector<VariableSyntax> variables;
    std::vector<RuleSyntax> rules;
    std::optional<Syntax> ending;
};

struct FileSyntax {
    std::vector<TypeSyntax> types;
    std::vector<KeysSyntax> keySets;
    std::vector<VariableSyntax> variables;
    std::vector<FunctionSyntax> functions;
    std::vector<PassSyntax> passes;
};

} // namespace pw::fold
