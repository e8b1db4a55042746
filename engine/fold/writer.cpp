#include "fold/writer.h"

#include "diagnostics/fold_problems.h"
#include "runtime/fold_heap.h"

#include <bit>

namespace pw::fold {

using enum Type::Base;

Value Writer::number(uint64_t bits, Type type) {
    const Value value = fresh(type);
    add({Op::Number, value.at, {static_cast<uint32_t>(bits), static_cast<uint32_t>(bits >> 32)}});
    return value;
}

Value Writer::text(const std::string& text) {
    return text.empty() ? number(PW_EMPTY, textType)
                        : apply(Op::Constant, textType, {m_unit.constantNumber(text)});
}

Value Writer::emptyList(Type type) {
    return number(PW_EMPTY, type);
}

Value Writer::apply(Op op, Type result, std::array<uint32_t, 3> operands) {
    const Builtin& builtin = *builtinOf(op);
    const bool gives =
        builtin.outcome == Builtin::Outcome::Owned || builtin.outcome == Builtin::Outcome::Lent;
    const Value value = gives ? fresh(result) : Value{0, result};
    add({op, gives ? value.at : none, operands, builtin.hasSite ? m_unit.addSite({m_span}) : 0});
    return value;
}

Value Writer::call(uint32_t function, std::vector<Register> arguments, bool isTail) {
    add({Op::Step});
    const Value result = isTail ? Value{0, neverType} : fresh(m_unit.program.functions[function].result);
    add({isTail ? Op::TailCall : Op::Call,
         isTail ? none : result.at,
         {function, addList(std::move(arguments))},
         m_unit.addSite({m_span})});
    return result;
}

Value Writer::changeable(Value value) {
    const Value copy = fresh(value.type);
    move(copy.at, value.at);
    return copy;
}

Value Writer::append(Value list, Value member) {
    return apply(Op::AppendMember, list.type, {list.at, member.at, m_unit.bufferKind(list.type.member())});
}

Value Writer::lastPosition(Value list) {
    return apply(Op::WordSubtract, intType,
                 {apply(Op::Length, intType, {list.at}).at, number(1, intType).at});
}

Value Writer::record(ConstructorId id, const std::vector<Value>& fields) {
    const Type type{Data, 0, id.data};
    if (fields.empty()) {
        return number((uint64_t{id.tag} * 2) + 1, type);
    }
    const Constructor& constructor = m_unit[id];
    const Value made = apply(Op::Allocate, type,
                             {id.tag, static_cast<uint32_t>(fields.size()), constructor.countedFields()});
    for (size_t i = 0; i < fields.size(); ++i) {
        apply(Op::SetField, unitType, {made.at, constructor.slotOf(i), fields[i].at});
    }
    return made;
}

void Writer::loop(Value list, bool goesBackwards, const std::function<void(Value, Value)>& body) {
    const Value count = apply(Op::Length, intType, {list.at});
    const Value step = number(goesBackwards ? UINT64_MAX : 1, intType);
    const Value position = goesBackwards ? lastPosition(list) : number(0, intType);
    const Label again = newLabel();
    const Label done = newLabel();
    place(again);
    branch(Op::JumpUnless, apply(Op::WordLess, boolType, {position.at, count.at}).at, done);
    add({Op::Step});
    body(apply(Op::Member, list.type.member(), {list.at, position.at}), position);
    add({Op::WordAdd, position.at, {position.at, step.at}});
    jump(again);
    place(done);
}

std::optional<int> Writer::conversionCost(Value value, Type wanted) {
    const Type type = value.type;
    if (type == wanted || type.fitsAnything() || wanted.base == Invalid ||
        (type.base == Never && type.lists <= wanted.lists)) {
        return 0;
    }
    if (value.literal && (wanted == wordType || wanted == floatType)) {
        return 1;
    }
    if (type == treeType && (wanted == textType || wanted == treesType || wanted == textType.list())) {
        return 2;
    }
    if (type.isList() && wanted.isList()) {
        return conversionCost({0, type.member()}, wanted.member()) ? std::optional(3) : std::nullopt;
    }
    return wanted == treeType && type.base != Data && type.base != Unit ? std::optional(4) : std::nullopt;
}

Type Writer::commonType(Value a, Value b) {
    constexpr int never = 9;
    return conversionCost(b, a.type).value_or(never) <= conversionCost(a, b.type).value_or(never) &&
                   !a.type.fitsAnything()
               ? a.type
               : b.type;
}

Value Writer::convert(Value value, Type wanted) {
    const Type type = value.type;
    const std::optional<int> cost = conversionCost(value, wanted);
    if (!cost) {
        m_unit.reporter().report(type == unitType ? folding::givesNothing : folding::wrongType, m_span,
                                 {m_unit.nameOf(wanted), m_unit.nameOf(type)});
        return fresh({});
    }
    if (*cost == 0) {
        return type == wanted  ? value
               : type.isList() ? Value{value.at, wanted}
                               : fresh(type.base == Invalid ? type : wanted);
    }
    if (wanted == treeType) {
        return asTree(value);
    }
    if (value.literal) {
        return number(wanted == wordType ? *value.literal
                                         : std::bit_cast<int64_t>(static_cast<double>(*value.literal)),
                      wanted);
    }
    if (type == treeType) {
        return wanted == textType ? apply(Op::TextOfTree, wanted, {value.at})
                                  : convert(apply(Op::Children, treesType, {value.at}), wanted);
    }
    const Value list = emptyList(wanted);
    loop(value, false,
         [&](Value member, Value) { move(list.at, append(list, convert(member, wanted.member())).at); });
    return list;
}

Value Writer::asTree(Value value) {
    if (value.type.isList()) {
        const Value members = convert(value, treesType);
        const Value mark = apply(Op::Mark, intType);
        apply(Op::AddTrees, unitType, {members.at});
        return apply(Op::CloseAs, treeType, {mark.at, PW_LIST});
    }
    if (value.type == intType) {
        return apply(Op::LeafOfInt, treeType, {value.at});
    }
    const Op spell = value.type == wordType    ? Op::TextOfWord
                     : value.type == floatType ? Op::TextOfFloat
                                               : Op::TextOfBool;
    return apply(Op::Leaf, treeType,
                 {value.type == textType ? value.at : apply(spell, textType, {value.at}).at});
}

Value Writer::equal(Value a, Value b) {
    if (a.type.isList() || a.type.base == Data) {
        return call(m_unit.equalityOf(a.type), {a.at, b.at}, false);
    }
    const Op op = a.type == floatType  ? Op::FloatEqual
                  : a.type == textType ? Op::TextEqual
                  : a.type == treeType ? Op::TreeEqual
                                       : Op::WordEqual;
    return apply(op, boolType, {a.at, b.at});
}

void Writer::writeEquality(Type type) {
    const Value a{lastingRegister(type), type};
    const Value b{lastingRegister(type), type};
    const Label differs = newLabel();
    const Label same = newLabel();
    const Op sort = type.isList() ? Op::Length : Op::Tag;
    const Value sortOfA = apply(sort, intType, {a.at});
    branch(Op::JumpUnless, equal(sortOfA, apply(sort, intType, {b.at})).at, differs);
    if (type.isList()) {
        loop(a, false, [&](Value member, Value position) {
            branch(Op::JumpUnless, equal(member, apply(Op::Member, member.type, {b.at, position.at})).at,
                   differs);
        });
    }
    const std::vector<Constructor> constructors =
        type.isList() ? std::vector<Constructor>() : m_unit.program.dataTypes[type.data].constructors;
    for (uint32_t tag = 0; tag < constructors.size(); ++tag) {
        const Temporaries temporaries(*this);
        const Label other = newLabel();
        branch(Op::JumpUnless, apply(Op::HasTag, boolType, {a.at, tag}).at, other);
        for (size_t i = 0; i < constructors[tag].fields.size(); ++i) {
            const Type field = constructors[tag].fields[i];
            const Value x = apply(Op::Field, field, {a.at, constructors[tag].slotOf(i)});
            const Value y = apply(Op::Field, field, {b.at, constructors[tag].slotOf(i)});
            if (field == type && i + 1 == constructors[tag].fields.size()) {
                call(m_unit.equalityOf(type), {x.at, y.at}, true);
            } else {
                branch(Op::JumpUnless, equal(x, y).at, differs);
            }
        }
        jump(same);
        place(other);
    }
    for (const Label label : {same, differs}) {
        place(label);
        add({Op::Return, none, {number(label == same, boolType).at}});
    }
}

} // namespace pw::fold
