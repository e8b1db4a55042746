#pragma once

#include "diagnostics/diagnostic.h"
#include "grammar/lexer_spec.h"

#include <functional>

// Users' host code, in a form that suits every target. docs/export.md has the model; runtime/actions.h runs
// it.
namespace pw {

struct Compilation;
struct Target;
class Tables;

struct ActionSet {
    std::string name;
    /// Empty if nothing tells.
    std::string language;
    /// Of its first piece of code.
    Span span;
};

/// In the order of the text.
std::vector<ActionSet> actionSetsOf(const Compilation& compilation);

/// The name of the set that the target carries, or nothing. Notes what is left out. Throws `Refusal`.
std::string chooseActionSet(const Compilation& compilation, const std::string& wanted, const Target& target,
                            Diagnostics& problems);

/// A variable that each node of a rule has while it is open.
struct ValueSlot {
    /// Empty in slot 0, which is the rule's own value, `$$`.
    std::string label;
    /// A token's value is its text.
    bool isToken = false;
    bool isList = false;
    /// Of a rule's value, from `%type`. Empty if none is given.
    std::string type;

    bool operator==(const ValueSlot&) const = default;
};

/// A piece of the user's code.
struct UserCode {
    struct Reference {
        /// Of `$$` or `$label`, in `text`.
        Span span;
        uint32_t slot;
    };

    /// As written, with LF line ends.
    std::string text;
    std::vector<Reference> references;
    /// Where it begins in the grammar's file.
    uint32_t line = 1;
    uint32_t column = 1;

    /// The text, with each reference replaced.
    std::string with(const std::function<std::string(uint32_t slot)>& expression) const;
};

/// A numbered callback. It works on the slots of the innermost open node, which is one of `symbol`.
struct UserAction {
    enum class Kind : uint8_t {
        Code,
        /// Gives `slot` its first value again: none, zero or an empty list.
        Clear,
        /// Puts the value of the token or node that has just ended into `slot`; appends it, if that is a
        /// list.
        Store,
    };

    Kind kind;
    uint32_t symbol;
    uint32_t slot = 0;
    /// For Store: the symbol that has just ended.
    uint32_t source = 0;
    /// For Store: another follows with the same value, so this one must not move it away.
    bool isShared = false;
    UserCode code;
};

/// One thing that a lexer rule does with a match, in Hermes's way.
struct LexerOutput {
    /// The user's function. If empty, `default_action` is called, or without one the token is just given.
    std::string function;
    /// Absent in `f()`.
    std::optional<Emission> emission;
};

struct ActionPlan {
    /// Empty if no code is carried, and then so is all else.
    std::string set;
    /// Empty if nothing tells.
    std::string language;
    /// The grammar's file, without its folder, for `#line` and the like.
    std::string fileName;
    /// REx's convention: actions are in methods of a class named after the file, whose head a prolog
    /// replaces. They have no values.
    bool isRexStyle = false;
    std::vector<UserCode> prologs;
    std::vector<UserCode> epilogs;

    std::vector<UserAction> actions;
    /// The slots of each symbol. A rule has at least slot 0, and a token none.
    std::vector<std::vector<ValueSlot>> frames;
    /// For `pw_start_cues`. Empty if `actions` is.
    std::vector<uint32_t> scripts;
    /// In place of the tables' own while the concrete tree for the actions is shaped. They hide no written
    /// rule.
    std::vector<uint32_t> symbolFlags;

    /// Hermes's functions and hooks.
    std::vector<UserCode> lexerCode;
    /// If there is such code: for each lexer rule, what it does in place of giving its tokens.
    std::vector<std::vector<LexerOutput>> lexerOutputs;

    bool isEmpty() const { return set.empty(); }
    /// `default_action`, and then the functions that the lexer rules call.
    std::vector<std::string> lexerFunctions() const;
    /// For each lexer rule, pairs of a function's position among those and whether it takes a token.
    std::vector<std::vector<uint32_t>> lexerCalls() const;
};

ActionPlan planActions(const Compilation& compilation, const Tables& tables, const std::string& set);

} // namespace pw
