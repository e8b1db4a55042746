#include "symbols/symbol_index.h"

#include "readers/common/characters.h"
#include "readers/mentions.h"

#include <unordered_map>

namespace pw {
namespace {

using Place = IndexedSymbol::Place;

uint32_t beginOf(const Place& place) {
    return place.span.begin;
}

/// Gathers the places of each symbol from the readers' mentions and the grammar's spans.
class Collector {
public:
    Collector(const Grammar& grammar, const Sources& sources) : m_grammar(grammar), m_sources(sources) {
        for (const Token& token : grammar.tokens) {
            add({.name = token.name, .definition = token.span}, m_tokens);
        }
        for (const Rule& rule : grammar.rules) {
            add({rule.name, true, static_cast<uint32_t>(rule.alternatives.size()), rule.span}, m_rules);
        }
    }

    std::vector<IndexedSymbol> collect(const Mentions& mentions) {
        for (const Mention& mention : mentions) {
            if (IndexedSymbol* symbol = find(mention)) {
                if (const std::optional<Span> name = nameIn(mention.span, symbol->name)) {
                    symbol->places.push_back({*name});
                }
            }
        }
        tidy();
        addElements();
        tidy();
        // A rule that a reader made up has no text of its own, or is named after a macro call.
        std::erase_if(m_symbols, [](const IndexedSymbol& symbol) {
            return symbol.isRule
                       ? symbol.name.ends_with(')') || std::ranges::none_of(symbol.places, &Place::isName)
                       : symbol.places.empty();
        });
        for (IndexedSymbol& symbol : m_symbols) {
            if (std::ranges::count(symbol.places, symbol.definition.begin, beginOf) == 0) {
                symbol.definition = symbol.places.front().span;
            }
        }
        std::ranges::stable_sort(m_symbols, {},
                                 [](const IndexedSymbol& symbol) { return symbol.definition.begin; });
        return std::move(m_symbols);
    }

private:
    using Numbers = std::unordered_map<std::string, size_t>;

    void add(IndexedSymbol symbol, Numbers& numbers) {
        if (const std::optional<Span> name = nameIn(symbol.definition, symbol.name)) {
            symbol.definition = *name;
            symbol.places.push_back({*name});
        }
        numbers.emplace(symbol.name, m_symbols.size());
        m_symbols.push_back(std::move(symbol));
    }

    IndexedSymbol* find(const Mention& mention) {
        for (const auto& [numbers, otherKind] :
             {std::pair(&m_rules, Mention::Kind::Token), std::pair(&m_tokens, Mention::Kind::Rule)}) {
            if (const auto found = numbers->find(mention.name);
                found != numbers->end() && mention.kind != otherKind) {
                return &m_symbols[found->second];
            }
        }
        return nullptr;
    }

    /// The last place in the span where the name ends a word. Some formats ignore case.
    std::optional<Span> nameIn(Span span, const std::string& name) const {
        const std::string text = asciiLowerCase(m_sources.text(span));
        const std::string wanted = asciiLowerCase(name);
        for (size_t at = text.rfind(wanted); at != std::string::npos && !name.empty();
             at = text.rfind(wanted, at - 1)) {
            const size_t end = at + name.size();
            if (end == text.size() ||
                (!isWordCharacter(text[end]) && (at == 0 || !isWordCharacter(text[at - 1])))) {
                return Span{span.begin + static_cast<uint32_t>(at), span.begin + static_cast<uint32_t>(end)};
            }
            if (at == 0) {
                break;
            }
        }
        return std::nullopt;
    }

    /// Those that no mention accounts for.
    void addElements() {
        std::vector<std::pair<IndexedSymbol*, Place>> found;
        forEachElement(m_grammar, [&](const Element& element) {
            const bool isRule = element.kind == Element::Kind::Rule;
            if ((!isRule && element.kind != Element::Kind::Token) || element.span.size() == 0) {
                return;
            }
            IndexedSymbol& symbol =
                m_symbols[isRule ? m_grammar.tokens.size() + indexOf(element.rule) : indexOf(element.token)];
            const auto next = std::ranges::lower_bound(symbol.places, element.span.begin, {}, beginOf);
            if (next == symbol.places.end() || next->span.begin >= element.span.end) {
                const std::string_view alias =
                    isRule ? std::string_view() : m_grammar.tokens[element.token].alias;
                const bool isAlias =
                    !alias.empty() && m_sources.text(element.span).find(alias) != std::string_view::npos;
                const std::optional<Span> name = isAlias ? std::nullopt : nameIn(element.span, symbol.name);
                found.emplace_back(&symbol, Place{name.value_or(element.span), name.has_value()});
            }
        });
        for (const auto& [symbol, place] : found) {
            symbol->places.push_back(place);
        }
    }

    void tidy() {
        for (IndexedSymbol& symbol : m_symbols) {
            std::ranges::stable_sort(symbol.places, {}, beginOf);
            const auto repeats = std::ranges::unique(symbol.places, {}, beginOf);
            symbol.places.erase(repeats.begin(), repeats.end());
        }
    }

    const Grammar& m_grammar;
    const Sources& m_sources;
    /// The tokens, then the rules.
    std::vector<IndexedSymbol> m_symbols;
    Numbers m_tokens;
    Numbers m_rules;
};

} // namespace

SymbolIndex::SymbolIndex(Format format, Sources sources) : m_format(format), m_sources(std::move(sources)) {
    Diagnostics diagnostics;
    Mentions mentions;
    const Grammar grammar = readGrammar(format, m_sources, diagnostics, &mentions);
    m_hasReadingErrors = diagnostics.hasErrors();
    m_symbols = Collector(grammar, m_sources).collect(mentions);
    for (uint32_t number = 0; number < m_symbols.size(); ++number) {
        for (const Place& place : m_symbols[number].places) {
            m_occurrences.push_back({place.span, number});
        }
    }
    // Of two that begin together, the shorter comes last and so is found.
    std::ranges::sort(m_occurrences, {},
                      [](const Occurrence& one) { return std::pair(one.span.begin, ~one.span.end); });
}

const IndexedSymbol* SymbolIndex::at(uint32_t offset) const {
    const auto next = std::ranges::upper_bound(m_occurrences, offset, {},
                                               [](const Occurrence& one) { return one.span.begin; });
    return next != m_occurrences.begin() && offset <= std::prev(next)->span.end
               ? &m_symbols[std::prev(next)->symbol]
               : nullptr;
}

std::vector<const IndexedSymbol*> SymbolIndex::completions(std::string_view text, size_t most) const {
    const std::string wanted = asciiLowerCase(text);
    std::vector<std::tuple<bool, bool, std::string_view, const IndexedSymbol*>> ranked;
    for (const IndexedSymbol& symbol : m_symbols) {
        const size_t at = asciiLowerCase(symbol.name).find(wanted);
        // A half-typed name is itself read as a rule that was never defined.
        const bool isOffered = symbol.isRule ? symbol.alternativeCount > 0 : symbol.name != text;
        if (at != std::string::npos && isOffered && symbol.name.front() != '\'' &&
            symbol.name.front() != '"') {
            ranked.emplace_back(at > 0, !symbol.name.starts_with(text), symbol.name, &symbol);
        }
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<const IndexedSymbol*> best;
    for (size_t rank = 0; rank < std::min(most, ranked.size()); ++rank) {
        best.push_back(std::get<const IndexedSymbol*>(ranked[rank]));
    }
    return best;
}

} // namespace pw
