#include "diagnostics/fold_problems.h"
#include "fold/library.h"
#include "fold/lowerer.h"
#include "readers/common/characters.h"

#include <algorithm>

namespace pw::fold {

std::span<const Lowerer::Special> Lowerer::specials() {
    static constexpr auto table = std::to_array<Special>({
        {"error", {1, 2}, &Lowerer::raise},
        {"splice", {1, 1}, &Lowerer::splice},
        {"node", {1, Arity::any}, &Lowerer::computedNode},
        {"token", {2, 2}, &Lowerer::computedToken},
        {"map", {2, 2}, &Lowerer::map},
        {"filter", {2, 2}, &Lowerer::filter},
        {"reduceLeft", {3, 3}, &Lowerer::reduce},
        {"reduceRight", {3, 3}, &Lowerer::reduce},
        {"any", {2, 2}, &Lowerer::quantify},
        {"all", {2, 2}, &Lowerer::quantify},
        {"min", {2, 2}, &Lowerer::extreme},
        {"max", {2, 2}, &Lowerer::extreme},
        {"len", {1, 1}, &Lowerer::length},
        {"slice", {3, 3}, &Lowerer::slice},
        {"reverse", {1, 1}, &Lowerer::reverse},
        {"last", {1, 1}, &Lowerer::last},
        {"push", {2, 2}, &Lowerer::changeStack},
        {"pop", {1, 1}, &Lowerer::changeStack},
        {"enter", {1, 1}, &Lowerer::useMap},
        {"leave", {1, 1}, &Lowerer::useMap},
        {"depth", {1, 1}, &Lowerer::useMap},
        {"isLocal", {2, 2}, &Lowerer::useMap},
        {"update", {3, 3}, &Lowerer::useMap},
    });
    return table;
}

std::vector<std::string_view> libraryNames() {
    std::vector<std::string_view> names = overloadedNames();
    for (const Lowerer::Special& special : Lowerer::specials()) {
        names.push_back(special.name);
    }
    return names;
}

std::vector<Type> Lowerer::parameterTypes(uint32_t function) const {
    std::vector<Type> types;
    for (const auto& [name, type] : m_unit.program.functions[function].parameters) {
        types.push_back(type);
    }
    return types;
}

std::optional<std::vector<Value>> Lowerer::argumentsFor(const Syntax& head, Arguments arguments,
                                                        const std::vector<Type>& types) {
    if (arguments.size() != types.size()) {
        fault(folding::wrongCount, head.span,
              {head.text, std::to_string(types.size()), std::to_string(arguments.size())});
        return std::nullopt;
    }
    std::vector<Value> values;
    values.reserve(types.size());
    for (size_t i = 0; i < types.size(); ++i) {
        values.push_back(as(arguments[i], types[i]));
    }
    return values;
}

Value Lowerer::call(uint32_t function, const std::vector<Value>& arguments, Span span, bool isTail) {
    if (!m_mayCall) {
        return fault(folding::callsTooEarly, span);
    }
    const bool loops = isTail && function == m_function;
    std::vector<Register> registers;
    registers.reserve(arguments.size());
    for (const Value& argument : arguments) {
        // A parameter must be read before any is overwritten.
        registers.push_back(loops && argument.at < arguments.size() ? m_code.changeable(argument).at
                                                                    : argument.at);
    }
    m_code.setSpan(span);
    if (!loops) {
        return m_code.call(function, std::move(registers), isTail);
    }
    for (Register parameter = 0; parameter < registers.size(); ++parameter) {
        m_code.move(parameter, registers[parameter]);
    }
    m_code.add({Op::Step});
    m_code.jump(m_start);
    return {0, neverType};
}

Value Lowerer::application(const Syntax& syntax, Expected expected, bool isTail) {
    const Syntax& head = syntax.parts[0];
    const Arguments arguments = Arguments(syntax.parts).subspan(1);
    if (head.kind != Syntax::Kind::Name) {
        return node(head, arguments);
    }
    if (const std::optional<uint32_t> function = m_unit.function(head.text)) {
        const auto values = argumentsFor(head, arguments, parameterTypes(*function));
        return values ? call(*function, *values, syntax.span,
                             isTail && m_unit.program.functions[*function].result == expected)
                      : m_code.fresh({});
    }
    const std::optional<ConstructorId> id = m_unit.constructor(head.text);
    if (id && expected != treeType) {
        const auto values = argumentsFor(head, arguments, m_unit[*id].fields);
        return values ? m_code.record(*id, *values) : m_code.fresh({});
    }
    if (isCapitalised(head.text) && expected && expected->is(Type::Base::Data)) {
        return fault(folding::notOfType, head.span, {head.text, m_unit.nameOf(*expected)});
    }
    return isCapitalised(head.text) ? node(head, arguments) : libraryCall(head, arguments, expected);
}

Value Lowerer::libraryCall(const Syntax& head, Arguments arguments, Expected expected) {
    const Span span{head.span.begin, arguments.empty() ? head.span.end : arguments.back().span.end + 1};
    const auto count = static_cast<uint32_t>(arguments.size());
    const auto special = std::ranges::find(specials(), head.text, &Special::name);
    if (special != specials().end() && special->arity.overlaps({count, count})) {
        m_callee = &head;
        return (this->*special->lower)(arguments, expected);
    }
    if (head.text == "rebuild") {
        noteKey(KeyUse::Kind::Splice, KeyUse::Role::Builds, {}, {});
    }
    if (!overloadsOf(head.text, count).empty()) {
        return overloaded(head.text, span, arguments, expected);
    }
    if (m_unit.isGrammarKey(head.text)) {
        return node(head, arguments);
    }
    std::vector<std::string_view> names = libraryNames();
    if (std::ranges::count(names, head.text) > 0) {
        return fault(folding::wrongLibraryCount, head.span, {head.text, std::to_string(count)});
    }
    std::ranges::copy(m_unit.functionNames(), std::back_inserter(names));
    return unknown(folding::unknownFunction, head, names);
}

Value Lowerer::overloaded(std::string_view name, Span span, Arguments arguments, Expected expected) {
    std::vector<const Overload*> candidates = overloadsOf(name, arguments.size());
    // In `let w: word = 1 << 63`, the numbers are words.
    const bool keepsType =
        !candidates.empty() && candidates[0]->result == candidates[0]->parameters[0] && !isLetter(name[0]);
    Expected passedOn =
        keepsType && (expected == wordType || expected == floatType) ? expected : std::nullopt;
    std::vector<Value> values;
    for (const Syntax& argument : arguments) {
        values.push_back(candidates.size() == 1 ? as(argument, candidates[0]->parameters[values.size()])
                                                : value(argument, passedOn));
        if (values.back().type == wordType || values.back().type == floatType) {
            passedOn = values.back().type;
        }
    }
    return applyOverload(name, span, std::move(values), expected);
}

Value Lowerer::applyOverload(std::string_view name, Span span, std::vector<Value> values, Expected expected) {
    std::string given;
    for (const Value& one : values) {
        if (one.type.base == Type::Base::Invalid) {
            return one;
        }
        given += (given.empty() ? "" : ", ") + m_unit.nameOf(one.type);
    }
    // Nothing says whether two trees are to be ordered as numbers or as texts.
    if (!isLetter(name[0]) && values.size() == 2 && values[0].type == treeType &&
        values[1].type == treeType) {
        return fault(folding::doesNotTakeTrees, span, {std::string(name), given});
    }
    const bool swaps = name == ">" || name == ">=";
    if (swaps) {
        std::swap(values[0], values[1]);
    }
    const Overload* best = nullptr;
    constexpr int impossible = 100;
    int lowest = impossible;
    for (const Overload* overload : overloadsOf(!swaps ? name : name == ">" ? "<" : "<=", values.size())) {
        const bool isWanted =
            overload->result == expected && overload->result == overload->parameters[0] && !isLetter(name[0]);
        int cost = isWanted ? -3 : 0;
        for (size_t i = 0; i < values.size(); ++i) {
            const int one =
                Writer::conversionCost(values[i], overload->parameters[i]).value_or(impossible * 2);
            // `int([1])` is a slip, not a tree.
            cost += overload->parameters[i] == treeType && one > 0 ? impossible * 2 : one;
        }
        if (cost < lowest) {
            best = overload;
            lowest = cost;
        }
    }
    if (!best) {
        const bool hasTree = std::ranges::count(values, treeType, &Value::type) > 0;
        return fault(hasTree ? folding::doesNotTakeTrees : folding::doesNotTake, span,
                     {std::string(name), given});
    }
    std::array<uint32_t, 3> operands{};
    for (size_t i = 0; i < values.size(); ++i) {
        operands[i] = convert(values[i], best->parameters[i], span).at;
    }
    m_code.setSpan(span);
    return best->op == Op::Move ? Value{operands[0], best->result}
                                : m_code.apply(best->op, best->result, operands);
}

} // namespace pw::fold
