#include "diagnostics/fold_problems.h"
#include "fold/lowerer.h"

namespace pw::fold {

using enum Syntax::Kind;

void Lowerer::lowerInto(const Syntax& syntax, Target& target) {
    if (syntax.kind == If) {
        return lowerIf(syntax, target);
    }
    if (syntax.kind == Block) {
        return lowerBlock(syntax, target);
    }
    if (syntax.kind == Match) {
        return lowerMatch(syntax, target);
    }
    const bool isVague = target.type && target.type->base == Type::Base::Never;
    const Expected expected = target.kind == Target::Kind::Replace ? treeType
                              : isVague                            ? std::nullopt
                                                                   : target.type;
    const bool isTailCall = syntax.kind == Apply && target.kind == Target::Kind::Return;
    deliver(isTailCall ? application(syntax, expected, true) : value(syntax, expected), syntax.span, target);
}

void Lowerer::deliver(Value value, Span span, Target& target) {
    const bool wantsNothing = target.kind == Target::Kind::Discard ||
                              (target.kind == Target::Kind::Replace && value.type == unitType);
    if (value.type == neverType || wantsNothing) {
        return;
    }
    if (target.kind == Target::Kind::Replace) {
        m_code.apply(Op::Replace, unitType, {convert(value, treeType, span).at});
        return;
    }
    // An empty list says nothing of what the other branches' lists hold.
    if (!target.type || (target.type->base == Type::Base::Never && target.type->lists <= value.type.lists)) {
        target.type = value.type;
    }
    value = target.type == unitType ? m_code.number(0, unitType) : convert(value, *target.type, span);
    if (target.kind == Target::Kind::Return) {
        m_code.add({Op::Return, none, {value.at}});
        return;
    }
    if (!target.at) {
        target.at = m_code.lastingRegister(*target.type);
    }
    m_code.move(*target.at, value.at);
}

void Lowerer::require(const Syntax& condition, const Attempt& attempt) {
    if (condition.kind == Binary && condition.text == "&&") {
        require(condition.parts[0], attempt);
        require(condition.parts[1], attempt);
    } else {
        test(as(condition, boolType), condition, {}, attempt);
    }
}

void Lowerer::lowerIf(const Syntax& syntax, Target& target) {
    const Label otherwise = m_code.newLabel();
    const Label done = m_code.newLabel();
    require(syntax.parts[0], {otherwise});
    lowerInto(syntax.parts[1], target);
    m_code.jump(done);
    m_code.place(otherwise);
    lowerInto(syntax.parts[2], target);
    m_code.place(done);
}

void Lowerer::lowerBlock(const Syntax& syntax, Target& target) {
    const Scope scope(*this);
    for (const Syntax& statement : syntax.parts) {
        if (statement.kind == Let) {
            const Syntax& given = statement.parts[1];
            bind(statement.parts[0],
                 statement.parts.size() > 2 ? as(given, m_unit.typeOf(statement.parts[2])) : value(given));
        } else if (&statement == &syntax.parts.back()) {
            return lowerInto(statement, target);
        } else {
            const CodeBuilder::Temporaries temporaries(m_code);
            Target nowhere{Target::Kind::Discard};
            lowerInto(statement, nowhere);
        }
    }
    deliver({0, unitType}, syntax.span, target);
}

void Lowerer::bind(const Syntax& pattern, Value value) {
    if (value.type == unitType) {
        value = fault(folding::bindsNothing, pattern.span);
    }
    const Label done = m_code.newLabel();
    Attempt attempt{m_code.newLabel()};
    match(pattern, value, attempt);
    m_code.jump(done);
    m_code.place(attempt.failure);
    m_code.setSpan(pattern.span);
    m_code.apply(Op::NoMatch, neverType);
    m_code.place(done);
    m_locals.insert(m_locals.end(), attempt.bindings.begin(), attempt.bindings.end());
}

Coverage Lowerer::coverageOf(const Choice& choice, const Space& wanted) {
    if (!choice.isSound || choice.subject.type.fitsAnything() || m_unit.coverageWork < 0) {
        return {Coverage::Answer::TooHard};
    }
    std::vector<const Space*> earlier;
    earlier.reserve(choice.spaces.size());
    for (const Space& space : choice.spaces) {
        earlier.push_back(&space);
    }
    return covers(earlier, wanted, m_unit.coverageWork);
}

void Lowerer::lowerArm(const Syntax& syntax, Choice& choice, Attempt attempt, Target& target, Label done) {
    const CodeBuilder::Temporaries temporaries(m_code);
    const Scope scope(*this);
    const Label entry = m_code.newLabel();
    m_code.place(entry);
    const uint32_t errors = m_unit.reporter().errorCount();
    Matched matched = match(syntax.parts[0], choice.subject, attempt);
    choice.isSound &= errors == m_unit.reporter().errorCount();
    choice.arms.push_back({entry, attempt.failure, matched.heads});
    if (coverageOf(choice, matched.space).answer == Coverage::Answer::Covered) {
        fault(attempt.rule == none ? folding::hiddenCase : folding::hiddenRule, syntax.parts[0].span);
    }
    if (const Syntax& whole = syntax.parts[0]; attempt.rule != none && whole.kind == Name &&
                                               !attempt.bindings.empty() && m_unit.isGrammarKey(whole.text)) {
        fault(folding::matchesEverything, whole.span, {whole.text});
    }
    m_locals.insert(m_locals.end(), attempt.bindings.begin(), attempt.bindings.end());
    if (syntax.parts.size() > 2) {
        require(syntax.parts[2], attempt);
    } else if (!attempt.isConditional) {
        choice.spaces.push_back(std::move(matched.space));
    }
    if (attempt.rule != none) {
        std::vector<Register> registers;
        for (const Local& local : attempt.bindings) {
            m_unit.program.rules[attempt.rule].bindings.push_back({local.name, local.value.type});
            registers.push_back(local.value.at);
        }
        m_code.add({Op::Fire,
                    none,
                    {attempt.rule, m_code.addList(std::move(registers))},
                    m_unit.addSite({syntax.span})});
    }
    lowerInto(syntax.parts[1], target);
    m_code.jump(done);
}

// From the last arm to the first, `cases` and `otherwise` say where the search goes on after each.
void Lowerer::dispatch(const Choice& choice, const std::optional<Value>& selector, Label start,
                       Label otherwise) {
    std::map<uint64_t, Label> cases;
    const auto goOn = [&](const Heads& heads) {
        std::map<uint64_t, Label> possible = heads ? std::map<uint64_t, Label>() : cases;
        for (const uint64_t head : heads.value_or(std::vector<uint64_t>())) {
            possible[head] = cases.contains(head) ? cases[head] : otherwise;
        }
        m_code.select(selector ? selector->at : 0, possible,
                      heads && !possible.empty() ? possible.begin()->second : otherwise);
    };
    // NOLINTNEXTLINE(modernize-loop-convert): <ranges> is slow to compile.
    for (auto arm = choice.arms.rbegin(); arm != choice.arms.rend(); ++arm) {
        const Heads heads = selector ? arm->heads : std::nullopt;
        m_code.place(arm->next);
        goOn(heads);
        if (!heads) {
            cases.clear();
            otherwise = arm->entry;
        }
        for (const uint64_t head : heads.value_or(std::vector<uint64_t>())) {
            cases[head] = arm->entry;
        }
    }
    m_code.place(start);
    goOn(std::nullopt);
}

void Lowerer::lowerMatch(const Syntax& syntax, Target& target) {
    Choice choice{value(syntax.parts[0])};
    if (choice.subject.type == unitType) {
        choice.subject = fault(folding::bindsNothing, syntax.parts[0].span);
    }
    const Type type = choice.subject.type;
    std::optional<Value> selector;
    constexpr size_t fewestArmsToSwitch = 3;
    if (syntax.parts.size() > fewestArmsToSwitch && (type == treeType || type.is(Type::Base::Data))) {
        selector = m_code.apply(type == treeType ? Op::Form : Op::Tag, intType, {choice.subject.at});
    } else if (type == intType || type == wordType) {
        selector = choice.subject;
    }
    const Label start = m_code.newLabel();
    const Label missed = m_code.newLabel();
    const Label done = m_code.newLabel();
    m_code.jump(start);
    for (const Syntax& arm : Arguments(syntax.parts).subspan(1)) {
        lowerArm(arm, choice, {m_code.newLabel()}, target, done);
    }
    const Coverage coverage = coverageOf(choice, {});
    if (coverage.answer == Coverage::Answer::Missing) {
        fault(type == treeType ? folding::missingTreeCase : folding::missingCase,
              {syntax.span.begin, syntax.parts[0].span.end}, {coverage.example});
    }
    dispatch(choice, selector, start, missed);
    m_code.place(missed);
    m_code.setSpan(syntax.parts[0].span);
    if (coverage.answer == Coverage::Answer::Covered) {
        m_code.add({Op::NoMatch});
    } else {
        m_code.apply(Op::NoMatch, neverType);
    }
    m_code.place(done);
}

} // namespace pw::fold
