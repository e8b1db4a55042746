#include "base/limits.h"
#include "diagnostics/fold_problems.h"
#include "fold/lowerer.h"
#include "runtime/fold_heap.h"

#include <algorithm>
#include <bit>
#include <charconv>

namespace pw::fold {

using enum Syntax::Kind;

Value Lowerer::convert(Value value, Type type, Span span) {
    m_code.setSpan(span);
    return m_code.convert(value, type);
}

Value Lowerer::as(const Syntax& syntax, Type type) {
    return convert(value(syntax, type), type, syntax.span);
}

Value Lowerer::value(const Syntax& syntax, Expected expected) {
    switch (syntax.kind) {
    case Invalid:
        return m_code.fresh({});
    case Integer:
    case Float:
    case Text:
        return constant(syntax);
    case Name:
        return named(syntax, expected);
    case Key:
        return node(syntax, {});
    case Apply:
        return application(syntax, expected);
    case Token:
        return token(syntax);
    case List:
        return list(syntax, expected);
    case Unary:
        return overloaded(syntax.text, syntax.span, syntax.parts, expected);
    case Binary:
        return binary(syntax, expected);
    case Assign:
        return assignment(syntax);
    case Index:
        return indexed(syntax);
    case Field:
        return labelled(syntax);
    case For:
        m_code.loop(listValue(syntax.parts[1]), false, [&](Value member, Value) {
            const Scope scope(*this);
            bind(syntax.parts[0], member);
            Target nowhere{Target::Kind::Discard};
            lowerInto(syntax.parts[2], nowhere);
        });
        return {0, unitType};
    case If:
    case Match:
    case Block: {
        Target target{Target::Kind::Keep, expected};
        lowerInto(syntax, target);
        return target.at ? Value{*target.at, *target.type} : m_code.fresh(neverType);
    }
    default:
        return fault(syntax.kind == Lambda ? folding::misplacedFunction : folding::misplacedPart,
                     syntax.span);
    }
}

Value Lowerer::constant(const Syntax& syntax) {
    if (syntax.kind == Text) {
        return m_code.text(syntax.text);
    }
    const bool isNegative = syntax.text.starts_with('-');
    std::string_view digits = std::string_view(syntax.text).substr(isNegative ? 1 : 0);
    const size_t prefix = digits.size() > 2 && digits[0] == '0' ? std::string_view("bBoOxX").find(digits[1])
                                                                : std::string_view::npos;
    const int radix = prefix == std::string_view::npos ? 10 : std::array{2, 8, 16}[prefix / 2];
    digits.remove_prefix(radix == 10 ? 0 : 2);
    const char* end = digits.data() + digits.size();
    double real = 0;
    uint64_t magnitude = 0;
    const auto [stop, error] = syntax.kind == Float ? std::from_chars(digits.data(), end, real)
                                                    : std::from_chars(digits.data(), end, magnitude, radix);
    const bool isInt = magnitude <= uint64_t{INT64_MAX} + (isNegative ? 1 : 0);
    if (stop != end || error != std::errc() || (isNegative && !isInt)) {
        return fault(stop == end ? folding::numberTooLarge : folding::notANumber, syntax.span, {syntax.text});
    }
    if (syntax.kind == Float) {
        return m_code.number(std::bit_cast<uint64_t>(isNegative ? -real : real), floatType);
    }
    const uint64_t bits = isNegative ? 0 - magnitude : magnitude;
    Value number = m_code.number(bits, isInt ? intType : wordType);
    number.literal = isInt ? std::optional(static_cast<int64_t>(bits)) : std::nullopt;
    return number;
}

const Variable* Lowerer::variableNamed(const Syntax& syntax, bool isMap) const {
    const bool isFree = syntax.kind == Name && std::ranges::count(m_locals, syntax.text, &Local::name) == 0;
    const Variable* variable = isFree ? m_unit.variable(syntax.text, m_pass) : nullptr;
    return variable && variable->isMap == isMap ? variable : nullptr;
}

Value Lowerer::named(const Syntax& syntax, Expected expected) {
    const std::string& name = syntax.text;
    if (const auto local = std::ranges::find(m_locals.rbegin(), m_locals.rend(), name, &Local::name);
        local != m_locals.rend()) {
        return local->value;
    }
    if (const Variable* variable = m_unit.variable(name, m_pass)) {
        return variable->isMap ? fault(folding::mapAsValue, syntax.span, {name})
                               : m_code.apply(Op::Variable, variable->type, {variable->number});
    }
    if (name == "true" || name == "false" || name == "null") {
        return m_code.number(name == "true", name == "null" ? treeType : boolType);
    }
    if (name == "delete") {
        return splice({}, expected);
    }
    if (isCapitalised(name)) {
        return application({Apply, syntax.span, {}, {syntax}}, expected);
    }
    std::vector<std::string_view> names;
    names.reserve(m_locals.size());
    for (const Local& local : m_locals) {
        names.push_back(local.name);
    }
    for (const Variable& variable : m_unit.program.variables) {
        if (variable.pass == none || variable.pass == m_pass) {
            names.push_back(variable.name);
        }
    }
    return unknown(folding::unboundVariable, syntax, names);
}

Value Lowerer::binary(const Syntax& syntax, Expected expected) {
    const std::string& name = syntax.text;
    if (name == "&&" || name == "||") {
        return logical(syntax);
    }
    if (name == "++") {
        return concatenation(syntax, expected);
    }
    if (name == "in") {
        return membership(syntax);
    }
    if (name == "==" || name == "!=") {
        const Value left = value(syntax.parts[0]);
        const bool guides = left.type == treeType
                                ? syntax.parts[1].kind != If && syntax.parts[1].kind != Match
                                : left.type == wordType;
        const Value same = comparison(
            left, value(syntax.parts[1], guides ? Expected(left.type) : std::nullopt), syntax.span);
        return name == "==" ? same : m_code.apply(Op::Not, boolType, {same.at});
    }
    return overloaded(name, syntax.span, syntax.parts, expected);
}

Value Lowerer::logical(const Syntax& syntax) {
    const Label done = m_code.newLabel();
    const Value result = m_code.changeable(as(syntax.parts[0], boolType));
    m_code.branch(syntax.text == "&&" ? Op::JumpUnless : Op::JumpIf, result.at, done);
    m_code.move(result.at, as(syntax.parts[1], boolType).at);
    m_code.place(done);
    return result;
}

Value Lowerer::comparison(Value a, Value b, Span span) {
    // As in a pattern, only a leaf is like a text.
    if ((a.type == treeType && b.type == textType) || (a.type == textType && b.type == treeType)) {
        return m_code.apply(Op::LeafIs, boolType,
                            {(a.type == treeType ? a : b).at, (a.type == treeType ? b : a).at});
    }
    const Type type = Writer::commonType(a, b);
    if (type == unitType) {
        return fault(folding::bindsNothing, span);
    }
    const Value left = convert(a, type, span);
    const Value right = convert(b, type, span);
    return right.type.fitsAnything() ? m_code.fresh(boolType) : m_code.equal(left, right);
}

Value Lowerer::concatenation(const Syntax& syntax, Expected expected) {
    const Expected wanted = expected && expected->isList() ? expected : std::nullopt;
    std::array sides{value(syntax.parts[0], wanted), value(syntax.parts[1], wanted)};
    const bool isOfLists = sides[0].type.isList() || sides[1].type.isList();
    const auto isNewNode = [&](size_t side) {
        const Syntax& part = syntax.parts[side];
        return sides[side].type == treeType && part.kind == Apply && isCapitalised(part.parts[0].text);
    };
    if ((sides[0].type == treeType && sides[1].type == treeType) || isNewNode(0) || isNewNode(1)) {
        return fault(folding::joinsTrees, syntax.span);
    }
    Type type = !isOfLists ? textType : wanted.value_or(Writer::commonType(sides[0], sides[1]));
    type = type == treeType ? treesType : type;
    if (isOfLists && !type.isList()) {
        type = sides[0].type.isList() ? sides[0].type : sides[1].type;
    }
    for (size_t i = 0; i < sides.size(); ++i) {
        const Span span = syntax.parts[i].span;
        const bool isSpelled = !isOfLists && !sides[i].type.isCounted();
        sides[i] = isSpelled ? applyOverload("text", span, {sides[i]}, {}) : convert(sides[i], type, span);
    }
    m_code.setSpan(syntax.span);
    return m_code.apply(Op::Concatenate, type, {sides[0].at, sides[1].at});
}

Value Lowerer::membership(const Syntax& syntax) {
    if (const Variable* map = variableNamed(syntax.parts[1], true)) {
        const uint32_t number = map->number;
        return m_code.apply(Op::MapHas, boolType, {number, as(syntax.parts[0], textType).at});
    }
    const Value wanted = value(syntax.parts[0]);
    const Value members = listValue(syntax.parts[1]);
    const Value isThere = m_code.number(0, boolType);
    const Label done = m_code.newLabel();
    m_code.loop(members, false, [&](Value member, Value) {
        m_code.move(isThere.at, comparison(wanted, member, syntax.span).at);
        m_code.branch(Op::JumpIf, isThere.at, done);
    });
    m_code.place(done);
    return isThere;
}

Value Lowerer::listValue(const Syntax& syntax) {
    const Value found = value(syntax);
    if (found.type.isList()) {
        return found;
    }
    return found.type == treeType || found.type.fitsAnything()
               ? convert(found, treesType, syntax.span)
               : fault(folding::needsList, syntax.span, {m_unit.nameOf(found.type)});
}

/// A row of `let`s can nest a type without nesting any syntax, and conversions recurse on types.
Type Lowerer::listTypeOf(Type member, Span span) {
    if (member.lists < limits::nesting) {
        return member.list();
    }
    if (member.base != Type::Base::Invalid) {
        m_unit.reporter().reportTooDeep(span);
    }
    return Type{}.list();
}

Value Lowerer::list(const Syntax& syntax, Expected expected) {
    if (expected == treeType || std::ranges::count(syntax.parts, Labelled, &Syntax::kind) > 0) {
        return m_code.apply(Op::CloseAs, treeType, {addChildren(syntax.parts).at, PW_LIST});
    }
    const Expected wanted = expected && expected->isList() ? expected : std::nullopt;
    // Members wait for the list's type to be known, and ownership costs the square of how many wait. So in a
    // long list, those at the start that are of one type are gathered as they come.
    constexpr size_t mostWaiting = 64;
    Value start;
    size_t gathered = 0;
    std::vector<Value> values;
    Value model{0, wanted ? wanted->member() : neverType};
    for (const Syntax& part : syntax.parts) {
        const bool isRest = part.kind == Rest && !part.parts.empty();
        values.push_back(isRest   ? wanted ? as(part.parts[0], *wanted) : listValue(part.parts[0])
                           : wanted ? as(part, wanted->member())
                                  : value(part));
        const Value member = isRest ? Value{0, values.back().type.member()} : values.back();
        if (syntax.parts.size() > mostWaiting && gathered + 1 == values.size() && !isRest &&
            member.type.isCounted() && member.type.base != Type::Base::Never &&
            member.type == values.front().type) {
            m_code.setSpan(part.span);
            start = m_code.append(gathered == 0 ? m_code.emptyList(member.type.list()) : start, member);
            ++gathered;
        }
        const Type common =
            model.type == treeType || member.type == treeType ? treeType : Writer::commonType(model, member);
        model = wanted || (common == model.type && member.literal) ? model
                : common == member.type                            ? member
                                                                   : Value{0, common};
    }
    if (model.type == unitType) {
        return fault(folding::bindsNothing, syntax.span);
    }
    const Type type = listTypeOf(model.type, syntax.span);
    Value result = gathered == 0 ? m_code.emptyList(type) : convert(start, type, syntax.span);
    for (size_t i = gathered; i < values.size(); ++i) {
        const bool isRest = syntax.parts[i].kind == Rest;
        const Value part = convert(values[i], isRest ? type : model.type, syntax.parts[i].span);
        result = !isRest  ? m_code.append(result, part)
                 : i == 0 ? part
                          : m_code.apply(Op::Concatenate, type, {result.at, part.at});
    }
    return result;
}

Value Lowerer::indexed(const Syntax& syntax) {
    if (const Variable* found = variableNamed(syntax.parts[0], true)) {
        const Variable map = *found;
        const Value key = as(syntax.parts[1], textType);
        m_code.setSpan(syntax.span);
        return m_code.apply(Op::MapGet, map.type, {map.number, key.at});
    }
    const Value whole = value(syntax.parts[0]);
    const Value position = as(syntax.parts[1], intType);
    m_code.setSpan(syntax.span);
    if (whole.type == textType) {
        const Value next = m_code.apply(Op::WordAdd, intType, {position.at, m_code.number(1, intType).at});
        return m_code.apply(Op::TextSlice, textType, {whole.at, position.at, next.at});
    }
    if (whole.type == treeType) {
        return m_code.apply(Op::ChildAt, treeType, {whole.at, position.at});
    }
    if (!whole.type.isList()) {
        return whole.type.fitsAnything()
                   ? whole
                   : fault(folding::needsList, syntax.parts[0].span, {m_unit.nameOf(whole.type)});
    }
    return m_code.apply(Op::Member, whole.type.member(), {whole.at, position.at});
}

Value Lowerer::assignment(const Syntax& syntax) {
    const Syntax& place = syntax.parts[0];
    const Variable* found =
        place.kind == Index ? variableNamed(place.parts[0], true) : variableNamed(place, false);
    if (!found) {
        return fault(folding::notAssignable, place.span);
    }
    const Variable variable = *found;
    const Type type = variable.type;
    const Value key = variable.isMap ? as(place.parts[1], textType) : Value{};
    Value given;
    if (syntax.text == "=") {
        given = as(syntax.parts[1], type);
    } else {
        m_code.setSpan(place.span);
        const Value old = variable.isMap ? m_code.apply(Op::MapGet, type, {variable.number, key.at})
                                         : m_code.apply(Op::Variable, type, {variable.number});
        const bool guides = type == wordType || type == floatType;
        const Value operand = value(syntax.parts[1], guides ? Expected(type) : std::nullopt);
        given = convert(applyOverload(syntax.text, syntax.span, {old, operand}, type), type, syntax.span);
    }
    if (variable.isMap) {
        m_code.apply(Op::MapPut, type, {variable.number, key.at, given.at});
    } else {
        m_code.apply(Op::Exchange, type, {variable.number, given.at});
    }
    return {0, unitType};
}

} // namespace pw::fold
