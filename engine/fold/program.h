#pragma once

#include "fold/builtins.h"
#include "fold/types.h"

#include <array>
#include <optional>

// Lowered rules: first-order code over registers. It is all that the interpreter and the C emitter see.
namespace pw::fold {

using Register = uint32_t;
inline constexpr uint32_t none = UINT32_MAX;

/// Beside each, its operands. Moves, calls and returns take over the counted values that they are given.
enum class Op : uint8_t {
    /// The low and the high half.
    Number,
    /// The source.
    Move,
    /// Nothing, the target.
    Jump,
    /// The condition, the target.
    JumpIf,
    JumpUnless,
    /// The selector, the default target, the cases.
    Switch,
    /// The function, the list of arguments.
    Call,
    TailCall,
    /// The rule, the list of its bindings.
    Fire,
    /// None. It counts towards the limit on work, and every loop and call has one.
    Step,
    /// The value.
    Return,
    Retain,
    Release,
#define PW_OPERATION(name, function, file, operands, outcome) name,
    PW_FOLD_BUILTINS(PW_OPERATION)
#undef PW_OPERATION
};

struct Builtin {
    /// A lent value belongs to something else, so it is retained before it is kept.
    enum class Outcome : uint8_t { Owned, Lent, None, Stops };

    std::string_view function;
    std::string_view file;
    std::string_view operands;
    Outcome outcome;
    bool takesMachine;
    bool hasSite;
};

/// Null for the operations that are not built-ins.
const Builtin* builtinOf(Op op);

struct Instruction {
    Op op;
    Register result = none;
    std::array<uint32_t, 3> operands{};
    uint32_t site = 0;

    bool jumps() const { return op >= Op::Jump && op <= Op::Switch; }
    bool fallsThrough() const;
    bool isImpossible() const { return op == Op::NoMatch && site == 0; }
};

struct Case {
    uint64_t value;
    uint32_t target;
};

struct Function {
    std::string name;
    Span span;
    /// They are the first registers.
    std::vector<std::pair<std::string, Type>> parameters;
    Type result;
    /// For each register.
    std::vector<bool> isCounted;
    std::vector<Instruction> code;
    std::vector<std::vector<Register>> lists;
    /// Each sorted by value.
    std::vector<std::vector<Case>> switches;
};

/// A place in the rules file.
struct Site {
    Span span;
    /// At a test that keeps this rule from firing.
    uint32_t rule = none;
    /// The tree that is tested there.
    Register subject = none;
};

struct Binding {
    std::string name;
    Type type;
};

struct Rule {
    /// Its own, or else its pattern.
    std::string name;
    Span span;
    Span pattern;
    uint32_t pass = 0;
    bool goesDown = false;
    /// The forms that it can match, if not all.
    std::optional<std::vector<uint64_t>> forms;
    std::vector<Binding> bindings;
};

struct Pass {
    std::string name;
    Span span;
    /// From roots to roots.
    uint32_t function = 0;
};

struct Variable : Binding {
    /// Then `type` is that of its values.
    bool isMap = false;
    /// Among the variables, or among the maps.
    uint32_t number = 0;
    /// Or none, if all passes and functions see it.
    uint32_t pass = none;
};

struct Program {
    std::vector<DataType> dataTypes;
    /// The user's own come first.
    std::vector<Function> functions;
    uint32_t userFunctionCount = 0;
    /// Gives the variables outside passes their first values.
    uint32_t initialiser = 0;
    std::vector<Pass> passes;
    std::vector<Rule> rules;
    std::vector<Variable> variables;
    uint32_t variableCount = 0;
    uint32_t mapCount = 0;
    /// Numbered from 1.
    std::vector<std::string> keys;
    std::vector<std::string> constants;
    std::vector<Site> sites{{}};

    uint32_t formCount() const;
};

/// The keys and the constants, as `pw_fold_data` holds them.
struct PackedTexts {
    explicit PackedTexts(const Program& program);

    std::vector<uint32_t> offsets{0};
    std::string text;
};

/// `key` counts from 1.
uint32_t formOf(uint32_t key, bool isToken);

} // namespace pw::fold
