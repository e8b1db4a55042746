#include "base/interner.h"
#include "playback/grammar_constructions.h"
#include "playback/grammar_words.h"

#include <QCoreApplication>

#include <map>
#include <utility>

namespace pw::play {
namespace {

class ItemText {
    Q_DECLARE_TR_FUNCTIONS(ItemText)
};

/// The canonical collection of sets of items, in a sheet with a row for each item and in a picture.
class ItemSets {
public:
    ItemSets(const Analysis& analysis, const QString& title, const Cancellation& cancellation)
        : m_grammar(analysis.grammar), m_sets(analysis.sets), m_words{m_grammar},
          m_script(title, cancellation) {
        m_script.addPicture(ItemText::tr("Automaton"));
    }

    Construction grow(bool hasLookaheads) {
        setColumns(hasLookaheads);
        m_script.explain(
            hasLookaheads
                ? ItemText::tr("An LR(1) item also has lookaheads: the tokens that may come after its "
                               "production. States are the same only if their lookaheads are.")
                : ItemText::tr("A state is a set of items: productions with a dot after what the parser "
                               "has seen. Closure completes a state, and goto leads to the next."));
        m_isTold = true;
        build(hasLookaheads);
        m_script.stage(ItemText::tr("Every state has its gotos, so the automaton is complete, with %1.")
                           .arg(countOfStates(m_states.size())));
        return m_script.finish();
    }

    Construction spreadLookaheads() {
        setColumns(true);
        m_script.explain(
            ItemText::tr("LALR keeps the LR(0) states. Lookaheads arise in closures, and spread along "
                         "the gotos until no item gains any."));
        build(false);
        m_isTold = true;
        m_script.step(
            ItemText::tr("Only the end of the input can come after %1.").arg(m_words(acceptProduction)));
        giveEndOfInput();
        for (uint32_t pass = 1, begun = UINT32_MAX; begun != m_script.now(); ++pass) {
            m_script.stage(
                pass == 1 ? ItemText::tr("Pass 1 goes through the states in order.")
                          : ItemText::tr("Pass %1 goes through them again, since a state may have gained "
                                         "lookaheads after its turn.")
                                .arg(pass));
            begun = m_script.now();
            for (uint32_t state = 0; state < m_states.size(); ++state) {
                close(state, true);
                for (const Goto& one : m_states[state].gotos) {
                    passOn(state, one);
                }
            }
        }
        m_script.stage(
            ItemText::tr("That pass added nothing, so these are the LALR(1) lookaheads. An item with its "
                         "dot at the end reduces on them."));
        return m_script.finish();
    }

    Construction merge() {
        setColumns(true, true);
        build(true);
        m_script.explain(
            ItemText::tr("The LR(1) automaton has %1. Those with the same core, their items without "
                         "lookaheads, merge into one LALR state.")
                .arg(countOfStates(m_states.size())));
        Interner<ItemId> cores;
        std::vector<std::vector<uint32_t>> groups;
        for (uint32_t state = 0; state < m_states.size(); ++state) {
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
            (groups.size() == m_states.size()
                 ? ItemText::tr("No two states have the same core, so LALR too has %1.")
                 : ItemText::tr("No two cores are the same any more. LALR has %1, which its table numbers "
                                "afresh."))
                .arg(countOfStates(groups.size())));
        for (uint32_t group = 0; group < groups.size(); ++group) {
            m_script.write({m_states[groups[group].front()].firstRow, lalrColumn}, std::to_string(group));
        }
        return m_script.finish();
    }

private:
    static constexpr uint32_t itemColumn = 1;
    static constexpr uint32_t lookaheadColumn = 2;
    static constexpr uint32_t lalrColumn = 4;

    struct Goto {
        SymbolId symbol;
        /// The positions of the items whose dots move, in the order of the target's kernel.
        std::vector<uint32_t> items;
        uint32_t target = 0;
        PicturePart edge{};
    };

    struct ItemSet {
        std::string name;
        uint32_t firstRow;
        std::vector<ItemId> items;
        /// A row for each item.
        BitMatrix lookaheads;
        /// Where the items of each nonterminal that closure has added begin.
        std::map<SymbolId, uint32_t> expansions;
        std::vector<Goto> gotos;
        /// States, and positions among their gotos.
        std::vector<std::pair<uint32_t, size_t>> arrivals;
        bool isAbsorbed = false;
    };

    void setColumns(bool hasLookaheads, bool hasLalrNumbers = false) {
        std::vector<QString> titles{ItemText::tr("State"), ItemText::tr("Item"), ItemText::tr("Goto")};
        if (hasLookaheads) {
            titles.insert(titles.begin() + lookaheadColumn, ItemText::tr("Lookahead"));
        }
        m_gotoColumn = static_cast<uint32_t>(titles.size()) - 1;
        if (hasLalrNumbers) {
            titles.push_back(ItemText::tr("LALR"));
        }
        m_script.setColumns(std::move(titles));
    }

