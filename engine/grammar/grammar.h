#pragma once

#include "grammar/algorithm.h"
#include "grammar/declaration_syntax.h"
#include "grammar/lexer_spec.h"
#include "grammar/shape.h"

#include <algorithm>

namespace pw {

enum class Associativity : uint8_t {
    Left,
    Right,
    /// Two at one level in a row are a syntax error.
    Forbidden,
    /// Only the level is given: a tie stays a conflict.
    Unspecified,
};

struct Precedence {
    /// Higher binds tighter, from 1.
    uint32_t level;
    Associativity associativity;
    /// Of the token, in its declaration.
    Span span;
};

inline constexpr TokenId endOfInput{0};

struct Token {
    /// As rules write it: `NUM`, or `'+'` with its quotes.
    std::string name;
    /// How messages name it, if not by `name`: Bison's `"number"`, with its quotes.
    std::string alias;
    /// The texts that stand for it when the grammar has no lexer. The first token to claim a text gets it.
    std::vector<std::string> spellings;
    std::optional<Precedence> precedence;
    /// Of its declaration, or else its first use.
    Span span;
    /// Supplied by the format, so never warned about.
    bool isPredefined = false;
    /// For tokens whose name does not show it by its quotes: all its matches are alike. Then `alias` gives
    /// the text, and XML calls it TOKEN.
    bool isLiteral = false;
    /// If there are any, the token is no token: it stands for the tokens of the file that its text names,
    /// between two of these characters.
    std::string includeDelimiters;
    /// In the host language.
    std::string valueType;

    const std::string& displayName() const { return alias.empty() ? name : alias; }
};

struct Alternative;

/// One part of an alternative.
struct Element {
    enum class Kind : uint8_t {
        Token,
        Rule,
        /// A choice in parentheses.
        Group,
        /// Host code. Before the end of an alternative, it makes an LR parser reduce an empty rule.
        Action,
        /// If the alternative has consumed something by here and fails later, the whole parse stops, with an
        /// error at the token after this point. Only a parser that backtracks can tell the difference.
        ErrorPoint,
    };
    enum class Repeat : uint8_t { Once, Optional, ZeroOrMore, OneOrMore };

    Kind kind;
    TokenId token{};
    RuleId rule{};
    std::vector<Alternative> alternatives;
    /// Of a group: where its alternatives conflict, the earliest wins, and that is no fault.
    bool isOrdered = false;
    /// Of a token: if another stands there the whole parse stops, and nothing else is tried.
    bool isRequired = false;
    HostCode code;

    Repeat repeat = Repeat::Once;
    /// What stands between repetitions and is left out of their value. Empty if nothing does.
    std::vector<Element> separator;
    /// The name by which a shape or an action refers to it.
    std::string label;
    Span span;

    bool isList() const { return repeat == Repeat::ZeroOrMore || repeat == Repeat::OneOrMore; }
    bool mayBeAbsent() const { return repeat == Repeat::Optional || repeat == Repeat::ZeroOrMore; }
    bool hasValue() const { return kind != Kind::Action && kind != Kind::ErrorPoint; }
};

/// A number of conflicts that the author has declared.
struct Expectation {
    uint32_t count;
    Span span;
};

struct ExpectedConflicts {
    std::optional<Expectation> shiftReduce;
    std::optional<Expectation> reduceReduce;

    bool isDeclared() const { return shiftReduce || reduceReduce; }
};

struct Alternative {
    std::vector<Element> elements;
    /// It sees the labels of its elements, and those inside groups that are not repeated.
    /// Without one, a rule gives a node named after itself; a group gives its one element, or a list of all.
    std::optional<Shape> shape;
    /// From `%prec`. Top-down, a left-recursive alternative whose next element is a token with a precedence
    /// continues a Pratt expression: it is taken if that token binds tighter than the caller's level. A last
    /// element that is the rule itself is parsed at the alternative's precedence, any other from the start.
    std::optional<TokenId> precedenceToken;
    /// Top-down, the operator binds as this token does. It lets two rules rank one operator differently.
    std::optional<TokenId> operatorToken;
    /// What the author wrote for the first element, if that is wider. Only the sets that are shown use it.
    std::vector<Element> writtenOperand;
    ExpectedConflicts expected;
    /// Under GLR, of two readings of one stretch that both have a rank, the higher wins. Bison's `%dprec`.
    uint32_t rank = 0;
    /// Two readings that both say so are no ambiguity. Bison's `%merge`.
    bool merges = false;
    /// Alternatives of rules are numbered by where they begin, which settles reduce/reduce conflicts.
    Span span;
};

struct Rule {
    std::string name;
    /// Empty if the name is used or declared but never defined.
    std::vector<Alternative> alternatives;
    /// Of the name where it is first defined, or else first mentioned.
    Span span;
    /// As `Element::isOrdered`.
    bool isOrdered = false;
    /// It has no gaps: see `Grammar::whitespace`.
    bool isExplicit = false;
    /// Made by a reader. Its children show in its place in the concrete tree, and it is never warned about.
    bool isHidden = false;
    /// Top-down, if it can be empty and the next token cannot start it, its node is childless and its value
    /// null.
    bool collapsesWhenEmpty = false;
    /// In the host language.
    std::string valueType;
};

/// What every reader gives. Nothing after the readers asks which format it came from.
struct Grammar {
    IdVector<TokenId, Token> tokens{Token{.name = "$end", .isPredefined = true}};
    IdVector<RuleId, Rule> rules;
    /// Absent only if there is no rule.
    std::optional<RuleId> start;
    /// Other rules to start from. They are in use, and top-down they count for what may follow a rule.
    std::vector<RuleId> otherStarts;
    /// Yacc's `error`, which no input can spell.
    std::optional<TokenId> errorToken;
    /// Absent if tokens stand for their spellings.
    std::optional<LexerSpec> lexer;

