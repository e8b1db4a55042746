#include "analysis/lowering.h"

#include "analysis/derivability.h"
#include "analysis/expansion.h"
#include "grammar/notation.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace pw {
namespace {

using enum ShapeStep::Operation;
using Expansions = std::vector<Expansion>;

/// Where an alternative would multiply into more productions than this, its rest becomes a hidden rule.
constexpr size_t mostExpansions = 64;

class Lowering {
public:
    explicit Lowering(const Grammar& grammar) : m_grammar(grammar) {}

    LoweredGrammar run(RuleId start) {
        for (const Token& token : m_grammar.tokens) {
            m_result.symbols.add(
                {.name = token.displayName(), .span = token.span, .precedence = token.precedence});
        }
        m_result.tokenCount = m_result.symbols.count();
        const SymbolId accept = m_result.symbols.add({.name = "$accept"});
        std::vector<std::pair<RuleId, const Alternative*>> alternatives;
        for (const RuleId id : m_grammar.rules.ids()) {
            const Rule& rule = m_grammar.rules[id];
            m_result.symbolOfRule.add(m_result.symbols.add({.name = rule.name, .span = rule.span}));
            for (const Alternative& alternative : rule.alternatives) {
                alternatives.emplace_back(id, &alternative);
            }
        }
        const Span startSpan = m_grammar.rules[start].span;
        Expansion sentence = Expansion::of(m_result.symbolOfRule[start], startSpan);
        sentence.append(Expansion::of(symbolOf(endOfInput), startSpan));
        addProduction(accept, sentence, {}, startSpan);

        std::ranges::stable_sort(alternatives, {}, [](const auto& one) { return one.second->span.begin; });
        for (const auto& [rule, alternative] : alternatives) {
            lowerAlternative(rule, *alternative);
        }
        numberNonterminalsByPosition();
        findUsefulParts(m_result);
        return std::move(m_result);
    }

private:
    void lowerAlternative(RuleId rule, const Alternative& alternative) {
        m_ruleName = m_grammar.rules[rule].name;
        std::span<const Element> elements = alternative.elements;
        if (!elements.empty() && elements.back().kind == Element::Kind::Action) {
            elements = elements.first(elements.size() - 1);
        }
        for (Expansion& expansion : expand(elements, alternative.precedenceToken)) {
            ShapeProgram shape;
            if (alternative.shape) {
                compileShape(*alternative.shape, expansion, shape);
            } else if (!expansion.isPlain()) {
                expansion.gather(Node, shapeName(m_ruleName));
                shape = expansion.values;
            }
            addProduction(m_result.symbolOfRule[rule], expansion, std::move(shape), alternative.span)
                .expected = alternative.expected;
        }
    }

    Expansions expand(std::span<const Element> elements, std::optional<TokenId> precedenceToken) {
        std::vector<Expansions> pieces(1, Expansions(1));
        for (const Element& element : elements) {
            Expansions next = expand(element);
            if (next.size() > 1 && pieces.back().size() > 1 &&
                next.size() * pieces.back().size() > mostExpansions) {
                pieces.push_back(std::move(next));
            } else {
                pieces.back() = concatenate(std::move(pieces.back()), next);
            }
        }
        while (true) {
            Expansions last = std::move(pieces.back());
            pieces.pop_back();
            for (Expansion& expansion : last) {
                expansion.precedenceToken = precedenceToken ? precedenceToken : expansion.precedenceToken;
            }
            if (pieces.empty()) {
                return last;
            }
            const Span span{elements.front().span.begin, elements.back().span.end};
            pieces.back() = concatenate(std::move(pieces.back()), {makeTail(std::move(last), span)});
        }
    }

