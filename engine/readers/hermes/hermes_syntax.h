#pragma once

#include "readers/hermes/hermes_input.h"

// The rules of `parser { }`, as they are written.
namespace pw::hermes {

struct Item {
    /// The last two are only arguments.
    enum class Type : uint8_t { Terminal, Nonterminal, Macro, Null, Count };

    Type type;
    std::string name;
    uint32_t count = 0;
    std::vector<Item> arguments;
    /// As written, without blanks.
    std::string text;
    Span span;

    bool isNonterminal(std::string_view wanted) const { return type == Type::Nonterminal && name == wanted; }
};

struct Reference {
    std::string attribute;
    uint32_t index = 0;
    Span span;
    /// `$$`, whose index is 0.
    bool isWholeOperand = false;
};

struct Transform {
    /// Empty if the value is that of the one reference.
    std::string node;
    std::vector<Reference> references{{}};
    Span span;
};

struct Sequence {
    /// Without `:_empty`.
    std::vector<Item> items;
    bool mentionsEmpty = false;
    Transform transform;
    Span span;

    bool isBlank() const { return items.empty() && !mentionsEmpty; }
    /// Equal for two that say the same.
    std::string key() const;
};

struct Marker {
    enum class Binding : uint8_t { Left, Right, Unary };

    /// The number of `*` markers so far in the file.
    uint32_t power = 0;
    Binding binding = Binding::Left;
};

struct WrittenAlternative {
    Sequence head;
    /// What follows `<=>`.
    std::optional<Sequence> tail;
    Marker marker;
};

/// One `$name = ...`.
struct Definition {
    std::string name;
    Span span;
    bool isExpression = false;
    std::vector<WrittenAlternative> alternatives;
    /// Some of it could not be read.
    bool isFaulty = false;
};

/// Just after `parser`. Throws `ReadingFault`.
std::vector<Definition> readDefinitions(Input& input, Reporter& reporter);

} // namespace pw::hermes
