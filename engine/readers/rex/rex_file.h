#pragma once

#include "grammar/grammar.h"

// A REx file as it is written, before any name is looked up. Its views point into the file's text.
namespace pw::rex {

/// A name or a literal.
struct Symbol {
    /// A literal's is without its quotes.
    std::string_view text;
    bool isLiteral = false;
    /// With its caret.
    std::string_view tag;
    Span span;
};

/// The name of the rule that gives the alphabet.
inline constexpr std::string_view anyCharacter = ".";

struct Expression {
    enum class Kind : uint8_t {
        Symbol,
        Class,
        NegatedClass,
        EndOfInput,
        Action,
        Sequence,
        /// Of sequences, exclusions and lookaheads.
        Choice,
        Exclusion,
        Lookahead,
    };

    Kind kind;
    Span span;
    Symbol symbol;
    CharSet set;
    HostCode code;
    std::vector<Expression> parts;
    bool isOrdered = false;
    Element::Repeat repeat = Element::Repeat::Once;
};

struct Definition {
    Symbol name;
    /// A choice.
    Expression body;
    bool isNonGreedy = false;
    bool isExplicit = false;
    bool isWhitespace = false;
};

/// `subject << objects`, and the like.
struct Declaration {
    enum class Kind : uint8_t { LosesTo, Beats, Delimits };

    Kind kind;
    Symbol subject;
    std::vector<Symbol> objects;
};

/// Two ranges of one size.
struct Equivalence {
    CharSet::Range left;
    CharSet::Range right;
};

struct File {
    std::vector<Definition> syntaxRules;
    std::vector<Definition> lexicalRules;
    std::vector<Declaration> declarations;
    std::vector<Equivalence> equivalences;
    std::vector<HostBlock> hostBlocks;
};

} // namespace pw::rex
