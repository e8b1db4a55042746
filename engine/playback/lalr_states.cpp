#include "playback/grammar_constructions.h"
#include "playback/item_sets.h"

#include <algorithm>
#include <set>
#include <utility>

// The two ways to LALR(1): from the LR(0) states, and from the LR(1) states.
namespace pw::play {
namespace {

class LookaheadSpreading {
public:
    LookaheadSpreading(const Analysis& analysis, const Cancellation& cancellation)
        : m_words{analysis.grammar}, m_script(ItemText::tr("LALR(1) lookaheads"), cancellation),
          m_states(analysis, m_script, ItemSets::Columns::Lookaheads) {}

    Construction play() {
        m_script.explain(
            ItemText::tr("LALR keeps the LR(0) states. Lookaheads arise in closures, and spread along "
                         "the gotos until no item gains any."));
        m_states.build(false);
        m_states.beginTelling();
        m_script.step(
            ItemText::tr("Only the end of the input can come after %1.").arg(m_words(acceptProduction)));
        m_states.giveEndOfInput();
        for (uint32_t pass = 1, begun = UINT32_MAX; begun != m_script.now(); ++pass) {
            m_script.stage(
                pass == 1 ? ItemText::tr("Pass 1 goes through the states in order.")
                          : ItemText::tr("Pass %1 goes through them again, since a state may have gained "
                                         "lookaheads after its turn.")
                                .arg(pass));
            begun = m_script.now();
            for (uint32_t state = 0; state < m_states.count(); ++state) {
                m_states.close(state, true);
                for (const ItemSets::Goto& one : m_states[state].gotos) {
                    passOn(state, one);
                }
            }
        }
        m_script.stage(
            ItemText::tr("That pass added nothing, so these are the LALR(1) lookaheads. An item with its "
                         "dot at the end reduces on them."));
        return m_script.finish();
    }

private:
    void passOn(uint32_t state, const ItemSets::Goto& one) {
        for (uint32_t position = 0; position < one.items.size(); ++position) {
            const uint32_t item = one.items[position];
            const Bits tokens = m_states[state].lookaheads[item];
            if (m_states.wouldGain(one.target, position, tokens)) {
                m_script.step({});
                const std::vector<SymbolId> added = m_states.give(one.target, position, tokens);
                m_script.explain(
                    ItemText::tr("An item keeps its lookaheads as its dot moves: over %1, %2 in %3 "
                                 "passes %4 on to %5.")
                        .arg(m_words(one.symbol), m_words(m_states[state].items[item]),
                             m_states.nameOf(state), m_words(added), m_states.nameOf(one.target)));
                m_script.cite({m_states[state].firstRow + item, ItemSets::lookaheadColumn});
                m_script.markEdge(one.edge);
            }
        }
    }

    GrammarWords m_words;
    Script m_script;
    ItemSets m_states;
};

class CoreMerging {
public:
    CoreMerging(const Analysis& analysis, const Cancellation& cancellation)
        : m_grammar(analysis.grammar), m_words{m_grammar},
          m_script(ItemText::tr("Merging LR(1) into LALR(1)"), cancellation),
          m_states(analysis, m_script, ItemSets::Columns::LalrNumbers) {}

    Construction play() {
        m_states.build(true);
        m_script.explain(
            ItemText::tr("The LR(1) automaton has %1. Those with the same core, their items without "
                         "lookaheads, merge into one LALR state.")
                .arg(countOfStates(m_states.count())));
        Interner<ItemId> cores;
        std::vector<std::vector<uint32_t>> groups;
        for (uint32_t state = 0; state < m_states.count(); ++state) {
            const uint32_t core = cores.intern(m_states[state].items);
            groups.resize(cores.count());
            groups[core].push_back(state);
        }
        for (const std::vector<uint32_t>& group : groups) {
            for (const uint32_t state : std::span(group).subspan(1)) {
                absorb(group.front(), state);
            }
        }
        m_script.stage(
            (groups.size() == m_states.count()
                 ? ItemText::tr("No two states have the same core, so LALR too has %1.")
                 : ItemText::tr("No two cores are the same any more. LALR has %1, which its table numbers "
                                "afresh."))
                .arg(countOfStates(groups.size())));
        for (uint32_t group = 0; group < groups.size(); ++group) {
            m_script.write({m_states[groups[group].front()].firstRow, ItemSets::lalrColumn},
                           std::to_string(group));
        }
        return m_script.finish();
    }

private:
    struct Clash {
        uint32_t item;
        uint32_t rival;
        SymbolId token;
    };

