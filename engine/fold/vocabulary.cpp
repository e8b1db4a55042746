#include "fold/vocabulary.h"

#include "pipeline/compilation.h"
#include "readers/common/characters.h"

namespace pw::fold {
namespace {

using enum ShapeStep::Operation;

/// What a value may be, as bits.
enum Sorts : uint8_t { MayBeList = 1, MayBeNode = 2, MayBeNull = 4, MaySplice = 8, MayBeAny = 15 };

/// What is known of a value on the shaper's stack.
struct Known {
    uint8_t sorts = 0;
    /// Of a list or a splice.
    Arity members;
    uint8_t memberSorts = MayBeAny;
    /// Of its members; or of a field, its own.
    std::set<std::string> labels{Vocabulary::anyLabel};
    bool isField = false;

    bool operator==(const Known&) const = default;
};

/// Of a value that is the one or the other.
Known either(const Known& first, const Known& second) {
    // So that a list that grows by recursion is soon known.
    constexpr uint32_t mostCounted = 32;
    const auto hasMembers = [](const Known& known) { return (known.sorts & (MayBeList | MaySplice)) != 0; };
    Known both{static_cast<uint8_t>(first.sorts | second.sorts)};
    if (hasMembers(both)) {
        const Known& one = hasMembers(first) ? first : second;
        const Known& other = hasMembers(second) ? second : first;
        const uint32_t most = std::max(one.members.most, other.members.most);
        both.members = {std::min(one.members.least, other.members.least),
                        most > mostCounted ? Arity::any : most};
        both.labels = one.labels;
        both.labels.insert(other.labels.begin(), other.labels.end());
    }
    return both;
}

/// Runs shapes on what is known of their values.
class ShapeReader {
public:
    ShapeReader(const LoweredGrammar& grammar, Vocabulary& vocabulary)
        : m_grammar(grammar), m_vocabulary(vocabulary) {
        m_values.resize(grammar.symbols.size());
    }

    void readAll() {
        for (bool hasLearnt = true; hasLearnt;) {
            hasLearnt = false;
            m_vocabulary.nodes.clear();
            for (const ProductionId id : m_grammar.productions.ids()) {
                const Production& production = m_grammar.productions[id];
                if (id != acceptProduction && production.isUseful) {
                    Known known = either(m_values[production.left], read(id));
                    hasLearnt |= known != m_values[production.left];
                    m_values[production.left] = std::move(known);
                }
            }
        }
        for (auto node = m_vocabulary.nodes.begin(); m_appendsToNodes && node != m_vocabulary.nodes.end();
             ++node) {
            node->second = {Arity{node->second.begin()->least}};
            m_vocabulary.labelsOf[node->first].insert(Vocabulary::anyLabel);
        }
    }

private:
    Known read(ProductionId id) {
        const Production& production = m_grammar.productions[id];
        m_right = m_grammar.rightSide(id);
        m_stack.clear();
        for (const ShapeStep& step : production.shape) {
            Known known = run(step);
            m_stack.push_back(std::move(known));
        }
        if (!production.shape.empty()) {
            return m_stack.back();
        }
        const Symbol& left = m_grammar.symbols[production.left];
        return left.isHidden ? Known{MaySplice} : node(left.name, children(1));
    }

    Known run(const ShapeStep& step) {
        switch (step.operation) {
        case Child:
            return m_values[m_right[step.operand].next];
        case Children:
            return children(step.operand);
        case Node:
            return node(m_grammar.shapeNames[step.operand], gather(step.count));
        case List:
            return gather(step.count);
        case Present:
            return present(gather(step.count));
        case Text:
            return {};
        case Null:
            return {MayBeNull};
        case Inner:
            return {MayBeAny};
        case Otherwise:
            return either(pop(), pop());
        case Appended: {
            pop();
            const uint8_t sorts = pop().sorts;
            m_appendsToNodes |= (sorts & MayBeNode) != 0;
            return {static_cast<uint8_t>(sorts | MayBeList)};
        }
        default:
            return change(step, pop());
        }
    }

