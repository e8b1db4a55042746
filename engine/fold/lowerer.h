#pragma once

#include "fold/spaces.h"
#include "fold/writer.h"

#include <span>

namespace pw::fold {

/// The names of all functions that rules need not declare.
std::vector<std::string_view> libraryNames();

/// Checks and lowers the syntax of one function or pass. Its parts are in the files lower_*.cpp.
class Lowerer {
public:
    Lowerer(Unit& unit, uint32_t function) : m_unit(unit), m_code(unit), m_function(function) {}

    // Each of these finishes the function.
    void lowerFunction(const Syntax& body);
    /// Its result is of whatever type the expression has.
    void lowerLine(const Syntax& expression);
    void lowerInitialiser(const std::vector<VariableSyntax>& variables);
    void lowerPass(const PassSyntax& pass, uint32_t number);
    void lowerEquality(Type type);

private:
    friend std::vector<std::string_view> libraryNames();

    using Expected = std::optional<Type>;
    using Arguments = std::span<const Syntax>;

    struct Local {
        std::string name;
        Value value;
    };

    /// Where the value of an expression with branches goes.
    struct Target {
        enum class Kind : uint8_t { Keep, Return, Replace, Discard };

        Kind kind;
        /// If absent, the first branch decides.
        Expected type;
        std::optional<Register> at;
    };

    /// One try of a pattern.
    struct Attempt {
        Label failure;
        uint32_t rule = none;
        std::vector<Local> bindings;
        /// Whether it asks for more than its space says.
        bool isConditional = false;
    };

    /// The values of a selector that a pattern can match, if not all.
    using Heads = std::optional<std::vector<uint64_t>>;

    struct Matched {
        Space space;
        Heads heads;
    };

    struct Arm {
        Label entry;
        /// Where it goes if it does not match.
        Label next;
        Heads heads;
    };

    /// The arms of one match, or the rules of one direction.
    struct Choice {
        Value subject;
        std::vector<Arm> arms;
        /// Of those that have no condition.
        std::vector<Space> spaces;
        /// False once a pattern is at fault, as the spaces may then not be of one type.
        bool isSound = true;
    };

    /// Locals end with it.
    class Scope {
    public:
        explicit Scope(Lowerer& lowerer) : m_locals(lowerer.m_locals), m_count(m_locals.size()) {}
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { m_locals.resize(m_count); }

    private:
        std::vector<Local>& m_locals;
        size_t m_count;
    };

    // lower_declarations.cpp
    void declare(const std::vector<VariableSyntax>& variables);
    Label lowerRules(const PassSyntax& pass, Direction direction, uint32_t firstRule, Label done);
    void finish();
    Value fault(const Problem& problem, Span span, std::vector<std::string> arguments = {});
    Value unknown(const Problem& problem, const Syntax& name,
                  const std::vector<std::string_view>& candidates);
    void noteKey(KeyUse::Kind kind, KeyUse::Role role, std::string name, Span span, Arity arity = {});

    /// An empty label, where it is built, stands for any.
    void noteLabel(KeyUse::Role role, const std::string& label, const std::string& owner, Span span);

    // lower_control.cpp
    void lowerInto(const Syntax& syntax, Target& target);
    void deliver(Value value, Span span, Target& target);
    void lowerIf(const Syntax& syntax, Target& target);
    void lowerBlock(const Syntax& syntax, Target& target);
    void lowerMatch(const Syntax& syntax, Target& target);
    void lowerArm(const Syntax& syntax, Choice& choice, Attempt attempt, Target& target, Label done);
    void dispatch(const Choice& choice, const std::optional<Value>& selector, Label start, Label otherwise);
    void require(const Syntax& condition, const Attempt& attempt);
    void bind(const Syntax& pattern, Value value);
    Coverage coverageOf(const Choice& choice, const Space& wanted);