    QString nameOf(uint32_t state) const { return toQString(m_states[state].name); }

    /// A book's `S' → S •` is complete: it never shifts the end of the input.
    SymbolId nextOf(ItemId item) const {
        const bool accepts =
            m_grammar.items[item].production == acceptProduction && m_grammar.dotOf(item) > 0;
        return accepts ? noSymbol : m_grammar.items[item].next;
    }

    uint32_t addState() {
        const auto state = static_cast<uint32_t>(m_states.size());
        m_states.push_back({nameOfState(state), m_rowCount, {}, BitMatrix(0, m_grammar.tokenCount)});
        m_script.addNode(0, m_states[state].name);
        return state;
    }

    /// To the newest state.
    void addItem(ItemId item) {
        ItemSet& set = m_states.back();
        const std::string text = m_grammar.itemText(item);
        m_script.addRow({set.items.empty() ? set.name : "", text}, set.items.empty());
        m_script.addLine({0, static_cast<uint32_t>(m_states.size()) - 1}, text);
        set.items.push_back(item);
        set.lookaheads.resize(set.items.size());
        ++m_rowCount;
    }

    bool wouldGain(uint32_t state, uint32_t item, Bits tokens) const {
        return !std::ranges::equal(tokens.words(), m_states[state].lookaheads[item].words(),
                                   [](uint64_t given, uint64_t held) { return (given & ~held) == 0; });
    }

    /// Returns what is new.
    std::vector<SymbolId> give(uint32_t state, uint32_t item, Bits tokens) {
        std::vector<SymbolId> added = addTokens(m_grammar, m_states[state].lookaheads, item, tokens);
        if (!added.empty()) {
            const std::string names = joinedNames(m_grammar, added, " ");
            m_script.write({m_states[state].firstRow + item, lookaheadColumn}, names);
            m_script.writeAside({0, state}, item + 1, names);
        }
        return added;
    }

    void giveEndOfInput() { give(0, 0, m_sets.first[indexOf(symbolOf(endOfInput))]); }

    void build(bool hasLookaheads) {
        if (m_isTold) {
            m_script.stage(
                ItemText::tr("I0 begins with %1: nothing has been read, and a whole sentence is due.")
                    .arg(m_words(m_grammar.productions[acceptProduction].firstItem)));
        }
        m_kernels.intern({});
        addState();
        addItem(m_grammar.productions[acceptProduction].firstItem);
        if (hasLookaheads) {
            giveEndOfInput();
        }
        close(0, hasLookaheads);
        for (uint32_t state = 0; state < m_states.size(); ++state) {
            for (Goto& one : gotosOf(state)) {
                follow(state, std::move(one), hasLookaheads);
            }
        }
    }

    void close(uint32_t state, bool hasLookaheads) {
        for (bool grew = true; grew;) {
            grew = false;
            for (uint32_t item = 0; item < m_states[state].items.size(); ++item) {
                const SymbolId next = nextOf(m_states[state].items[item]);
                if (next != noSymbol && !m_grammar.isToken(next)) {
                    grew |= expand(state, item, next, hasLookaheads);
                }
            }
        }
    }

    /// What follows the nonterminal after an item's dot.
    std::span<const Item> restOf(ItemId item) const {
        const ProductionId production = m_grammar.items[item].production;
        return m_grammar.rightSide(production)
            .subspan(production == acceptProduction ? 2 : m_grammar.dotOf(item) + 1);
    }

    /// Returns whether that added items or lookaheads.
    bool expand(uint32_t state, uint32_t item, SymbolId next, bool hasLookaheads) {
        ItemSet& set = m_states[state];
        const ItemId id = set.items[item];
        BitMatrix tokens(1, m_grammar.tokenCount);
        if (hasLookaheads) {
            m_sets.addFirstOfRest(m_grammar, advanced(id), tokens, 0);
            if (m_sets.restIsNullable[advanced(id)]) {
                tokens.unite(0, set.lookaheads[item]);
            }
        }
        const auto [first, isNew] = set.expansions.try_emplace(next, static_cast<uint32_t>(set.items.size()));
        if (!isNew && !wouldGain(state, first->second, tokens[0])) {
            return false;
        }
        if (m_isTold) {
            m_script.step({});
        }
        std::vector<SymbolId> added;
        for (uint32_t position = first->second;
             const ProductionId production : m_grammar.symbols[next].productions) {
            if (isNew) {
                addItem(m_grammar.productions[production].firstItem);
            }
            added = give(state, position++, tokens[0]);
        }
        if (m_isTold) {
            m_script.explain(closureReason(state, id, isNew, added));
            m_script.cite({set.firstRow + item, itemColumn});
        }
        return true;
    }