    Expansions expand(const Element& element) {
        using enum Element::Repeat;
        Expansions expansions = expandOnce(element);
        const bool isList = element.repeat == ZeroOrMore || element.repeat == OneOrMore;
        if (isList) {
            expansions = {Expansion::of(makeRepetition(element, std::move(expansions)), element.span)};
        }
        if (element.repeat == Optional || element.repeat == ZeroOrMore) {
            expansions.push_back({.values = {{isList ? List : Null}}, .valueCount = 1});
        }
        for (Expansion& expansion : expansions) {
            if (!element.label.empty() && expansion.valueCount == 1) {
                expansion.labels.push_back({element.label, expansion.values});
            }
        }
        return expansions;
    }

    Expansions expandOnce(const Element& element) {
        switch (element.kind) {
        case Element::Kind::Token:
            return {Expansion::of(symbolOf(element.token), element.span)};
        case Element::Kind::Rule:
            return {Expansion::of(m_result.symbolOfRule[element.rule], element.span)};
        case Element::Kind::Action: {
            const SymbolId marker = addHidden("$@" + std::to_string(++m_actionCount), element.span);
            addProduction(marker, {}, {}, element.span);
            return {{.symbols = {marker}, .spans = {element.span}}};
        }
        case Element::Kind::ErrorPoint:
            return Expansions(1);
        case Element::Kind::Group:
            break;
        }
        Expansions all;
        for (const Alternative& alternative : element.alternatives) {
            for (Expansion& expansion : expand(alternative.elements, alternative.precedenceToken)) {
                if (alternative.shape) {
                    expansion.values.clear();
                    compileShape(*alternative.shape, expansion, expansion.values);
                    expansion.valueCount = 1;
                } else if (expansion.valueCount != 1) {
                    expansion.gather(expansion.valueCount == 0 ? Null : List);
                }
                all.push_back(std::move(expansion));
            }
        }
        return all;
    }

    /// Equal repetitions share one rule, or they would conflict wherever both can start.
    SymbolId makeRepetition(const Element& element, Expansions members) {
        Expansions separators = expand(element.separator, {});
        RepetitionKey key;
        for (Expansion& separator : separators) {
            separator.dropValues();
            key.emplace_back(separator.symbols, separator.values, separator.precedenceToken);
        }
        for (const Expansion& member : members) {
            key.emplace_back(member.symbols, member.values, member.precedenceToken);
        }
        const auto [known, isNew] = m_repetitions.try_emplace(std::move(key));
        if (!isNew) {
            return known->second;
        }
        const SymbolId list = known->second = addHidden(repetitionText(m_grammar, element), element.span);
        Expansion earlier = Expansion::of(list, element.span);
        earlier.values.push_back({Splice});
        Expansions beginnings = concatenate({earlier}, separators);
        beginnings.insert(beginnings.begin(), Expansion{});
        for (Expansion& expansion : concatenate(std::move(beginnings), members)) {
            expansion.gather(List);
            addProduction(list, expansion, expansion.values, element.span);
        }
        return list;
    }

    /// A tail's value is a list: first the list of its elements' values, then the value of each label.
    Expansion makeTail(Expansions expansions, Span span) {
        std::vector<std::string_view> labels;
        for (const Expansion& expansion : expansions) {
            for (const LabelledValue& value : expansion.labels) {
                labels.push_back(value.label);
            }
        }
        std::ranges::sort(labels);
        labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
        const auto memberCount = static_cast<uint32_t>(labels.size()) + 1;

        const SymbolId tail = addHidden(std::string(m_ruleName) + '$' + std::to_string(++m_tailCount), span);
        for (Expansion& expansion : expansions) {
            expansion.gather(List);
            for (const std::string_view label : labels) {
                expansion.pushLabel(label, expansion.values);
            }
            expansion.values.push_back({List, 0, memberCount});
            addProduction(tail, expansion, expansion.values, span);
        }
        Expansion use = Expansion::of(tail, span);
        use.values = {{Child}, {Member}, {Splice}};
        for (uint32_t member = 1; member < memberCount; ++member) {
            use.labels.push_back({labels[member - 1], {{Child}, {Member, member}}});
        }
        return use;
    }