    // lower_patterns.cpp
    Matched match(const Syntax& pattern, Value subject, Attempt& attempt);
    void test(Value condition, const Syntax& pattern, Value subject, const Attempt& attempt);
    void bindName(const Syntax& pattern, Value subject, Attempt& attempt);
    Matched matchName(const Syntax& pattern, Value subject, Attempt& attempt);
    Matched matchConstant(const Syntax& pattern, Value subject, Attempt& attempt);
    Matched matchEither(const Syntax& pattern, Value subject, Attempt& attempt);
    Matched matchRecord(const Syntax& head, Arguments parts, Value subject, Attempt& attempt);
    Matched matchNode(const Syntax& pattern, const Syntax& head, Arguments parts, Value subject,
                      Attempt& attempt);
    Matched matchToken(const Syntax& pattern, Value subject, Attempt& attempt);
    Matched matchList(const Syntax& pattern, Value subject, Attempt& attempt);
    Matched matchKeys(const Syntax& pattern, const Syntax& head, KeyUse::Kind kind, Arity arity,
                      Value subject, Attempt& attempt);
    Space matchMembers(const Syntax& pattern, Arguments parts, Value subject, Attempt& attempt);
    std::map<std::string, Space> matchLabels(Arguments parts, Value subject, Attempt& attempt);
    Matched misfit(const Syntax& pattern, Value subject, Attempt& attempt);

    // lower_expressions.cpp
    Value value(const Syntax& syntax, Expected expected = {});
    Value as(const Syntax& syntax, Type type);
    Value convert(Value value, Type type, Span span);
    Value constant(const Syntax& syntax);
    Value named(const Syntax& syntax, Expected expected);
    Value binary(const Syntax& syntax, Expected expected);
    Value logical(const Syntax& syntax);
    Value comparison(Value a, Value b, Span span);
    Value concatenation(const Syntax& syntax, Expected expected);
    Value membership(const Syntax& syntax);
    Type listTypeOf(Type member, Span span);
    Value list(const Syntax& syntax, Expected expected);
    Value listValue(const Syntax& syntax);
    Value indexed(const Syntax& syntax);
    Value assignment(const Syntax& syntax);
    const Variable* variableNamed(const Syntax& syntax, bool isMap) const;

    // lower_trees.cpp
    /// Returns the mark.
    Value addChildren(Arguments parts);
    static Arity arityOf(Arguments parts);
    Value node(const Syntax& head, Arguments parts);
    Value token(const Syntax& syntax);
    Value labelled(const Syntax& syntax);
    Value splice(Arguments arguments, Expected expected);
    Value computedNode(Arguments arguments, Expected expected);
    Value computedToken(Arguments arguments, Expected expected);
    Value computedName(const Syntax& key, KeyUse::Kind kind, Arity arity);
    Value raise(Arguments arguments, Expected expected);

    // lower_calls.cpp
    struct Special {
        std::string_view name;
        Arity arity;
        Value (Lowerer::*lower)(Arguments, Expected);
    };
    static std::span<const Special> specials();
    Value application(const Syntax& syntax, Expected expected, bool isTail = false);
    Value libraryCall(const Syntax& head, Arguments arguments, Expected expected);
    std::optional<std::vector<Value>> argumentsFor(const Syntax& head, Arguments arguments,
                                                   const std::vector<Type>& types);
    std::vector<Type> parameterTypes(uint32_t function) const;
    Value call(uint32_t function, const std::vector<Value>& arguments, Span span, bool isTail);
    Value overloaded(std::string_view name, Span span, Arguments arguments, Expected expected);
    Value applyOverload(std::string_view name, Span span, std::vector<Value> values, Expected expected);

    // lower_collections.cpp
    Value applyFunction(const Syntax& function, const std::vector<Value>& arguments, Expected expected);
    Value map(Arguments arguments, Expected expected);
    Value filter(Arguments arguments, Expected expected);
    Value reduce(Arguments arguments, Expected expected);
    Value quantify(Arguments arguments, Expected expected);
    Value extreme(Arguments arguments, Expected expected);
    Value length(Arguments arguments, Expected expected);
    Value slice(Arguments arguments, Expected expected);
    Value reverse(Arguments arguments, Expected expected);
    Value last(Arguments arguments, Expected expected);
    Value changeStack(Arguments arguments, Expected expected);
    Value useMap(Arguments arguments, Expected expected);

    Unit& m_unit;
    Writer m_code;
    uint32_t m_function;
    uint32_t m_pass = none;
    bool m_mayCall = true;
    Label m_start = m_code.newLabel();
    std::vector<Local> m_locals;
    /// The name of the library function being lowered.
    const Syntax* m_callee = nullptr;
};

} // namespace pw::fold
