#include "playback/item_sets.h"

#include "playback/grammar_constructions.h"

#include <algorithm>

namespace pw::play {
namespace {

Construction playStates(const Analysis& analysis, bool hasLookaheads, const Cancellation& cancellation) {
    Script script(hasLookaheads ? ItemText::tr("LR(1) automaton") : ItemText::tr("LR(0) automaton"),
                  cancellation);
    ItemSets states(analysis, script,
                    hasLookaheads ? ItemSets::Columns::Lookaheads : ItemSets::Columns::Items);
    script.explain(
        hasLookaheads
            ? ItemText::tr("An LR(1) item also has lookaheads: the tokens that may come after its "
                           "production. States are the same only if their lookaheads are.")
            : ItemText::tr("A state is a set of items: productions with a dot after what the parser "
                           "has seen. Closure completes a state, and goto leads to the next."));
    states.beginTelling();
    states.build(hasLookaheads);
    script.stage(ItemText::tr("Every state has its gotos, so the automaton is complete, with %1.")
                     .arg(countOfStates(states.count())));
    return script.finish();
}

} // namespace

ItemSets::ItemSets(const Analysis& analysis, Script& script, Columns columns)
    : m_grammar(analysis.grammar), m_sets(analysis.sets), m_words{m_grammar}, m_script(script),
      m_gotoColumn((columns == Columns::Items ? itemColumn : lookaheadColumn) + 1) {
    std::vector<QString> titles{ItemText::tr("State"), ItemText::tr("Item")};
    if (columns != Columns::Items) {
        titles.push_back(ItemText::tr("Lookahead"));
    }
    titles.push_back(ItemText::tr("Goto"));
    if (columns == Columns::LalrNumbers) {
        titles.push_back(ItemText::tr("LALR"));
    }
    m_script.setColumns(std::move(titles));
    m_script.addPicture(ItemText::tr("Automaton"));
}

SymbolId ItemSets::nextOf(ItemId item) const {
    const bool accepts = m_grammar.items[item].production == acceptProduction && m_grammar.dotOf(item) > 0;
    return accepts ? noSymbol : m_grammar.items[item].next;
}

void ItemSets::addState() {
    const uint32_t state = count();
    m_states.push_back({nameOfState(state), m_rowCount, {}, BitMatrix(0, m_grammar.tokenCount)});
    m_script.addNode(0, m_states[state].name);
}

void ItemSets::addItem(ItemId item) {
    ItemSet& set = m_states.back();
    const std::string text = m_grammar.itemText(item);
    m_script.addRow({set.items.empty() ? set.name : "", text}, set.items.empty());
    m_script.addLine({0, count() - 1}, text);
    set.items.push_back(item);
    set.lookaheads.resize(set.items.size());
    ++m_rowCount;
}

bool ItemSets::wouldGain(uint32_t state, uint32_t item, Bits tokens) const {
    return !std::ranges::equal(tokens.words(), m_states[state].lookaheads[item].words(),
                               [](uint64_t given, uint64_t held) { return (given & ~held) == 0; });
}

std::vector<SymbolId> ItemSets::give(uint32_t state, uint32_t item, Bits tokens) {
    std::vector<SymbolId> added = addTokens(m_grammar, m_states[state].lookaheads, item, tokens);
    if (!added.empty()) {
        const std::string names = joinedNames(m_grammar, added, " ");
        m_script.write({m_states[state].firstRow + item, lookaheadColumn}, names);
        m_script.writeAside({0, state}, item + 1, names);
    }
    return added;
}

void ItemSets::build(bool hasLookaheads) {
    if (m_isTold) {
        m_script.stage(ItemText::tr("I0 begins with %1: nothing has been read, and a whole sentence is due.")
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

void ItemSets::close(uint32_t state, bool hasLookaheads) {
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

std::span<const Item> ItemSets::restOf(ItemId item) const {
    const ProductionId production = m_grammar.items[item].production;
    return m_grammar.rightSide(production)
        .subspan(production == acceptProduction ? 2 : m_grammar.dotOf(item) + 1);
}

bool ItemSets::expand(uint32_t state, uint32_t item, SymbolId next, bool hasLookaheads) {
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

QString ItemSets::closureReason(uint32_t state, ItemId item, bool isNew,
                                const std::vector<SymbolId>& added) const {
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
            ? ItemText::tr("from FIRST(%1) and, as that can be empty, from the item's own").arg(m_words(rest))
            : ItemText::tr("from FIRST(%1), which comes after %2").arg(m_words(rest), next);
    return isNew ? ItemText::tr("%1 Their lookaheads are %2: %3.").arg(closure, m_words(added), source)
                 : ItemText::tr("In %1, %2 gives the items of %3 the lookaheads %4: %5.")
                       .arg(nameOf(state), m_words(item), next, m_words(added), source);
}

std::vector<ItemSets::Goto> ItemSets::gotosOf(uint32_t state) const {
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

void ItemSets::follow(uint32_t state, Goto one, bool hasLookaheads) {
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

void ItemSets::tellGoto(uint32_t state, const Goto& one, bool isNew) {
    const QString reason =
        (isNew ? ItemText::tr(
                     "goto(%1, %2) moves the dot over %2 in each item that has it next. No state begins "
                     "with the result, so it starts a new one, %3.")
               : ItemText::tr("goto(%1, %2) moves the dot over %2 in each item that has it next. %3 already "
                              "begins with the result, so the edge leads there."))
            .arg(nameOf(state), m_words(one.symbol), toQString(nameOfState(one.target)));
    m_states[state].gotos.empty() ? m_script.stage(reason) : m_script.step(reason);
    m_script.markNode({0, one.target});
    for (const uint32_t item : one.items) {
        m_script.cite({m_states[state].firstRow + item, itemColumn});
    }
}

void ItemSets::draw(uint32_t state, Goto& one) {
    one.edge = m_script.addEdge(0, {state, one.target, m_grammar.symbols[one.symbol].name});
    writeTarget(state, one);
}

void ItemSets::writeTarget(uint32_t state, const Goto& one) {
    for (const uint32_t item : one.items) {
        m_script.erase({m_states[state].firstRow + item, m_gotoColumn});
        m_script.write({m_states[state].firstRow + item, m_gotoColumn}, m_states[one.target].name);
    }
}

Construction playLr0States(const Analysis& analysis, const Cancellation& cancellation) {
    return playStates(analysis, false, cancellation);
}

Construction playLr1States(const Analysis& analysis, const Cancellation& cancellation) {
    return playStates(analysis, true, cancellation);
}

} // namespace pw::play
