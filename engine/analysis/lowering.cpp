#include "analysis/lowering.h"

#include "analysis/derivability.h"
#include "analysis/shape_compiler.h"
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
            m_result.symbolOfRule.add(
                m_result.symbols.add({.name = rule.name, .span = rule.span, .isHidden = rule.isHidden}));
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
        if (m_grammar.hasTextbookLook) {
            nameAsTextbook(accept, m_grammar.rules[start].name);
        }
        numberNonterminalsByPosition();
        findUsefulParts(m_result);
        return std::move(m_result);
    }

private:
    void lowerAlternative(RuleId id, const Alternative& alternative) {
        const Rule& rule = m_grammar.rules[id];
        m_rule = &rule;
        m_isCondensed = m_grammar.condensesByDefault && !alternative.shape;
        std::span<const Element> elements = alternative.elements;
        if (!elements.empty() && elements.back().kind == Element::Kind::Action) {
            elements = elements.first(elements.size() - 1);
        }
        for (Expansion& expansion : expand(elements, alternative.precedenceToken, m_grammar.isStart(id))) {
            if (rule.isOrdered) {
                expansion.orderedBranches.push_back(
                    {indexOf(id), static_cast<uint32_t>(&alternative - rule.alternatives.data())});
            }
            Production& production =
                addProduction(m_result.symbolOfRule[id], expansion,
                              m_shapes.ofRule(rule, alternative, expansion), alternative.span);
            production.expected = alternative.expected;
            production.rank = alternative.rank;
            production.merges = alternative.merges;
        }
    }

    Expansions expand(std::span<const Element> elements, std::optional<TokenId> precedenceToken,
                      bool isAtGap) {
        std::vector<Expansions> pieces(1, Expansions(1));
        for (const Element& element : elements) {
            Expansions next = expand(element, isAtGap);
            isAtGap |= element.hasValue();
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

    Expansions expand(const Element& element, bool isAtGap) {
        Expansions expansions = expandOnce(element, isAtGap || element.repeat != Element::Repeat::Once);
        if (element.isList()) {
            expansions = {Expansion::of(makeRepetition(element, expansions), element.span)};
        }
        if (element.mayBeAbsent()) {
            expansions.push_back({.values = {{element.isList() ? List : Null}}, .valueCount = 1});
        }
        for (Expansion& expansion : expansions) {
            if (!element.label.empty() && expansion.valueCount == 1) {
                expansion.labels.push_back({element.label, expansion.values});
            }
        }
        return expansions;
    }

    Expansions expandOnce(const Element& element, bool isAtGap) {
        if (element.kind == Element::Kind::Group) {
            return expandGroup(element, isAtGap);
        }
        if (element.hasValue()) {
            return {Expansion::of(m_result.symbolFor(element), element.span,
                                  isAtGap && m_grammar.hasGaps(*m_rule))};
        }
        if (element.kind == Element::Kind::ErrorPoint || !element.code.set.empty()) {
            return Expansions(1);
        }
        const SymbolId marker = addHidden("$@" + std::to_string(++m_actionCount), element.span);
        addProduction(marker, {}, {}, element.span);
        Expansion expansion = Expansion::of(marker, element.span);
        expansion.dropValues();
        return {expansion};
    }

    Expansions expandGroup(const Element& group, bool isAtGap) {
        Expansions all;
        const uint32_t choice = m_grammar.rules.count() + m_groupCount++;
        for (uint32_t position = 0; position < group.alternatives.size(); ++position) {
            const Alternative& alternative = group.alternatives[position];
            for (Expansion& expansion : expand(alternative.elements, alternative.precedenceToken, isAtGap)) {
                m_shapes.closeGroup(alternative, expansion);
                if (group.isOrdered) {
                    expansion.orderedBranches.push_back({choice, position});
                }
                all.push_back(std::move(expansion));
            }
        }
        return all;
    }

    /// Equal repetitions share one rule, or they would conflict wherever both can start.
    SymbolId makeRepetition(const Element& element, const Expansions& members) {
        Expansions separators = expand(element.separator, {}, true);
        RepetitionKey key;
        for (Expansion& separator : separators) {
            separator.dropValues();
            key.emplace_back(separator.symbols, separator.gaps, separator.values, separator.precedenceToken);
        }
        for (const Expansion& member : members) {
            key.emplace_back(member.symbols, member.gaps, hiddenShape(member), member.precedenceToken);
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
            addProduction(list, expansion, hiddenShape(expansion), element.span);
        }
        return list;
    }

    Expansion makeTail(Expansions expansions, Span span) {
        std::vector<std::string_view> labels;
        for (const Expansion& expansion : expansions) {
            for (const LabelledValue& value : expansion.labels) {
                labels.push_back(value.label);
            }
        }
        std::ranges::sort(labels);
        labels.erase(std::unique(labels.begin(), labels.end()), labels.end());

        const SymbolId tail = addHidden(m_rule->name + '$' + std::to_string(++m_tailCount), span);
        for (Expansion& expansion : expansions) {
            expansion.packWith(labels);
            addProduction(tail, expansion, hiddenShape(expansion), span);
        }
        Expansion use = Expansion::of(tail, span);
        use.unpack(labels);
        return use;
    }

    /// In a condensed tree, a hidden symbol's children take its place.
    ShapeProgram hiddenShape(const Expansion& expansion) const {
        return m_isCondensed ? ShapeProgram() : expansion.values;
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
                              .span = span,
                              .orderedBranches = right.orderedBranches};
        for (size_t i = 0; i < right.symbols.size(); ++i) {
            m_result.items.add({id, right.symbols[i], right.gaps[i]});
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

    void nameAsTextbook(SymbolId accept, const std::string& start) {
        const auto isTaken = [&](const std::string& name) {
            return std::ranges::count(m_result.symbols, name, &Symbol::name) > 0;
        };
        m_result.hasTextbookLook = true;
        std::string name = m_grammar.augmentedStart.empty() ? start : m_grammar.augmentedStart;
        while (isTaken(name)) {
            name.insert(name.size() - (name.ends_with('>') ? 1 : 0), "'");
        }
        m_result.symbols[accept].name = std::move(name);
        if (!isTaken("$")) {
            m_result.symbols[symbolOf(endOfInput)].name = "$";
        }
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

    using RepetitionKey = std::vector<
        std::tuple<std::vector<SymbolId>, std::vector<bool>, ShapeProgram, std::optional<TokenId>>>;

    const Grammar& m_grammar;
    LoweredGrammar m_result;
    ShapeCompiler m_shapes{m_grammar, m_result.shapeNames};
    const Rule* m_rule = nullptr;
    bool m_isCondensed = false;
    std::map<RepetitionKey, SymbolId> m_repetitions;
    uint32_t m_groupCount = 0;
    uint32_t m_actionCount = 0;
    uint32_t m_tailCount = 0;
};

} // namespace

LoweredGrammar lower(const Grammar& grammar, RuleId start) {
    return Lowering(grammar).run(start);
}

} // namespace pw
