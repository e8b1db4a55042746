#include "run/completion.h"

#include "pipeline/compilation.h"

#include <map>

namespace pw {
namespace {

constexpr uint64_t tooMany = 10'000'000;

/// The shortest string of tokens that each symbol derives.
class ShortestStrings {
public:
    explicit ShortestStrings(const LoweredGrammar& grammar)
        : m_grammar(grammar), m_lengths(grammar.symbols.size(), tooMany),
          m_productions(grammar.symbols.size()) {
        std::fill_n(m_lengths.begin(), grammar.tokenCount, 1);
        for (bool hasShrunk = true; hasShrunk;) {
            hasShrunk = false;
            for (size_t index = grammar.productions.size(); index-- > 0;) {
                const Production& production = grammar.productions.at(index);
                if (const uint64_t length = lengthFrom(production.firstItem);
                    length < m_lengths[production.left]) {
                    m_lengths[production.left] = length;
                    m_productions[production.left] = idAt<ProductionId>(index);
                    hasShrunk = true;
                }
            }
        }
    }

    uint64_t lengthFrom(ItemId item) const {
        uint64_t length = 0;
        for (; m_grammar.items[item].next != noSymbol; item = advanced(item)) {
            length += m_lengths[m_grammar.items[item].next];
        }
        return length;
    }

    void appendFrom(ItemId first, std::vector<TokenId>& tokens) const {
        for (std::vector<ItemId> work{first}; !work.empty();) {
            const SymbolId next = m_grammar.items[work.back()].next;
            if (next == noSymbol) {
                work.pop_back();
                continue;
            }
            work.back() = advanced(work.back());
            if (m_grammar.isToken(next)) {
                tokens.push_back(TokenId{indexOf(next)});
            } else if (m_lengths[next] > 0) {
                work.push_back(m_grammar.productions[m_productions[next]].firstItem);
            }
        }
    }

private:
    const LoweredGrammar& m_grammar;
    IdVector<SymbolId, uint64_t> m_lengths;
    IdVector<SymbolId, ProductionId> m_productions;
};

/// A state on top of the stack's lowest entries, reached by finishing an item.
struct Place {
    size_t kept;
    StateId state;
    size_t before;
    ItemId finished;
};

} // namespace

// Dijkstra's search: finishing a kernel item pops what it has read, and goes to another place.
std::vector<TokenId> shortestCompletion(const LrAnalysis& lr, std::span<const uint32_t> stack) {
    const ShortestStrings strings(lr.grammar);
    std::multimap<uint64_t, Place> queue{{0, {stack.size() - 1, StateId{stack.back()}, 0, {}}}};
    std::vector<Place> places;
    Interner<uint64_t> seen;
    for (; !queue.empty() && queue.begin()->first < tooMany; queue.erase(queue.begin())) {
        const auto& [cost, place] = *queue.begin();
        if (seen.intern(std::array<uint64_t, 2>{place.kept, indexOf(place.state)}) < places.size()) {
            continue;
        }
        places.push_back(place);
        for (const ItemId item : lr.automaton.kernel(place.state)) {
            const ProductionId production = lr.grammar.items[item].production;
            if (production != acceptProduction) {
                const size_t kept = place.kept + 1 - lr.grammar.dotOf(item);
                const StateId next =
                    *lr.automaton.target(StateId{stack[kept - 1]}, lr.grammar.productions[production].left);
                queue.emplace(cost + strings.lengthFrom(item), Place{kept, next, places.size() - 1, item});
                continue;
            }
            std::vector<ItemId> items{item};
            for (size_t at = places.size() - 1; at != 0; at = places[at].before) {
                items.push_back(places[at].finished);
            }
            std::vector<TokenId> tokens;
            for (size_t left = strings.lengthFrom(item) < tooMany ? items.size() : 0; left > 0; --left) {
                strings.appendFrom(items[left - 1], tokens);
            }
            std::erase(tokens, endOfInput);
            return tokens;
        }
    }
    return {};
}

} // namespace pw