    void compileShape(const Shape& shape, const Expansion& expansion, ShapeProgram& program) {
        for (const Shape& part : shape.parts) {
            compileShape(part, expansion, program);
        }
        const auto count = static_cast<uint32_t>(shape.parts.size());
        switch (shape.kind) {
        case Shape::Kind::Label:
            return expansion.pushLabel(shape.text, program);
        case Shape::Kind::Node:
            return program.push_back({Node, shapeName(shape.text), count});
        case Shape::Kind::List:
            return program.push_back({List, 0, count});
        case Shape::Kind::Splice:
            return program.push_back({Splice});
        case Shape::Kind::Text:
            return program.push_back({Text, shapeName(shape.text)});
        default:
            return program.push_back({Null});
        }
    }

    uint32_t shapeName(std::string_view name) {
        const auto [entry, isNew] = m_shapeNames.try_emplace(name, m_result.shapeNames.size());
        if (isNew) {
            m_result.shapeNames.emplace_back(name);
        }
        return entry->second;
    }

    SymbolId addHidden(std::string name, Span span) {
        return m_result.symbols.add({.name = std::move(name), .span = span, .isHidden = true});
    }

    Production& addProduction(SymbolId left, const Expansion& right, ShapeProgram shape, Span span) {
        const auto id = idAt<ProductionId>(m_result.productions.size());
        Production production{.left = left,
                              .firstItem = idAt<ItemId>(m_result.items.size()),
                              .length = static_cast<uint32_t>(right.symbols.size()),
                              .shape = std::move(shape),
                              .span = span};
        for (size_t i = 0; i < right.symbols.size(); ++i) {
            m_result.items.add({id, right.symbols[i]});
            m_result.itemSpans.add(right.spans[i]);
            if (m_grammar.usesLastTokenPrecedence && m_result.isToken(right.symbols[i])) {
                production.precedenceToken = right.symbols[i];
            }
        }
        m_result.items.add({id, noSymbol});
        m_result.itemSpans.add({span.end, span.end});
        if (right.precedenceToken) {
            production.precedenceToken = symbolOf(*right.precedenceToken);
            production.hasExplicitPrecedence = true;
        }
        return m_result.productions.emplace_back(std::move(production));
    }

    /// As Bison does, so that states get the numbers that they have in its report.
    void numberNonterminalsByPosition() {
        std::vector<uint32_t> order(m_result.symbols.size());
        std::iota(order.begin(), order.end(), 0);
        std::stable_sort(order.begin() + m_result.tokenCount + 1, order.end(), [&](uint32_t a, uint32_t b) {
            return m_result.symbols.at(a).span.begin < m_result.symbols.at(b).span.begin;
        });
        IdVector<SymbolId, Symbol> sorted;
        IdVector<SymbolId, SymbolId> renamed(order.size());
        for (const uint32_t old : order) {
            renamed.at(old) = sorted.add(std::move(m_result.symbols.at(old)));
        }
        m_result.symbols = std::move(sorted);
        for (SymbolId& symbol : m_result.symbolOfRule) {
            symbol = renamed[symbol];
        }
        for (Production& production : m_result.productions) {
            production.left = renamed[production.left];
        }
        for (Item& item : m_result.items) {
            item.next = item.next == noSymbol ? noSymbol : renamed[item.next];
        }
    }

    using RepetitionKey =
        std::vector<std::tuple<std::vector<SymbolId>, ShapeProgram, std::optional<TokenId>>>;

    const Grammar& m_grammar;
    LoweredGrammar m_result;
    std::string_view m_ruleName;
    std::map<RepetitionKey, SymbolId> m_repetitions;
    std::map<std::string_view, uint32_t> m_shapeNames;
    uint32_t m_actionCount = 0;
    uint32_t m_tailCount = 0;
};

} // namespace

LoweredGrammar lower(const Grammar& grammar, RuleId start) {
    return Lowering(grammar).run(start);
}

} // namespace pw