    /// Of two reductions, where neither state has it by itself.
    std::vector<Clash> clashesBetween(const ItemSets::ItemSet& one, const ItemSets::ItemSet& other) const {
        std::vector<uint32_t> complete;
        for (uint32_t item = 0; item < one.items.size(); ++item) {
            if (m_states.nextOf(one.items[item]) == noSymbol) {
                complete.push_back(item);
            }
        }
        std::vector<Clash> clashes;
        for (const uint32_t item : complete) {
            for (const uint32_t rival : complete) {
                one.lookaheads[item].forEach([&](uint32_t token) {
                    if (other.lookaheads[rival].test(token) && !one.lookaheads[rival].test(token) &&
                        !other.lookaheads[item].test(token)) {
                        clashes.push_back({item, rival, SymbolId{token}});
                    }
                });
            }
        }
        return clashes;
    }

    void absorb(uint32_t kept, uint32_t state) {
        ItemSets::ItemSet& set = m_states[kept];
        const ItemSets::ItemSet& absorbed = m_states[state];
        const std::vector<Clash> clashes = clashesBetween(set, absorbed);
        const QString before = m_states.nameOf(kept);
        constexpr uint32_t nameColumns = 24;
        set.name = labelText(set.name + '+' + std::to_string(state), nameColumns);
        m_script.stage(ItemText::tr("%1 and %2 have the same core, so they merge into %3. Each item gets the "
                                    "lookaheads of both, and the edges into %2 now lead there.")
                           .arg(before, m_states.nameOf(state), m_states.nameOf(kept)));
        m_script.erase({set.firstRow, 0});
        m_script.write({set.firstRow, 0}, set.name);
        m_script.rename({0, kept}, set.name);
        m_script.markNode({0, kept});
        m_script.markNode({0, state});
        m_script.node({0, state}).fadesAt = m_script.now();
        m_script.write({absorbed.firstRow, 0}, ItemText::tr("merged").toStdString(), Piece::Style::Muted);
        m_absorbed.insert(state);
        for (uint32_t item = 0; item < set.items.size(); ++item) {
            m_states.give(kept, item, absorbed.lookaheads[item]);
            m_script.cite({absorbed.firstRow + item, ItemSets::lookaheadColumn});
            m_script.fadeRow(absorbed.firstRow + item);
        }
        redirect(kept, state);
        for (const Clash& clash : clashes) {
            tellClash(kept, clash);
        }
    }

    void redirect(uint32_t kept, uint32_t state) {
        for (const ItemSets::Goto& one : m_states[state].gotos) {
            m_script.removeEdge(one.edge);
        }
        std::ranges::copy(m_states[state].arrivals, std::back_inserter(m_states[kept].arrivals));
        for (const auto& [from, position] : m_states[kept].arrivals) {
            ItemSets::Goto& one = m_states[from].gotos[position];
            if (m_absorbed.contains(from)) {
                continue;
            }
            if (std::exchange(one.target, kept) == kept) {
                m_states.writeTarget(from, one);
            } else {
                m_script.removeEdge(one.edge);
                m_states.draw(from, one);
            }
        }
    }

    void tellClash(uint32_t state, Clash clash) {
        const ItemSets::ItemSet& set = m_states[state];
        m_script.step(
            ItemText::tr("That makes a conflict which neither state had: on %1, %2 can now reduce by both "
                         "%3 and %4.")
                .arg(m_words(clash.token), m_states.nameOf(state),
                     m_words(m_grammar.items[set.items[clash.item]].production),
                     m_words(m_grammar.items[set.items[clash.rival]].production)));
        const std::string warning = ItemText::tr("conflict on %1").arg(m_words(clash.token)).toStdString();
        m_script.write({set.firstRow, 0}, warning, Piece::Style::Alert);
        m_script.writeAside({0, state}, 0, warning);
        m_script.cite({set.firstRow + clash.item, ItemSets::lookaheadColumn});
        m_script.cite({set.firstRow + clash.rival, ItemSets::lookaheadColumn});
    }

    const LoweredGrammar& m_grammar;
    GrammarWords m_words;
    Script m_script;
    ItemSets m_states;
    std::set<uint32_t> m_absorbed;
};

} // namespace

Construction playLookaheads(const Analysis& analysis, const Cancellation& cancellation) {
    return LookaheadSpreading(analysis, cancellation).play();
}

Construction playMerging(const Analysis& analysis, const Cancellation& cancellation) {
    return CoreMerging(analysis, cancellation).play();
}

} // namespace pw::play
