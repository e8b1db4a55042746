#include "diagnostics/fold_problems.h"
#include "fold/lowerer.h"
#include "runtime/types.h"

#include <algorithm>

namespace pw::fold {

using enum Syntax::Kind;
using enum KeyUse::Role;

Arity Lowerer::arityOf(Arguments parts) {
    const auto count = static_cast<uint32_t>(parts.size() - std::ranges::count(parts, Rest, &Syntax::kind));
    return {count, count == parts.size() ? count : Arity::any};
}

Value Lowerer::addChildren(Arguments parts) {
    std::vector<Value> children;
    children.reserve(parts.size());
    for (const Syntax& part : parts) {
        const bool isWrapped = (part.kind == Rest || part.kind == Labelled) && !part.parts.empty();
        children.push_back(as(isWrapped ? part.parts[0] : part, part.kind == Rest ? treesType : treeType));
        if (part.kind == Labelled) {
            noteKey(KeyUse::Kind::Label, Builds, part.text, part.span);
        }
    }
    const Value mark = m_code.apply(Op::Mark, intType);
    for (size_t i = 0; i < parts.size(); ++i) {
        const uint32_t label = parts[i].kind == Labelled ? m_unit.keyNumber(parts[i].text) : 0;
        m_code.apply(parts[i].kind == Rest ? Op::AddTrees : Op::AddTree, unitType, {children[i].at, label});
    }
    return mark;
}

Value Lowerer::node(const Syntax& head, Arguments parts) {
    if (head.kind == KeySet || (head.kind == Name && m_unit.keySet(head.text))) {
        return fault(folding::buildsSet, head.span);
    }
    const std::string key = m_unit.keyFor(head.text, false);
    noteKey(KeyUse::Kind::Node, Builds, key, head.span, arityOf(parts));
    for (const Syntax& part : parts) {
        if (part.kind == Labelled || part.kind == Rest) {
            noteLabel(Builds, part.text, key, part.span);
        }
    }
    const Value mark = addChildren(parts);
    return m_code.apply(Op::CloseKeyed, treeType, {mark.at, m_unit.keyNumber(key)});
}

Value Lowerer::token(const Syntax& syntax) {
    const Syntax& head = syntax.parts[0];
    const bool isLiteral =
        head.kind == Key && head.text.size() > 2 && head.text.starts_with('\'') && syntax.parts.size() == 1;
    if (head.kind == KeySet || (!isLiteral && syntax.parts.size() != 2)) {
        return fault(head.kind == KeySet ? folding::buildsSet : folding::tokenNeedsText, syntax.span);
    }
    const std::string key = m_unit.keyFor(head.text, true);
    noteKey(KeyUse::Kind::Token, Builds, key, head.span);
    const Value text = isLiteral ? m_code.text(head.text.substr(1, head.text.size() - 2))
                                 : applyOverload("text", syntax.parts[1].span, {value(syntax.parts[1])}, {});
    return m_code.apply(Op::NewToken, treeType,
                        {m_code.apply(Op::NameOfKey, intType, {m_unit.keyNumber(key)}).at, text.at});
}

Value Lowerer::labelled(const Syntax& syntax) {
    noteKey(KeyUse::Kind::Label, Matches, syntax.text,
            {syntax.span.end - static_cast<uint32_t>(syntax.text.size()), syntax.span.end});
    const Value tree = as(syntax.parts[0], treeType);
    return m_code.apply(Op::LabelledChild, treeType, {tree.at, m_unit.keyNumber(syntax.text)});
}

Value Lowerer::splice(Arguments arguments, Expected) {
    noteKey(KeyUse::Kind::Splice, Builds, {}, {});
    const Value members = arguments.empty() ? m_code.emptyList(treesType) : as(arguments[0], treesType);
    const Value mark = m_code.apply(Op::Mark, intType);
    m_code.apply(Op::AddTrees, unitType, {members.at});
    return m_code.apply(Op::CloseAs, treeType, {mark.at, PW_SPLICE});
}

Value Lowerer::computedName(const Syntax& key, KeyUse::Kind kind, Arity arity) {
    const bool isBorrowed = key.kind == Apply && key.parts[0].isName("key");
    noteKey(kind,
            key.kind == Text ? Builds
            : isBorrowed     ? BuildsAnyKnown
                             : BuildsAnything,
            key.text, key.span, arity);
    return m_code.apply(Op::NameOfText, intType, {as(key, textType).at});
}

Value Lowerer::computedNode(Arguments arguments, Expected) {
    const Value name = computedName(arguments[0], KeyUse::Kind::Node, arityOf(arguments.subspan(1)));
    return m_code.apply(Op::CloseNamed, treeType, {addChildren(arguments.subspan(1)).at, name.at});
}

Value Lowerer::computedToken(Arguments arguments, Expected) {
    const Value name = computedName(arguments[0], KeyUse::Kind::Token, {});
    return m_code.apply(Op::NewToken, treeType,
                        {name.at, applyOverload("text", arguments[1].span, {value(arguments[1])}, {}).at});
}

Value Lowerer::raise(Arguments arguments, Expected) {
    const Span span = m_callee->span;
    if (arguments.size() == 2 && arguments[0].kind == Text) {
        return fault(folding::messageComesLast, arguments[0].span);
    }
    const Value place = arguments.size() == 2 ? as(arguments[0], treeType) : m_code.number(0, treeType);
    const Value message = as(arguments.back(), textType);
    m_code.setSpan(span);
    m_code.apply(Op::Raise, neverType, {place.at, message.at});
    return m_code.fresh(neverType);
}

} // namespace pw::fold
