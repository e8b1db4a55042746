#include "diagnostics/fold_problems.h"
#include "fold/lowerer.h"

namespace pw::fold {

/// The function is written out, or named. Its body goes in the caller's loop.
Value Lowerer::applyFunction(const Syntax& function, const std::vector<Value>& arguments, Expected expected) {
    const Scope scope(*this);
    if (function.kind == Syntax::Kind::Name) {
        Syntax call{Syntax::Kind::Apply, function.span, {}, {function}};
        for (const Value& argument : arguments) {
            // No variable of the user's has such a name.
            m_locals.push_back({std::to_string(call.parts.size()), argument});
            call.parts.push_back({Syntax::Kind::Name, function.span, m_locals.back().name});
        }
        return expected ? as(call, *expected) : value(call);
    }
    if (function.kind != Syntax::Kind::Lambda || function.parts.size() != arguments.size() + 1) {
        return fault(folding::needsFunction, function.span, {std::to_string(arguments.size())});
    }
    for (size_t i = 0; i < arguments.size(); ++i) {
        bind(function.parts[i], arguments[i]);
    }
    return expected ? as(function.parts.back(), *expected) : value(function.parts.back());
}

Value Lowerer::map(Arguments arguments, Expected expected) {
    const Expected wanted = expected == treeType             ? treeType
                            : expected && expected->isList() ? Expected(expected->member())
                                                             : std::nullopt;
    const Value members = listValue(arguments[0]);
    Value result = m_code.emptyList(neverType.list());
    m_code.loop(members, false, [&](Value member, Value) {
        Value mapped = applyFunction(arguments[1], {member}, wanted);
        if (mapped.type == unitType) {
            mapped = fault(folding::bindsNothing, arguments[1].span);
        } else if (mapped.type == treeType && member.type == treeType) {
            mapped = m_code.apply(Op::LabelledLike, treeType, {mapped.at, member.at});
        }
        result.type = listTypeOf(mapped.type, arguments[1].span);
        m_code.move(result.at, m_code.append(result, mapped).at);
    });
    return result;
}

Value Lowerer::filter(Arguments arguments, Expected) {
    const Value members = listValue(arguments[0]);
    const Value result = m_code.emptyList(members.type);
    m_code.loop(members, false, [&](Value member, Value) {
        const Label next = m_code.newLabel();
        m_code.branch(Op::JumpUnless, applyFunction(arguments[1], {member}, boolType).at, next);
        m_code.move(result.at, m_code.append(result, member).at);
        m_code.place(next);
    });
    return result;
}

Value Lowerer::reduce(Arguments arguments, Expected expected) {
    const bool isRightwards = m_callee->text == "reduceLeft";
    const Value members = listValue(arguments[0]);
    Value first = value(arguments[1], expected == treeType ? std::nullopt : expected);
    // `[]` and `0` say too little of what the result will be.
    const bool isVague = first.type.base == Type::Base::Never || first.literal;
    const Type hinted = expected && expected != treeType ? *expected
                        : first.literal                  ? members.type.member()
                                                         : members.type;
    if (isVague && Writer::conversionCost(first, hinted).value_or(2) <= 1) {
        first = convert(first, hinted, arguments[1].span);
    } else if (first.type == unitType) {
        first = fault(folding::bindsNothing, arguments[1].span);
    }
    const Value result = m_code.changeable(first);
    m_code.loop(members, !isRightwards, [&](Value member, Value) {
        const Value next = applyFunction(
            arguments[2], isRightwards ? std::vector{result, member} : std::vector{member, result},
            result.type);
        if (next.at != result.at) {
            m_code.move(result.at, next.at);
        }
    });
    return result;
}

Value Lowerer::quantify(Arguments arguments, Expected) {
    const bool wantsAll = m_callee->text == "all";
    const Value members = listValue(arguments[0]);
    const Value result = m_code.number(wantsAll, boolType);
    const Label done = m_code.newLabel();
    m_code.loop(members, false, [&](Value member, Value) {
        m_code.move(result.at, applyFunction(arguments[1], {member}, boolType).at);
        m_code.branch(wantsAll ? Op::JumpUnless : Op::JumpIf, result.at, done);
    });
    m_code.place(done);
    return result;
}

Value Lowerer::extreme(Arguments arguments, Expected) {
    const Syntax& callee = *m_callee;
    const Value a = value(arguments[0]);
    const Value b = value(arguments[1]);
    const Type type = Writer::commonType(a, b);
    const Value keepsFirst = applyOverload(callee.text == "min" ? "<=" : ">=", callee.span, {a, b}, {});
    if (keepsFirst.type != boolType) {
        return keepsFirst;
    }
    const Value result = m_code.changeable(convert(a, type, arguments[0].span));
    const Label done = m_code.newLabel();
    m_code.branch(Op::JumpIf, keepsFirst.at, done);
    m_code.move(result.at, convert(b, type, arguments[1].span).at);
    m_code.place(done);
    return result;
}

Value Lowerer::length(Arguments arguments, Expected) {
    if (const Variable* found = variableNamed(arguments[0], true)) {
        return m_code.apply(Op::MapSize, intType, {found->number});
    }
    const Value whole = value(arguments[0]);
    if (!whole.type.isList() && whole.type != textType && whole.type != treeType &&
        !whole.type.fitsAnything()) {
        return fault(folding::needsList, arguments[0].span, {m_unit.nameOf(whole.type)});
    }
    return m_code.apply(whole.type == textType   ? Op::TextLength
                        : whole.type == treeType ? Op::TreeLength
                                                 : Op::Length,
                        intType, {whole.at});
}

Value Lowerer::slice(Arguments arguments, Expected) {
    const Span span = m_callee->span;
    Value whole = value(arguments[0]);
    whole =
        whole.type.isList() || whole.type == textType ? whole : convert(whole, treesType, arguments[0].span);
    const Value begin = as(arguments[1], intType);
    const Value end = as(arguments[2], intType);
    m_code.setSpan(span);
    return m_code.apply(whole.type == textType ? Op::TextSlice : Op::Slice, whole.type,
                        {whole.at, begin.at, end.at});
}

Value Lowerer::reverse(Arguments arguments, Expected) {
    const Value members = listValue(arguments[0]);
    return m_code.apply(Op::Reverse, members.type, {members.at});
}

Value Lowerer::last(Arguments arguments, Expected) {
    const Span span = m_callee->span;
    const Value members = listValue(arguments[0]);
    m_code.setSpan(span);
    return m_code.apply(Op::Member, members.type.member(), {members.at, m_code.lastPosition(members).at});
}

Value Lowerer::changeStack(Arguments arguments, Expected) {
    const Span span = m_callee->span;
    const Variable* found = variableNamed(arguments[0], false);
    if (!found || !found->type.isList()) {
        return fault(folding::needsStack, arguments[0].span);
    }
    const Variable stack = *found;
    const bool pushes = arguments.size() == 2;
    Value member = pushes ? as(arguments[1], stack.type.member()) : Value{};
    m_code.setSpan(span);
    // Taken out of the variable, the list has one owner, and so can grow where it is.
    const Value before =
        m_code.apply(Op::Exchange, stack.type, {stack.number, m_code.emptyList(stack.type).at});
    Value after;
    if (pushes) {
        after = m_code.append(before, member);
    } else {
        const Value position = m_code.lastPosition(before);
        member = m_code.apply(Op::Member, stack.type.member(), {before.at, position.at});
        after = m_code.apply(Op::Slice, stack.type, {before.at, m_code.number(0, intType).at, position.at});
    }
    m_code.apply(Op::Exchange, stack.type, {stack.number, after.at});
    return pushes ? Value{0, unitType} : member;
}

Value Lowerer::useMap(Arguments arguments, Expected) {
    const Syntax& callee = *m_callee;
    const Variable* found = variableNamed(arguments[0], true);
    if (!found) {
        return fault(folding::needsMap, arguments[0].span);
    }
    const Variable scopes = *found;
    const Value key = arguments.size() > 1 ? as(arguments[1], textType) : Value{};
    const Value given = arguments.size() > 2 ? as(arguments[2], scopes.type) : Value{};
    m_code.setSpan(callee.span);
    if (callee.text == "depth" || callee.text == "isLocal") {
        return callee.text == "depth" ? m_code.apply(Op::MapDepth, intType, {scopes.number})
                                      : m_code.apply(Op::MapHasHere, boolType, {scopes.number, key.at});
    }
    if (callee.text == "update") {
        m_code.apply(Op::MapUpdate, scopes.type, {scopes.number, key.at, given.at});
    } else {
        m_code.apply(callee.text == "enter" ? Op::MapEnter : Op::MapLeave, unitType,
                     {scopes.number, scopes.type.isCounted()});
    }
    return {0, unitType};
}

} // namespace pw::fold