    /// The steps that take one value.
    Known change(const ShapeStep& step, Known top) {
        const bool mayBeList = (top.sorts & MayBeList) != 0;
        if (step.operation == Field) {
            m_vocabulary.labels.insert(m_grammar.shapeNames[step.operand]);
            return {static_cast<uint8_t>(top.sorts & ~MaySplice),
                    {},
                    MayBeAny,
                    {m_grammar.shapeNames[step.operand]},
                    true};
        }
        if (step.operation == Member) {
            return {static_cast<uint8_t>(top.sorts | top.memberSorts)};
        }
        if (step.operation == Splice && (top.sorts & (MayBeList | MayBeNull)) != 0) {
            top.members = top.sorts == MayBeList ? top.members : Arity{};
            top.sorts = MaySplice;
        } else if (step.operation == Named && mayBeList) {
            node(m_grammar.shapeNames[step.operand], top);
            return {static_cast<uint8_t>((top.sorts & ~MayBeList) | MayBeNode)};
        } else if (step.operation == Sole && mayBeList && top.members.overlaps({1, 1})) {
            const bool isAlwaysOne = top.members.most == 1 && top.members.least == 1;
            const auto sorts =
                static_cast<uint8_t>((isAlwaysOne ? top.sorts & ~MayBeList : top.sorts) | top.memberSorts);
            top.members.least += top.members.least == 1 && !isAlwaysOne ? 1 : 0;
            top = (top.memberSorts & MayBeList) != 0 ? Known{} : top;
            top.sorts = sorts;
        }
        return top;
    }

    Known node(const std::string& name, const Known& children) {
        m_vocabulary.nodes[name].insert(children.members);
        m_vocabulary.labelsOf[name].insert(children.labels.begin(), children.labels.end());
        return {MayBeNode};
    }

    static Known present(Known list) {
        if ((list.memberSorts & MayBeNull) != 0 || list.members.least == 0) {
            list.sorts |= MayBeNull;
            list.members.least = std::min(list.members.most, 1U);
        }
        return list;
    }

    Known children(uint32_t stride) {
        uint32_t count = 0;
        for (size_t at = 0; at < m_right.size(); at += stride, ++count) {
            m_stack.push_back(m_values[m_right[at].next]);
        }
        return gather(count);
    }

    Known gather(uint32_t count) {
        Known list{MayBeList, {0, 0}, 0, {}};
        for (; count > 0; --count) {
            const Known part = pop();
            const bool splices = (part.sorts & MaySplice) != 0;
            const Arity share = !splices ? Arity{1, 1} : part.sorts == MaySplice ? part.members : Arity{};
            list.members.least += share.least;
            list.members.most = std::max(share.most, list.members.most) == Arity::any
                                    ? Arity::any
                                    : list.members.most + share.most;
            list.memberSorts |= splices ? MayBeList | MayBeNode | MayBeNull : part.sorts;
            if (splices || part.isField) {
                list.labels.insert(part.labels.begin(), part.labels.end());
            }
        }
        return list;
    }

    Known pop() {
        Known top = std::move(m_stack.back());
        m_stack.pop_back();
        return top;
    }

    const LoweredGrammar& m_grammar;
    Vocabulary& m_vocabulary;
    IdVector<SymbolId, Known> m_values;
    std::span<const Item> m_right;
    std::vector<Known> m_stack;
    /// Such a shape adds a child to a node of any name.
    bool m_appendsToNodes = false;
};

} // namespace

Vocabulary::Vocabulary(const Compilation& compilation) {
    const LoweredGrammar& lowered = compilation.analysis()->grammar;
    for (const TokenId id : compilation.grammar.tokens.ids()) {
        const Token& token = compilation.grammar.tokens[id];
        const std::string& shown = lowered.symbols[symbolOf(id)].name;
        tokens[token.name] = tokens[shown] = shown;
        // Rules write every literal in single quotes.
        if (shown.size() > 2 && shown.starts_with('"')) {
            tokens.emplace('\'' + shown.substr(1, shown.size() - 2) + '\'', shown);
        } else if (!shown.starts_with('\'')) {
            tokens.emplace(quotedLiteral(shown), shown);
        }
    }
    ShapeReader(lowered, *this).readAll();
}

} // namespace pw::fold
