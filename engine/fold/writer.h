#pragma once

#include "fold/code_builder.h"
#include "fold/unit.h"

#include <functional>

namespace pw::fold {

struct Value {
    Register at = 0;
    Type type;
    /// Of a whole number as it was written, which also serves as a word or a float.
    std::optional<int64_t> literal;
};

/// Typed steps of code that involve no syntax: constants, loops, conversions and equality.
class Writer : public CodeBuilder {
public:
    explicit Writer(Unit& unit) : m_unit(unit) {}

    /// Where a fault of the next steps is reported.
    void setSpan(Span span) { m_span = span; }

    Value fresh(Type type) { return {newRegister(type), type}; }
    Value number(uint64_t bits, Type type);
    Value text(const std::string& text);
    Value emptyList(Type type);
    /// Applies a built-in.
    Value apply(Op op, Type result, std::array<uint32_t, 3> operands = {});
    Value call(uint32_t function, std::vector<Register> arguments, bool isTail);
    /// A copy in a register that later moves may change.
    Value changeable(Value value);

    Value append(Value list, Value member);
    Value lastPosition(Value list);
    Value record(ConstructorId id, const std::vector<Value>& fields);
    void loop(Value list, bool goesBackwards, const std::function<void(Value member, Value position)>& body);

    /// The lower, the more natural. Absent if the value does not convert.
    static std::optional<int> conversionCost(Value value, Type wanted);
    /// Reports at the span if it does not.
    Value convert(Value value, Type wanted);
    /// The type that both convert to most naturally.
    static Type commonType(Value a, Value b);

    /// Of two values of one type.
    Value equal(Value a, Value b);
    /// The body of `Unit::equalityOf`.
    void writeEquality(Type type);

private:
    Value asTree(Value value);

    Unit& m_unit;
    Span m_span;
};

} // namespace pw::fold