    QString closureReason(uint32_t state, ItemId item, bool isNew, const std::vector<SymbolId>& added) const {
        const QString next = m_words(nextOf(item));
        QString closure = ItemText::tr("Closure of %1: in %2 the dot stands before %3, so each production of "
                                       "%3 joins, with its dot at the start.")
                              .arg(nameOf(state), m_words(item), next);
        if (added.empty()) {
            return closure;
        }
        const std::span<const Item> rest = restOf(item);
        const QString source =
            rest.empty() ? ItemText::tr("that item's own, as nothing comes after %1").arg(next)
            : m_sets.restIsNullable[advanced(item)]
                ? ItemText::tr("from FIRST(%1) and, as that can be empty, from the item's own")
                      .arg(m_words(rest))
                : ItemText::tr("from FIRST(%1), which comes after %2").arg(m_words(rest), next);
        return isNew ? ItemText::tr("%1 Their lookaheads are %2: %3.").arg(closure, m_words(added), source)
                     : ItemText::tr("In %1, %2 gives the items of %3 the lookaheads %4: %5.")
                           .arg(nameOf(state), m_words(item), next, m_words(added), source);
    }

    /// In the order in which their symbols first follow a dot.
    std::vector<Goto> gotosOf(uint32_t state) const {
        const std::vector<ItemId>& items = m_states[state].items;
        std::map<SymbolId, size_t> positions;
        std::vector<Goto> gotos;
        for (uint32_t item = 0; item < items.size(); ++item) {
            if (const SymbolId next = nextOf(items[item]); next != noSymbol) {
                const auto [position, isNew] = positions.try_emplace(next, gotos.size());
                (isNew ? gotos.emplace_back(Goto{next}) : gotos[position->second]).items.push_back(item);
            }
        }
        for (Goto& one : gotos) {
            std::ranges::sort(one.items, {}, [&](uint32_t item) { return items[item]; });
        }
        return gotos;
    }

    void follow(uint32_t state, Goto one, bool hasLookaheads) {
        std::vector<uint64_t> kernel;
        for (const uint32_t item : one.items) {
            kernel.push_back(indexOf(m_states[state].items[item]));
            std::ranges::copy(m_states[state].lookaheads[item].words(), std::back_inserter(kernel));
        }
        one.target = m_kernels.intern(kernel);
        const bool isNew = one.target == m_states.size();
        if (m_isTold) {
            tellGoto(state, one, isNew);
        }
        if (isNew) {
            addState();
            for (uint32_t position = 0; const uint32_t item : one.items) {
                addItem(advanced(m_states[state].items[item]));
                give(one.target, position++, m_states[state].lookaheads[item]);
            }
        }
        draw(state, one);
        m_states[one.target].arrivals.emplace_back(state, m_states[state].gotos.size());
        m_states[state].gotos.push_back(std::move(one));
        if (isNew) {
            close(m_states[state].gotos.back().target, hasLookaheads);
        }
    }

    void tellGoto(uint32_t state, const Goto& one, bool isNew) {
        const QString reason =
            (isNew ? ItemText::tr(
                         "goto(%1, %2) moves the dot over %2 in each item that has it next. No state begins "
                         "with the result, so it starts a new one, %3.")
                   : ItemText::tr(
                         "goto(%1, %2) moves the dot over %2 in each item that has it next. %3 already "
                         "begins with the result, so the edge leads there."))
                .arg(nameOf(state), m_words(one.symbol), toQString(nameOfState(one.target)));
        m_states[state].gotos.empty() ? m_script.stage(reason) : m_script.step(reason);
        m_script.markNode({0, one.target});
        for (const uint32_t item : one.items) {
            m_script.cite({m_states[state].firstRow + item, itemColumn});
        }
    }

    void draw(uint32_t state, Goto& one) {
        one.edge = m_script.addEdge(0, {state, one.target, m_grammar.symbols[one.symbol].name});
        writeTarget(state, one);
    }

    void writeTarget(uint32_t state, const Goto& one) {
        for (const uint32_t item : one.items) {
            m_script.erase({m_states[state].firstRow + item, m_gotoColumn});
            m_script.write({m_states[state].firstRow + item, m_gotoColumn}, m_states[one.target].name);
        }
    }

    void passOn(uint32_t state, const Goto& one) {
        for (uint32_t position = 0; position < one.items.size(); ++position) {
            const uint32_t item = one.items[position];
            const Bits tokens = m_states[state].lookaheads[item];
            if (wouldGain(one.target, position, tokens)) {
                m_script.step({});
                const std::vector<SymbolId> added = give(one.target, position, tokens);
                m_script.explain(
                    ItemText::tr("An item keeps its lookaheads as its dot moves: over %1, %2 in %3 "
                                 "passes %4 on to %5.")
                        .arg(m_words(one.symbol), m_words(m_states[state].items[item]), nameOf(state),
                             m_words(added), nameOf(one.target)));
                m_script.cite({m_states[state].firstRow + item, lookaheadColumn});
                m_script.markEdge(one.edge);
            }
        }
    }

