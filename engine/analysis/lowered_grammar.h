#pragma once

#include "grammar/grammar.h"

#include <span>

namespace pw {

/// A token or a nonterminal. Tokens come first, and keep their numbers.
struct Symbol {
    std::string name;
    Span span;
    /// Made by lowering. Its children show in its place in the concrete tree.
    bool isHidden = false;
    /// Whether some sentence has it in its tree.
    bool isUseful = false;
    /// Those that can derive a string of tokens.
    std::vector<ProductionId> productions;
    std::optional<Precedence> precedence;
};

/// One step of the postfix program that gives a production's shaped tree.
struct ShapeStep {
    enum class Operation : uint8_t {
        /// Pushes the value of the right side's symbol number `operand`.
        Child,
        /// Replaces the list on top by its member number `operand`.
        Member,
        /// Replaces `count` values by a node whose name is `shapeNames[operand]`.
        Node,
        List,
        Splice,
        Text,
        Null,
        Field,
        Present,
        Sole,
        Named,
        Otherwise,
        Appended,
        /// Pushes a list of the values of the first symbol and of every `operand`th after it.
        Children,
        /// Pushes the value of the first symbol's own symbol number `operand`, or null.
        Inner,
    };

    Operation operation;
    uint32_t operand = 0;
    uint32_t count = 0;

    /// Whether `operand` is one of the shape names.
    bool hasName() const {
        return operation == Operation::Node || operation == Operation::Text ||
               operation == Operation::Field || operation == Operation::Named;
    }
    auto operator<=>(const ShapeStep&) const = default;
};

/// An alternative of an ordered choice, taken by a production.
struct OrderedBranch {
    uint32_t choice;
    uint32_t position;
};

struct Production {
    SymbolId left;
    /// The item with the dot first. The others follow it.
    ItemId firstItem;
    uint32_t length;
    /// The token whose precedence it has.
    std::optional<SymbolId> precedenceToken;
    bool hasExplicitPrecedence = false;
    /// Whether some sentence has it in its tree.
    bool isUseful = false;
    /// Empty for a node named after `left` that holds every child.
    std::vector<ShapeStep> shape;
    ExpectedConflicts expected;
    Span span;
    std::vector<OrderedBranch> orderedBranches;
    uint32_t rank = 0;
    bool merges = false;
};

/// A production with a dot in it.
struct Item {
    ProductionId production;
    /// The symbol after the dot, or `noSymbol`.
    SymbolId next;
    /// Whether whitespace may stand at the dot.
    bool isAtGap = false;
};

inline constexpr SymbolId noSymbol{UINT32_MAX};
/// `$accept → start $end`.
inline constexpr ProductionId acceptProduction{0};

/// The plain BNF that the LR constructions work on.
struct LoweredGrammar {
    uint32_t tokenCount = 0;
    IdVector<SymbolId, Symbol> symbols;
    IdVector<ProductionId, Production> productions;
    IdVector<ItemId, Item> items;
    /// Where the symbol after each item's dot is written.
    IdVector<ItemId, Span> itemSpans;
    IdVector<RuleId, SymbolId> symbolOfRule;
    std::vector<std::string> shapeNames;
    /// As the grammar's. The texts of production 0 and its items then leave out the end of input.
    bool hasTextbookLook = false;

    /// In a set of tokens, one more member: it says that some of them may follow a gap.
    uint32_t gapBit() const { return tokenCount; }
    bool isToken(SymbolId symbol) const { return indexOf(symbol) < tokenCount; }
    IdRange<SymbolId> nonterminals() const { return {tokenCount, symbols.count()}; }

    /// The element must be a token or a rule.
    SymbolId symbolFor(const Element& element) const {
        return element.kind == Element::Kind::Token ? idAt<SymbolId>(indexOf(element.token))
                                                    : symbolOfRule[element.rule];
    }

    /// The right side is the `next` of each.
    std::span<const Item> rightSide(ProductionId production) const {
        return {&items[productions[production].firstItem], productions[production].length};
    }

    std::optional<Precedence> precedenceOf(ProductionId production) const {
        const std::optional<SymbolId> token = productions[production].precedenceToken;
        return token ? symbols[*token].precedence : std::nullopt;
    }

    uint32_t dotOf(ItemId item) const {
        return indexOf(item) - indexOf(productions[items[item].production].firstItem);
    }

    /// `expr → expr '+' expr`, or `list → ε`.
    std::string productionText(ProductionId production) const;
    /// `expr → expr • '+' expr`.
    std::string itemText(ItemId item) const;
};

constexpr SymbolId symbolOf(TokenId token) {
    return idAt<SymbolId>(indexOf(token));
}

/// The item with its dot one symbol further on.
constexpr ItemId advanced(ItemId item) {
    return idAt<ItemId>(indexOf(item) + 1);
}

/// The item with its dot one symbol further back.
constexpr ItemId retreated(ItemId item) {
    return idAt<ItemId>(indexOf(item) - 1);
}

} // namespace pw
