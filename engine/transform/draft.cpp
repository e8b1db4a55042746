#include "transform/draft.h"

#include "analysis/derivability.h"
#include "analysis/lowering.h"
#include "base/digraph.h"
#include "diagnostics/transformation_problems.h"

namespace pw::transforming {
namespace {

constexpr size_t mostNewSymbols = 200'000;

/// The `attempt`th name to try, from 1.
std::string nameFor(std::string stem, Role role, uint32_t attempt, bool withPrimes) {
    if (!withPrimes) {
        constexpr std::array suffixes{"_tail", "_rest", "_nonempty", "_start",
                                      "_list", "_opt",  "_group",    "_"};
        const uint32_t number = role == Role::Layer ? attempt + 1 : attempt;
        return stem + suffixes[static_cast<size_t>(role)] + (number > 1 ? std::to_string(number) : "");
    }
    constexpr uint32_t mostPrimes = 3;
    const std::string closer = stem.starts_with('<') && stem.ends_with('>') ? ">" : "";
    stem.resize(stem.size() - closer.size());
    if ((role == Role::Tail || role == Role::Rest) && attempt <= mostPrimes) {
        return stem + std::string(attempt, '\'') + closer;
    }
    stem.resize(stem.find_last_not_of('\'') + 1);
    return stem + std::to_string(role == Role::Start ? attempt - 1 : attempt) + closer;
}

void forgetValues(Elements& elements) {
    std::erase_if(elements, [](const Element& element) { return !element.hasValue(); });
    for (Element& element : elements) {
        element.label.clear();
        forgetValues(element.separator);
        for (Alternative& alternative : element.alternatives) {
            alternative.shape.reset();
            forgetValues(alternative.elements);
        }
    }
}

} // namespace

Draft::Draft(Grammar written, bool namesWithPrimes, const Cancellation& cancellation)
    : m_grammar(std::move(written)), m_namesWithPrimes(namesWithPrimes), m_cancellation(cancellation),
      m_names{m_grammar.augmentedStart} {
    for (const RuleId rule : rules()) {
        m_origins.add(rule);
        m_names.insert(m_grammar.rules[rule].name);
        m_hasArrows |=
            std::ranges::any_of((*this)[rule], [](const Alternative& one) { return one.shape.has_value(); });
    }
    for (const Token& token : m_grammar.tokens) {
        m_names.insert(token.name);
    }
}

RuleId Draft::addRule(RuleId parent, Role role, const std::string& stem) {
    const RuleId origin = m_origins[parent];
    std::string name;
    for (uint32_t attempt = 1; name.empty() || !m_names.insert(name).second; ++attempt) {
        name = nameFor(stem.empty() ? m_grammar.rules[origin].name : stem, role, attempt, m_namesWithPrimes);
    }
    m_origins.add(origin);
    const bool hasParentsValues = role == Role::Layer || role == Role::Start;
    return m_grammar.rules.add({.name = std::move(name),
                                .span = m_grammar.rules[origin].span,
                                .valueType = hasParentsValues ? m_grammar.rules[origin].valueType : ""});
}

Alternative Draft::make(Elements elements) {
    spend(elements.size());
    return {.elements = std::move(elements)};
}

void Draft::spend(size_t symbols) {
    m_cancellation.throwIfRequested();
    m_spent += symbols + 1;
    if (m_spent > mostNewSymbols) {
        throw Refusal{makeDiagnostic(problems::transformTooLarge, m_grammar.rules[*m_grammar.start].span,
                                     {std::to_string(mostNewSymbols)})};
    }
}

IdVector<RuleId, bool> Draft::findNullable() const {
    const LoweredGrammar lowered = lower(m_grammar, *m_grammar.start);
    const IdVector<SymbolId, bool> nullable = pw::findNullable(lowered);
    IdVector<RuleId, bool> found;
    for (const SymbolId symbol : lowered.symbolOfRule) {
        found.add(nullable[symbol]);
    }
    return found;
}

IdVector<RuleId, bool> Draft::findProductive() const {
    const LoweredGrammar lowered = lower(m_grammar, *m_grammar.start);
    IdVector<RuleId, bool> found;
    for (const SymbolId symbol : lowered.symbolOfRule) {
        found.add(!lowered.symbols[symbol].productions.empty());
    }
    return found;
}

std::vector<bool> Draft::findReachable(std::vector<uint32_t> roots) const {
    std::vector<Arc> uses;
    for (const RuleId rule : rules()) {
        for (const Alternative& alternative : (*this)[rule]) {
            forEachElement(alternative.elements, [&](const Element& element) {
                if (element.kind == Element::Kind::Rule) {
                    uses.push_back({indexOf(rule), indexOf(element.rule)});
                }
            });
        }
        if (m_grammar.isStart(rule) || (m_grammar.whitespace && isUseOf(*m_grammar.whitespace, rule))) {
            roots.push_back(indexOf(rule));
        }
    }
    return Digraph(m_grammar.rules.size(), uses).reachableFrom(std::move(roots));
}

Element use(RuleId rule, std::string label) {
    return {.kind = Element::Kind::Rule, .rule = rule, .label = std::move(label)};
}

bool isPlain(const Element& element) {
    return element.kind != Element::Kind::Group && element.repeat == Element::Repeat::Once;
}

bool isUseOf(const Element& element, RuleId rule) {
    return element.kind == Element::Kind::Rule && element.rule == rule && isPlain(element);
}

bool canBeEmpty(const Element& element, const IdVector<RuleId, bool>& nullable) {
    return element.mayBeAbsent() || !element.hasValue() ||
           (element.kind == Element::Kind::Rule && nullable[element.rule]) ||
           std::ranges::any_of(element.alternatives,
                               [&](const Alternative& one) { return canBeEmpty(one.elements, nullable); });
}

bool canBeEmpty(const Elements& elements, const IdVector<RuleId, bool>& nullable) {
    return std::ranges::all_of(elements, [&](const Element& one) { return canBeEmpty(one, nullable); });
}

Elements withoutActions(Elements elements) {
    std::erase_if(elements, [](const Element& element) { return element.kind == Element::Kind::Action; });
    for (Element& element : elements) {
        element.separator = withoutActions(std::move(element.separator));
        for (Alternative& alternative : element.alternatives) {
            alternative.elements = withoutActions(std::move(alternative.elements));
        }
    }
    return elements;
}

Elements symbolsOf(const Alternative& alternative) {
    Elements symbols = alternative.elements;
    forgetValues(symbols);
    return symbols;
}

Elements operator+(Elements first, const Elements& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string keyOf(const Grammar& grammar, const Elements& elements) {
    std::string key;
    const auto addName = [&](char kind, const std::string& name) {
        key += kind + std::to_string(name.size()) + ':' + name;
    };
    for (const Element& element : elements) {
        if (element.kind == Element::Kind::Token) {
            const Token& token = grammar.tokens[element.token];
            // A textbook's terminal is the same with and without quotes.
            addName('t',
                    grammar.hasTextbookLook && !token.spellings.empty() ? token.spellings[0] : token.name);
        } else if (element.kind == Element::Kind::Rule) {
            addName('r', grammar.rules[element.rule].name);
        }
        for (const Alternative& alternative : element.alternatives) {
            key += '(' + keyOf(grammar, alternative.elements) + ')';
        }
        if (element.hasValue()) {
            key += " ?*+"[static_cast<size_t>(element.repeat)];
            key += '[' + keyOf(grammar, element.separator) + ']';
        }
    }
    return key;
}

void removeDuplicates(const Grammar& grammar, Alternatives& alternatives) {
    std::set<std::string> seen;
    std::erase_if(alternatives,
                  [&](const Alternative& one) { return !seen.insert(keyOf(grammar, one.elements)).second; });
}

} // namespace pw::transforming
