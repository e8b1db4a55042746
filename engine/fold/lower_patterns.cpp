#include "diagnostics/fold_problems.h"
#include "fold/lowerer.h"
#include "runtime/fold_trees.h"

#include <algorithm>

namespace pw::fold {

using enum Syntax::Kind;

namespace {

bool isVariable(const Syntax& pattern) {
    return pattern.kind == Name && !isCapitalised(pattern.text) && pattern.text != "_" &&
           pattern.text != "null" && pattern.text != "true" && pattern.text != "false";
}

/// A pattern that asks for labels says nothing of how many children there are.
Arity arityWanted(std::span<const Syntax> parts) {
    const auto count = static_cast<uint32_t>(std::ranges::count_if(
        parts, [](const Syntax& part) { return part.kind != Rest && part.kind != Labelled; }));
    return {count, count == parts.size() ? count : Arity::any};
}

} // namespace

void Lowerer::test(Value condition, const Syntax& pattern, Value subject, const Attempt& attempt) {
    const uint32_t site =
        attempt.rule == none
            ? 0
            : m_unit.addSite({pattern.span, attempt.rule, subject.type == treeType ? subject.at : none});
    m_code.branch(Op::JumpUnless, condition.at, attempt.failure, site);
}

Lowerer::Matched Lowerer::match(const Syntax& pattern, Value subject, Attempt& attempt) {
    m_code.setSpan(pattern.span);
    const Arguments parts = pattern.parts;
    switch (pattern.kind) {
    case Name:
        return matchName(pattern, subject, attempt);
    case Integer:
    case Float:
    case Text:
        return matchConstant(pattern, subject, attempt);
    case Bound:
        bindName(pattern, subject, attempt);
        return match(parts[0], subject, attempt);
    case Either:
        return matchEither(pattern, subject, attempt);
    case List:
        return matchList(pattern, subject, attempt);
    case Token:
        return matchToken(pattern, subject, attempt);
    case Apply:
        return subject.type.is(Type::Base::Data)
                   ? matchRecord(parts[0], parts.subspan(1), subject, attempt)
                   : matchNode(pattern, parts[0], parts.subspan(1), subject, attempt);
    case Key:
    case KeySet:
        return matchNode(pattern, pattern, {}, subject, attempt);
    default:
        return misfit(pattern, subject, attempt);
    }
}

/// Its variables are still bound, so that their uses bring no more errors.
Lowerer::Matched Lowerer::misfit(const Syntax& pattern, Value subject, Attempt& attempt) {
    if (!subject.type.fitsAnything()) {
        fault(folding::patternMisfits, pattern.span, {m_unit.nameOf(subject.type)});
    }
    const bool hasHead = pattern.kind == Apply || pattern.kind == Token;
    for (const Syntax& part : Arguments(pattern.parts).subspan(hasHead ? 1 : 0)) {
        match(part, m_code.fresh({}), attempt);
    }
    return {};
}

void Lowerer::bindName(const Syntax& pattern, Value subject, Attempt& attempt) {
    const auto earlier = std::ranges::find(attempt.bindings, pattern.text, &Local::name);
    if (earlier == attempt.bindings.end()) {
        attempt.bindings.push_back({pattern.text, {subject.at, subject.type}});
        return;
    }
    attempt.isConditional = true;
    test(comparison(earlier->value, subject, pattern.span), pattern, subject, attempt);
}

Lowerer::Matched Lowerer::matchName(const Syntax& pattern, Value subject, Attempt& attempt) {
    if (isCapitalised(pattern.text)) {
        return subject.type.is(Type::Base::Data) ? matchRecord(pattern, {}, subject, attempt)
                                                 : matchNode(pattern, pattern, {}, subject, attempt);
    }
    if (isVariable(pattern)) {
        bindName(pattern, subject, attempt);
    } else if (pattern.text == "null" && subject.type == treeType) {
        test(m_code.apply(Op::HasForm, boolType, {subject.at, PW_NULL, 0}), pattern, subject, attempt);
        return {nullSpace(), {{PW_NULL}}};
    } else if (pattern.text != "_" && pattern.text != "null" && subject.type == boolType) {
        test(pattern.text == "true" ? subject : m_code.apply(Op::Not, boolType, {subject.at}), pattern,
             subject, attempt);
        return {boolSpace(pattern.text == "true")};
    } else if (pattern.text != "_") {
        return misfit(pattern, subject, attempt);
    }
    return {};
}

Lowerer::Matched Lowerer::matchConstant(const Syntax& pattern, Value subject, Attempt& attempt) {
    if (subject.type == treeType) {
        test(m_code.apply(Op::LeafIs, boolType, {subject.at, m_code.text(pattern.text).at}), pattern, subject,
             attempt);
        return {leafSpace({}, constantSpace(pattern.text))};
    }
    const Value wanted = constant(pattern);
    if (Writer::conversionCost(wanted, subject.type).value_or(2) > 1) {
        return misfit(pattern, subject, attempt);
    }
    test(comparison(subject, wanted, pattern.span), pattern, subject, attempt);
    if (!wanted.literal) {
        return {constantSpace(pattern.text)};
    }
    return {constantSpace(std::to_string(*wanted.literal)), {{static_cast<uint64_t>(*wanted.literal)}}};
}

Lowerer::Matched Lowerer::matchEither(const Syntax& pattern, Value subject, Attempt& attempt) {
    Matched all{{Space::Kind::Either}, std::vector<uint64_t>()};
    const Label done = m_code.newLabel();
    const size_t known = attempt.bindings.size();
    std::vector<Local> shared;
    for (const Syntax& choice : pattern.parts) {
        Attempt one{m_code.newLabel(), attempt.rule, attempt.bindings};
        Matched matched = match(choice, subject, one);
        attempt.isConditional |= one.isConditional;
        for (size_t i = known; i < one.bindings.size() && &choice == pattern.parts.data(); ++i) {
            shared.push_back({one.bindings[i].name, m_code.fresh(one.bindings[i].value.type)});
        }
        bool agrees = one.bindings.size() == known + shared.size();
        for (const Local& local : shared) {
            const auto own = std::ranges::find(one.bindings, local.name, &Local::name);
            agrees = agrees && own != one.bindings.end() && own->value.type == local.value.type;
            m_code.move(local.value.at, agrees ? own->value.at : 0);
        }
        if (!agrees) {
            fault(folding::choicesBindDifferently, choice.span);
        }
        m_code.jump(done);
        m_code.place(one.failure);
        all.space.parts.push_back(std::move(matched.space));
        if (all.heads && matched.heads) {
            all.heads->insert(all.heads->end(), matched.heads->begin(), matched.heads->end());
        } else {
            all.heads.reset();
        }
    }
    m_code.jump(attempt.failure);
    m_code.place(done);
    attempt.bindings.insert(attempt.bindings.end(), shared.begin(), shared.end());
    return all;
}

Lowerer::Matched Lowerer::matchRecord(const Syntax& head, Arguments parts, Value subject, Attempt& attempt) {
    const std::optional<ConstructorId> id = head.kind == Name ? m_unit.constructor(head.text) : std::nullopt;
    const bool isOfType = id && id->data == subject.type.data;
    const bool takesAll = parts.size() == 1 && parts[0].kind == Rest && parts[0].parts.empty();
    if (!isOfType || (parts.size() != m_unit[*id].fields.size() && !takesAll)) {
        isOfType ? fault(folding::wrongCount, head.span,
                         {head.text, std::to_string(m_unit[*id].fields.size()), std::to_string(parts.size())})
                 : fault(folding::notOfType, head.span, {head.text, m_unit.nameOf(subject.type)});
        for (const Syntax& part : parts) {
            match(part, m_code.fresh({}), attempt);
        }
        return {};
    }
    const Constructor& constructor = m_unit[*id];
    test(m_code.apply(constructor.fields.empty() ? Op::IsFieldless : Op::HasTag, boolType,
                      {subject.at, id->tag}),
         head, subject, attempt);
    Space space{Space::Kind::Constructor, head.text, m_unit.familyOf(id->data),
                std::vector<Space>(constructor.fields.size())};
    for (size_t i = 0; i < parts.size() && !takesAll; ++i) {
        const Value field =
            m_code.apply(Op::Field, constructor.fields[i], {subject.at, constructor.slotOf(i)});
        space.parts[i] = match(parts[i], field, attempt).space;
    }
    return {std::move(space), {{id->tag}}};
}

/// The space is that of the key alone.
Lowerer::Matched Lowerer::matchKeys(const Syntax& pattern, const Syntax& head, KeyUse::Kind kind, Arity arity,
                                    Value subject, Attempt& attempt) {
    const bool isToken = kind == KeyUse::Kind::Token;
    if (head.isName("_")) {
        test(m_code.apply(isToken ? Op::IsLeaf : Op::IsNode, boolType, {subject.at}), pattern, subject,
             attempt);
        return {};
    }
    std::vector<std::pair<std::string, Span>> keys;
    for (const Syntax& key : head.kind == KeySet ? Arguments(head.parts) : Arguments(&head, 1)) {
        const std::vector<Syntax>* set = key.kind == Name ? m_unit.keySet(key.text) : nullptr;
        for (const Syntax& member : set ? Arguments(*set) : Arguments(&key, 1)) {
            keys.emplace_back(m_unit.keyFor(member.text, isToken), member.span);
        }
    }
    Matched matched{{Space::Kind::Either}, std::vector<uint64_t>()};
    const Label found = m_code.newLabel();
    for (const auto& entry : keys) {
        const auto& [key, span] = entry;
        noteKey(kind, KeyUse::Role::Matches, key, span, arity);
        const uint32_t form = formOf(m_unit.keyNumber(key), isToken);
        matched.space.parts.push_back(constantSpace(key));
        matched.heads->push_back(form);
        const Value isIt = m_code.apply(Op::HasForm, boolType, {subject.at, form, arity.most});
        &entry == &keys.back() ? test(isIt, pattern, subject, attempt)
                               : m_code.branch(Op::JumpIf, isIt.at, found);
    }
    m_code.place(found);
    return matched;
}

Lowerer::Matched Lowerer::matchNode(const Syntax& pattern, const Syntax& head, Arguments parts, Value subject,
                                    Attempt& attempt) {
    if (subject.type != treeType) {
        return misfit(pattern, subject, attempt);
    }
    static_assert(Arity::any == PW_ANY_COUNT);
    const Arity arity = arityWanted(parts);
    Matched matched = matchKeys(pattern, head, KeyUse::Kind::Node, arity, subject, attempt);
    if (head.isName("_") && arity.most != Arity::any) {
        test(m_code.equal(m_code.apply(Op::ChildCount, intType, {subject.at}),
                          m_code.number(arity.most, intType)),
             pattern, subject, attempt);
    }
    for (const Syntax& part : parts) {
        if (part.kind == Labelled && matched.space.parts.size() == 1) {
            noteLabel(KeyUse::Role::Matches, part.text, matched.space.parts[0].name.substr(1), part.span);
        }
    }
    matched.space = nodeSpace(std::move(matched.space), matchMembers(pattern, parts, subject, attempt));
    matched.space.labelled = matchLabels(parts, subject, attempt);
    return matched;
}

Lowerer::Matched Lowerer::matchToken(const Syntax& pattern, Value subject, Attempt& attempt) {
    if (subject.type != treeType || pattern.parts.size() > 2) {
        return misfit(pattern, subject, attempt);
    }
    Matched matched = matchKeys(pattern, pattern.parts[0], KeyUse::Kind::Token, {}, subject, attempt);
    Space text;
    if (pattern.parts.size() == 2) {
        text = match(pattern.parts[1], m_code.convert(subject, textType), attempt).space;
    }
    matched.space = leafSpace(std::move(matched.space), std::move(text));
    return matched;
}

Lowerer::Matched Lowerer::matchList(const Syntax& pattern, Value subject, Attempt& attempt) {
    const Arity arity = arityWanted(pattern.parts);
    if (subject.type == treeType) {
        test(m_code.apply(Op::HasForm, boolType, {subject.at, PW_LIST, arity.most}), pattern, subject,
             attempt);
        Matched matched{treeListSpace(matchMembers(pattern, pattern.parts, subject, attempt)), {{PW_LIST}}};
        matched.space.labelled = matchLabels(pattern.parts, subject, attempt);
        return matched;
    }
    if (!subject.type.isList() || std::ranges::count(pattern.parts, Labelled, &Syntax::kind) > 0) {
        return misfit(pattern, subject, attempt);
    }
    if (arity.most != Arity::any) {
        test(
            m_code.equal(m_code.apply(Op::Length, intType, {subject.at}), m_code.number(arity.most, intType)),
            pattern, subject, attempt);
    }
    return {matchMembers(pattern, pattern.parts, subject, attempt)};
}

/// Of a tree or a list, whose exact length has been tested.
Space Lowerer::matchMembers(const Syntax& pattern, Arguments parts, Value subject, Attempt& attempt) {
    const bool isTree = subject.type == treeType;
    const Arity arity = arityWanted(parts);
    Value count;
    if (arity.most == Arity::any) {
        count = m_code.apply(isTree ? Op::ChildCount : Op::Length, intType, {subject.at});
    }
    if (arity.most == Arity::any && arity.least > 0) {
        test(m_code.apply(Op::WordAtMost, boolType, {m_code.number(arity.least, intType).at, count.at}),
             pattern, subject, attempt);
    }
    const auto fromEnd = [&](uint32_t distance) {
        return m_code.apply(Op::WordSubtract, intType, {count.at, m_code.number(distance, intType).at}).at;
    };
    Space space{Space::Kind::Sequence};
    for (const Syntax& part : parts) {
        const auto before = static_cast<uint32_t>(space.parts.size());
        const uint32_t after = arity.least - before;
        if (part.kind == Rest &&
            (space.rest || !(part.parts.empty() || isVariable(part.parts[0]) || part.parts[0].isName("_")))) {
            fault(folding::faultyRest, part.span);
        } else if (part.kind == Rest) {
            space.rest = before;
            if (!part.parts.empty()) {
                match(part.parts[0],
                      isTree ? m_code.apply(Op::InnerChildren, treesType, {subject.at, before, after})
                             : m_code.apply(Op::Slice, subject.type,
                                            {subject.at, m_code.number(before, intType).at, fromEnd(after)}),
                      attempt);
            }
        } else if (part.kind != Labelled) {
            const Value member =
                isTree && !space.rest
                    ? m_code.apply(Op::Child, treeType, {subject.at, before})
                    : m_code.apply(
                          isTree ? Op::ChildAt : Op::Member, isTree ? treeType : subject.type.member(),
                          {subject.at, space.rest ? fromEnd(after) : m_code.number(before, intType).at});
            space.parts.push_back(match(part, member, attempt).space);
        }
    }
    if (arity.most == Arity::any && !space.rest) {
        space.rest = space.parts.size();
    }
    return space;
}

std::map<std::string, Space> Lowerer::matchLabels(Arguments parts, Value subject, Attempt& attempt) {
    std::map<std::string, Space> spaces;
    for (const Syntax& part : parts) {
        if (part.kind == Labelled) {
            noteKey(KeyUse::Kind::Label, KeyUse::Role::Matches, part.text,
                    {part.span.begin, part.span.begin + static_cast<uint32_t>(part.text.size())});
            const Value child =
                m_code.apply(Op::LabelledChild, treeType, {subject.at, m_unit.keyNumber(part.text)});
            attempt.isConditional |=
                !spaces.emplace(part.text, match(part.parts[0], child, attempt).space).second;
        }
    }
    return spaces;
}

} // namespace pw::fold
