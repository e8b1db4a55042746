#include "diagnostics/fold_problems.h"
#include "fold/lowerer.h"
#include "fold/ownership.h"
#include "runtime/fold_pass.h"
#include "text/spelling.h"

namespace pw::fold {

Value Lowerer::fault(const Problem& problem, Span span, std::vector<std::string> arguments) {
    m_unit.reporter().report(problem, span, std::move(arguments));
    return m_code.fresh({});
}

Value Lowerer::unknown(const Problem& problem, const Syntax& name,
                       const std::vector<std::string_view>& candidates) {
    Diagnostic& diagnostic = m_unit.reporter().report(problem, name.span, {name.text});
    if (const std::optional<std::string_view> meant =
            name.text.size() > 2 ? closestName(name.text, candidates) : std::nullopt) {
        diagnostic.notes.push_back({&folding::didYouMean, name.span, {std::string(*meant)}});
        diagnostic.fix = Replacement{name.span, std::string(*meant)};
    }
    return m_code.fresh({});
}

void Lowerer::noteKey(KeyUse::Kind kind, KeyUse::Role role, std::string name, Span span, Arity arity) {
    m_unit.keyUses.push_back({kind, role, std::move(name), span, arity, m_pass == none ? 0 : m_pass + 1});
}

void Lowerer::noteLabel(KeyUse::Role role, const std::string& label, const std::string& owner, Span span) {
    noteKey(KeyUse::Kind::OwnLabel, role, label, span);
    m_unit.keyUses.back().owner = owner;
}

void Lowerer::finish() {
    Function& function = m_unit.program.functions[m_function];
    m_code.finish(function);
    if (m_unit.reporter().errorCount() == 0) {
        settleOwnership(function, m_unit.ownershipWork);
        if (m_unit.ownershipWork < 0) {
            m_unit.reporter().report(folding::holdsTooMuch, function.span);
        }
    }
}

void Lowerer::lowerFunction(const Syntax& body) {
    const Function& function = m_unit.program.functions[m_function];
    for (const auto& [name, type] : function.parameters) {
        m_locals.push_back({name, {m_code.lastingRegister(type), type}});
    }
    Target target{Target::Kind::Return, function.result};
    m_code.place(m_start);
    lowerInto(body, target);
    finish();
}

void Lowerer::lowerLine(const Syntax& expression) {
    const Value result = value(expression);
    m_unit.program.functions[m_function].result = result.type;
    Target target{Target::Kind::Return, result.type};
    deliver(result, expression.span, target);
    finish();
}

void Lowerer::lowerEquality(Type type) {
    m_code.writeEquality(type);
    finish();
}

void Lowerer::declare(const std::vector<VariableSyntax>& variables) {
    for (const VariableSyntax& variable : variables) {
        const Syntax* written = variable.type ? &*variable.type : nullptr;
        if (written && written->parts.size() == 2 && written->parts[0].isName("map") && !variable.value) {
            m_unit.declareVariable(variable, m_unit.typeOf(written->parts[1]), true, m_pass);
            continue;
        }
        Value first = !variable.value ? m_code.fresh({})
                      : written       ? as(*variable.value, m_unit.typeOf(*written))
                                      : value(*variable.value);
        if (written && !variable.value) {
            fault(folding::needsFirstValue, variable.span, {variable.name});
        } else if (first.type.base == Type::Base::Never || first.type == unitType) {
            first = fault(folding::needsType, variable.span, {variable.name});
        }
        m_unit.declareVariable(variable, first.type, false, m_pass);
        // What it held before is no value of its type.
        m_code.apply(Op::Exchange, intType, {m_unit.variable(variable.name, m_pass)->number, first.at});
    }
}

void Lowerer::lowerInitialiser(const std::vector<VariableSyntax>& variables) {
    // A function could read a variable that has no value yet.
    m_mayCall = false;
    declare(variables);
    m_code.add({Op::Return, none, {m_code.number(0, unitType).at}});
    finish();
}

Label Lowerer::lowerRules(const PassSyntax& pass, Direction direction, uint32_t firstRule, Label done) {
    const Label start = m_code.newLabel();
    const Label choose = m_code.newLabel();
    m_code.place(start);
    Choice choice{m_code.apply(Op::Current, treeType)};
    const Value form = m_code.apply(Op::Form, intType, {choice.subject.at});
    m_code.jump(choose);
    const Scope scope(*this);
    m_locals.push_back({"self", choice.subject});
    for (uint32_t i = 0; i < pass.rules.size(); ++i) {
        if (pass.rules[i].direction == direction) {
            Target target{Target::Kind::Replace};
            lowerArm(pass.rules[i].arm, choice, {m_code.newLabel(), firstRule + i}, target, done);
            m_unit.program.rules[firstRule + i].forms = choice.arms.back().heads;
        }
    }
    dispatch(choice, form, choose, done);
    return start;
}

void Lowerer::lowerPass(const PassSyntax& pass, uint32_t number) {
    Program& program = m_unit.program;
    m_pass = number;
    const auto firstRule = static_cast<uint32_t>(program.rules.size());
    bool goesDown = false;
    for (const RuleSyntax& rule : pass.rules) {
        program.rules.push_back(
            {rule.name, rule.span, rule.arm.parts[0].span, number, rule.direction == Direction::Down});
        goesDown |= program.rules.back().goesDown;
    }
    const Register roots = m_code.lastingRegister(treeType);
    declare(pass.variables);
    m_code.apply(Op::BeginPass, unitType,
                 {roots, uint32_t{goesDown} * PW_GOES_DOWN + uint32_t{pass.repeats} * PW_REPEATS});
    // The first constants say where each pass stops, and are filled in when all keys are known.
    const Value directions = m_code.apply(Op::Constant, textType, {number});
    const Label walk = m_code.newLabel();
    const Label end = m_code.newLabel();
    m_code.jump(walk);
    std::map<uint64_t, Label> stops;
    for (const Direction direction : {Direction::Down, Direction::Up}) {
        stops[direction == Direction::Down ? PW_GOES_DOWN : PW_GOES_UP] =
            lowerRules(pass, direction, firstRule, walk);
    }
    m_code.place(walk);
    m_code.select(m_code.apply(Op::NextStop, intType, {directions.at}).at, stops, end);
    m_code.place(end);
    Value result = m_code.apply(Op::Current, treeType);
    if (pass.ending) {
        m_locals.push_back({"self", m_code.apply(Op::WholeTree, treeType, {result.at})});
        Target target{Target::Kind::Replace};
        lowerInto(*pass.ending, target);
        result = m_code.apply(Op::AsRoots, treeType, {m_code.apply(Op::Current, treeType).at});
    }
    m_code.add({Op::Return, none, {result.at}});
    finish();
}

} // namespace pw::fold