    /// A token or a rule that is skipped at gaps, any number of times. It needs a contextual lexer. Unless a
    /// rule is explicit, it has a gap before each symbol that is repeated, optional or not first in it, and a
    /// start rule has one at its beginning. If any token of a set can follow a gap, the whole set skips.
    std::optional<Element> whitespace;
    /// The start rule may end before the input does.
    bool acceptsPrefix = false;
    /// Under PEG, a repetition ends at an iteration whose value is null, and gives back what that consumed.
    bool nullEndsRepetition = false;
    /// A file that has been seen before, the main one too, is not included. See `Token::includeDelimiters`.
    bool includesOnce = false;
    /// An alternative without a shape gives a node of its concrete children, or its one child if it has one.
    bool condensesByDefault = false;

    /// States are numbered as in the Dragon book, which ends the input with `$` and starts from `S' → S`.
    bool hasTextbookLook = false;
    /// The author's own `S' → S`, which is then none of the rules: its name and its place.
    std::string augmentedStart;
    Span augmentedSpan;

    /// What an exported program can print, as `--format` names it. The first is its default.
    std::vector<std::string_view> programFormats{"term", "json"};
    /// Its actions are written for the parser class that REx generates, which an export then has too.
    bool hasRexClass = false;
    /// What host code writes before a token's name.
    std::string tokenPrefix;
    /// Hermes's formats show tokens as its old dialect does.
    bool printsOldHermesTokens = false;

    /// Absent if the format has no declarations that settle conflicts.
    std::optional<DeclarationSyntax> declarationSyntax;

    std::vector<HostBlock> hostBlocks;
    /// Settings that only an export reads, such as `module_prefix`.
    std::vector<std::pair<std::string, std::string>> exportOptions;

    Method method;
    /// Tried in turn while the grammar does not fit.
    std::vector<Method> fallbacks;
    /// Once either count is given, both must be met, the other being 0.
    ExpectedConflicts expected;
    bool conflictsAreErrors = false;
    /// Under GLR. Otherwise an ambiguous input gets a warning, and one of its trees.
    bool ambiguityIsError = false;
    /// Whether an alternative without `%prec` takes the precedence of its last token.
    bool usesLastTokenPrecedence = true;
    bool keepsUnreachableStates = false;

    bool isStart(RuleId rule) const { return rule == start || std::ranges::count(otherStarts, rule) > 0; }
    bool hasGaps(const Rule& rule) const { return whitespace && !rule.isExplicit; }
    bool isContextual() const { return lexer && lexer->isContextual; }
    /// A textbook's parser stops at the first empty cell of its table. Others go on by default, which keeps
    /// tables small, and which prefixes, contextual tokens and `error` rules rely on.
    bool stopsAtEmptyCells() const {
        return hasTextbookLook && !acceptsPrefix && !isContextual() && !errorToken;
    }
};

/// Visits elements in the order in which they are written, a group before what it holds.
template <class Visit>
void forEachElement(const std::vector<Element>& elements, const Visit& visit) {
    for (const Element& element : elements) {
        visit(element);
        for (const Alternative& alternative : element.alternatives) {
            forEachElement(alternative.elements, visit);
        }
        forEachElement(element.separator, visit);
    }
}

template <class Visit>
void forEachElement(const Grammar& grammar, const Visit& visit) {
    for (const Rule& rule : grammar.rules) {
        for (const Alternative& alternative : rule.alternatives) {
            forEachElement(alternative.elements, visit);
        }
    }
}

} // namespace pw