    struct Clash {
        uint32_t item;
        uint32_t rival;
        SymbolId token;
    };

    /// Of two reductions, where neither state has it by itself.
    std::vector<Clash> clashesBetween(const ItemSet& one, const ItemSet& other) const {
        std::vector<uint32_t> complete;
        for (uint32_t item = 0; item < one.items.size(); ++item) {
            if (nextOf(one.items[item]) == noSymbol) {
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
        ItemSet& set = m_states[kept];
        ItemSet& absorbed = m_states[state];
        const std::vector<Clash> clashes = clashesBetween(set, absorbed);
        const QString before = nameOf(kept);
        constexpr uint32_t nameColumns = 24;
        set.name = labelText(set.name + '+' + std::to_string(state), nameColumns);
        m_script.stage(ItemText::tr("%1 and %2 have the same core, so they merge into %3. Each item gets the "
                                    "lookaheads of both, and the edges into %2 now lead there.")
                           .arg(before, nameOf(state), nameOf(kept)));
        m_script.erase({set.firstRow, 0});
        m_script.write({set.firstRow, 0}, set.name);
        m_script.rename({0, kept}, set.name);
        m_script.markNode({0, kept});
        m_script.markNode({0, state});
        m_script.node({0, state}).fadesAt = m_script.now();
        m_script.write({absorbed.firstRow, 0}, ItemText::tr("merged").toStdString(), Piece::Style::Muted);
        absorbed.isAbsorbed = true;
        for (uint32_t item = 0; item < set.items.size(); ++item) {
            give(kept, item, absorbed.lookaheads[item]);
            m_script.cite({absorbed.firstRow + item, lookaheadColumn});
            m_script.fadeRow(absorbed.firstRow + item);
        }
        redirect(kept, state);
        for (const Clash& clash : clashes) {
            tellClash(kept, clash);
        }
    }

    void redirect(uint32_t kept, uint32_t state) {
        for (const Goto& one : m_states[state].gotos) {
            m_script.removeEdge(one.edge);
        }
        std::ranges::copy(m_states[state].arrivals, std::back_inserter(m_states[kept].arrivals));
        for (const auto& [from, position] : m_states[kept].arrivals) {
            Goto& one = m_states[from].gotos[position];
            if (m_states[from].isAbsorbed) {
                continue;
            }
            if (std::exchange(one.target, kept) == kept) {
                writeTarget(from, one);
            } else {
                m_script.removeEdge(one.edge);
                draw(from, one);
            }
        }
    }

    void tellClash(uint32_t state, Clash clash) {
        const ItemSet& set = m_states[state];
        m_script.step(
            ItemText::tr("That makes a conflict which neither state had: on %1, %2 can now reduce by both "
                         "%3 and %4.")
                .arg(m_words(clash.token), nameOf(state),
                     m_words(m_grammar.items[set.items[clash.item]].production),
                     m_words(m_grammar.items[set.items[clash.rival]].production)));
        const std::string warning = ItemText::tr("conflict on %1").arg(m_words(clash.token)).toStdString();
        m_script.write({set.firstRow, 0}, warning, Piece::Style::Alert);
        m_script.writeAside({0, state}, 0, warning);
        m_script.cite({set.firstRow + clash.item, lookaheadColumn});
        m_script.cite({set.firstRow + clash.rival, lookaheadColumn});
    }

    const LoweredGrammar& m_grammar;
    const SymbolSets& m_sets;
    GrammarWords m_words;
    Script m_script;
    /// Otherwise the automaton is given, and all of it belongs to the first step.
    bool m_isTold = false;
    uint32_t m_gotoColumn = 0;
    uint32_t m_rowCount = 0;
    std::vector<ItemSet> m_states;
    Interner<uint64_t> m_kernels;
};

} // namespace

Construction playLr0States(const Analysis& analysis, const Cancellation& cancellation) {
    return ItemSets(analysis, ItemText::tr("LR(0) automaton"), cancellation).grow(false);
}

Construction playLr1States(const Analysis& analysis, const Cancellation& cancellation) {
    return ItemSets(analysis, ItemText::tr("LR(1) automaton"), cancellation).grow(true);
}

Construction playLookaheads(const Analysis& analysis, const Cancellation& cancellation) {
    return ItemSets(analysis, ItemText::tr("LALR(1) lookaheads"), cancellation).spreadLookaheads();
}

Construction playMerging(const Analysis& analysis, const Cancellation& cancellation) {
    return ItemSets(analysis, ItemText::tr("Merging LR(1) into LALR(1)"), cancellation).merge();
}

} // namespace pw::play
