#include "symbols/selection.h"

#include "pipeline/compilation.h"
#include "run/step_places.h"
#include "symbols/written_part.h"

#include <algorithm>
#include <functional>

namespace pw {
namespace {

using Kind = Step::Kind;

constexpr size_t mostUses = 300;

/// The steps of a run, as they bear on a selection. Steps are given by their indices.
class Linker {
public:
    Linker(const Compilation& compilation, const Timeline& timeline, const Cancellation& cancellation)
        : m_compilation(compilation), m_grammar(compilation.analysis()->grammar), m_timeline(timeline),
          m_cancellation(cancellation) {}

    Selection operator()(const InputPlace& place) const {
        const bool isCursor = place.name.empty() && place.span.size() == 0;
        const std::optional<uint32_t> found = isCursor ? tokenAt(place.span.begin) : nodeOver(place);
        Selection selection = found ? ofStep(*found) : Selection();
        if (found && m_timeline[*found].kind == Kind::Shift) {
            narrowToElement(selection, *found);
        }
        if (!isCursor) {
            selection.input = {place.span};
            selection.name = place.name.empty() ? selection.name : place.name;
        }
        return selection;
    }

    Selection operator()(const GrammarPlace& place) const {
        const std::optional<WrittenPart> part = writtenPartAround(m_compilation, place.span);
        if (!part) {
            return {};
        }
        Selection selection{
            .grammar = {part->span}, .rule = part->rule, .states = statesOf(m_compilation, *part)};
        const std::optional<uint32_t> first = addUses(selection, finderOf(*part));
        if (part->kind != WrittenPart::Kind::Alternative) {
            selection.trigger = part->symbol;
            selection.token = tokenOf(part->symbol);
        }
        if (first) {
            // The state that the run was in is the best of those that could be.
            const bool wantsGoto = m_compilation.lr && selection.trigger;
            const uint32_t state = wantsGoto ? stateBelow(*first) : stateActing(*first);
            std::ranges::stable_partition(selection.states, [state](uint32_t one) { return one == state; });
            selection.trigger = selection.trigger ? selection.trigger : triggerOf(*first);
        }
        return selection;
    }

    Selection operator()(const MachinePlace& place) const {
        Selection selection = firstSightOf(place);
        if (!place.grammar) {
            selection.grammar = spansOfState(place.state);
        }
        if (!place.input) {
            addUses(selection,
                    [&](uint32_t step) { return isAt(place, step) ? std::optional(step) : std::nullopt; });
        }
        selection.token = tokenOf(place.symbol);
        addRule(selection);
        return selection;
    }

    Selection ofStep(uint32_t index) const {
        const Step& step = m_timeline[index];
        if (step.kind == Kind::Start || step.kind == Kind::Accept) {
            return {};
        }
        Selection selection{.grammar = grammarSpansOf(m_compilation, step), .input = {spanOf(index)}};
        if (step.kind == Kind::Skip) {
            return selection;
        }
        selection.states = {stateActing(index)};
        selection.trigger = triggerOf(index);
        if (const std::optional<SymbolId> symbol = symbolBuilt(index)) {
            selection.name = m_grammar.symbols[*symbol].name;
            selection.token = tokenOf(symbol);
            if (selection.grammar.empty()) {
                selection.grammar = {m_grammar.symbols[*symbol].span};
            }
        }
        addRule(selection);
        return selection;
    }

private:
    /// For a step, the one that built the text which it uses in the way that is looked for.
    using UseFinder = std::function<std::optional<uint32_t>(uint32_t)>;

    IdRange<uint32_t> steps() const {
        return {m_timeline.stepNumbered(m_timeline.firstNumber()) + 1, m_timeline.size()};
    }

    std::optional<TokenId> tokenOf(std::optional<SymbolId> symbol) const {
        return symbol && m_grammar.isToken(*symbol) ? std::optional(TokenId{indexOf(*symbol)}) : std::nullopt;
    }

    bool takesToken(uint32_t index) const {
        return m_timeline[index].kind == Kind::Shift || m_timeline[index].kind == Kind::Match;
    }

    bool buildsNode(uint32_t index) const {
        const Kind kind = m_timeline[index].kind;
        return takesToken(index) || kind == Kind::Reduce || kind == Kind::Leave || kind == Kind::Recall;
    }

    /// The top of the stack, which a Leave step takes off.
    const Step& topBefore(uint32_t index) const { return m_timeline[m_timeline.topAfter(index - 1)]; }
    uint32_t stateBelow(uint32_t push) const { return indexOf(m_timeline[m_timeline[push].below].state); }

    std::optional<SymbolId> symbolBuilt(uint32_t index) const {
        const Step& step = m_timeline[index];
        if (takesToken(index) || step.kind == Kind::Token) {
            return SymbolId{step.subject};
        }
        return ruleOf(m_compilation, step.kind == Kind::Leave ? topBefore(index) : step);
    }

    uint32_t stateActing(uint32_t index) const {
        const Step& step = m_timeline[index];
        if (step.kind == Kind::Leave || (m_compilation.lr && step.pushes())) {
            return indexOf(topBefore(index).state);
        }
        return stateOf(m_compilation, step).value_or(indexOf(step.state));
    }

    std::optional<SymbolId> triggerOf(uint32_t index) const {
        if (takesToken(index) || m_timeline[index].kind == Kind::Decide) {
            return SymbolId{m_timeline[index].subject};
        }
        const std::optional<uint32_t> held = m_timeline.lookaheadAfter(index);
        return held ? std::optional(SymbolId{m_timeline[*held].subject}) : std::nullopt;
    }

    Span spanOf(uint32_t index) const {
        const std::optional<uint32_t> held =
            m_timeline[index].kind == Kind::Decide ? m_timeline.lookaheadAfter(index) : std::nullopt;
        return m_timeline[held.value_or(index)].span;
    }

    /// The last taking of the token that has the offset, or else ends there. One that was only read counts.
    std::optional<uint32_t> tokenAt(uint32_t offset) const {
        std::optional<uint32_t> found;
        for (const uint32_t index : steps()) {
            const Span span = m_timeline[index].span;
            if (span.size() > 0 && encloses(span, {offset, offset}) &&
                (takesToken(index) || m_timeline[index].kind == Kind::Token) &&
                (!found || span.begin >= m_timeline[*found].span.begin)) {
                found = index;
            }
        }
        return found;
    }

    /// The smallest around the place, and of those the one with its name, or else the first.
    std::optional<uint32_t> nodeOver(const InputPlace& place) const {
        std::optional<uint32_t> found;
        std::tuple<uint32_t, bool, bool> best{UINT32_MAX, true, true};
        for (const uint32_t index : steps()) {
            const Span span = m_timeline[index].span;
            if (!buildsNode(index) || !encloses(span, place.span)) {
                continue;
            }
            m_cancellation.throwIfRequested();
            const Symbol& symbol = m_grammar.symbols[*symbolBuilt(index)];
            // A name that no symbol has is a shape's, which a rule gave.
            const std::tuple rank{span.size(), symbol.name != place.name,
                                  takesToken(index) == !place.name.empty()};
            if (rank < best) {
                best = rank;
                found = index;
            }
        }
        return found;
    }

    /// Calls `visit` with the item before each symbol of a reduction, and the step that pushed the symbol.
    template <class Visit>
    void forEachChild(uint32_t reduce, const Visit& visit) const {
        const Production& production = m_grammar.productions[ProductionId{m_timeline[reduce].subject}];
        uint32_t push = m_timeline.topAfter(reduce - 1);
        for (uint32_t position = production.length; position-- > 0; push = m_timeline[push].below) {
            visit(idAt<ItemId>(indexOf(production.firstItem) + position), push);
        }
    }

    /// A shift may be that of several items. The reduction that takes the token tells which.
    void narrowToElement(Selection& selection, uint32_t shift) const {
        uint32_t pop = shift + 1;
        while (pop < m_timeline.size() && m_timeline[pop].below >= shift) {
            ++pop;
        }
        if (pop < m_timeline.size() && m_timeline[pop].kind == Kind::Reduce) {
            forEachChild(pop, [&](ItemId item, uint32_t push) {
                if (push == shift) {
                    selection.grammar = {m_grammar.itemSpans[item]};
                }
            });
            addRule(selection);
        }
    }

    UseFinder finderOf(const WrittenPart& part) const {
        if (part.kind == WrittenPart::Kind::Definition) {
            return [this, part](uint32_t step) {
                return buildsNode(step) && symbolBuilt(step) == part.symbol ? std::optional(step)
                                                                            : std::nullopt;
            };
        }
        if (m_compilation.topDown) {
            return [this, part](uint32_t step) {
                const Span written = buildsNode(step)
                                         ? m_compilation.topDown->program.instructions[stateActing(step)].span
                                         : Span{};
                return written.size() > 0 && encloses(part.span, written) ? std::optional(step)
                                                                          : std::nullopt;
            };
        }
        return [this, items = itemsOf(m_grammar, part)](uint32_t step) {
            std::optional<uint32_t> use;
            if (m_timeline[step].kind == Kind::Reduce) {
                const Production& production = m_grammar.productions[ProductionId{m_timeline[step].subject}];
                use = items[indexOf(production.firstItem) + production.length] ? std::optional(step) : use;
                forEachChild(step,
                             [&](ItemId item, uint32_t push) { use = items[indexOf(item)] ? push : use; });
            }
            return use;
        };
    }

    bool isAt(const MachinePlace& place, uint32_t index) const {
        const Step& step = m_timeline[index];
        if (!buildsNode(index) && step.kind != Kind::Decide) {
            return false;
        }
        if (m_compilation.lr && !place.symbol) {
            return indexOf(step.state) == place.state;
        }
        if (m_compilation.lr && !m_grammar.isToken(*place.symbol)) {
            return stateBelow(index) == place.state && symbolBuilt(index) == place.symbol;
        }
        // A state with one reduction makes it without reading a token.
        return stateActing(index) == place.state &&
               (!place.symbol || triggerOf(index).value_or(*place.symbol) == place.symbol);
    }

    /// Leaves out what a backtrack gave up for good. Returns the step of the first.
    std::optional<uint32_t> addUses(Selection& selection, const UseFinder& useAt) const {
        std::vector<uint32_t> uses;
        std::vector<uint32_t> givenUp;
        for (const uint32_t index : steps()) {
            m_cancellation.throwIfRequested();
            const Step& step = m_timeline[index];
            for (; step.kind == Kind::Backtrack && !uses.empty() &&
                   spanOf(uses.back()).begin >= step.span.begin;
                 uses.pop_back()) {
                givenUp.push_back(uses.back());
            }
            if (step.kind == Kind::Recall) {
                recall(step.span, givenUp, uses);
            }
            if (const std::optional<uint32_t> use = useAt(index)) {
                uses.push_back(*use);
            }
            if (uses.size() >= mostUses) {
                break;
            }
        }
        std::ranges::stable_sort(uses, {}, [this](uint32_t use) { return spanOf(use).begin; });
        for (const uint32_t use : uses) {
            if (std::ranges::count(selection.input, spanOf(use)) == 0) {
                selection.input.push_back(spanOf(use));
            }
        }
        if (uses.empty()) {
            return std::nullopt;
        }
        const std::optional<SymbolId> symbol = symbolBuilt(uses.front());
        selection.name = symbol ? m_grammar.symbols[*symbol].name : "";
        return uses.front();
    }

    /// A call that is recalled has no steps of its own, and counts as it went before.
    void recall(Span span, std::vector<uint32_t>& givenUp, std::vector<uint32_t>& uses) const {
        if (givenUp.size() > mostUses) {
            givenUp.erase(givenUp.begin(), givenUp.end() - mostUses);
        }
        const auto back =
            std::ranges::partition(givenUp, [&](uint32_t use) { return !encloses(span, spanOf(use)); });
        std::ranges::sort(back);
        uses.insert(uses.end(), back.begin(), back.end());
        givenUp.erase(back.begin(), back.end());
    }

    std::vector<Span> spansOfState(uint32_t state) const {
        if (m_compilation.topDown) {
            return {m_compilation.topDown->program.instructions[state].span};
        }
        if (StateId{state} == initialState) {
            return {m_compilation.grammar.rules[*m_compilation.grammar.start].span};
        }
        return spansShiftedInto(*m_compilation.lr, StateId{state});
    }

    void addRule(Selection& selection) const {
        std::erase(selection.grammar, Span{});
        const std::optional<WrittenPart> part =
            selection.grammar.empty() ? std::nullopt
                                      : writtenPartAround(m_compilation, selection.grammar.front());
        selection.rule = part ? part->rule : std::nullopt;
    }

    const Compilation& m_compilation;
    const LoweredGrammar& m_grammar;
    const Timeline& m_timeline;
    const Cancellation& m_cancellation;
};

} // namespace

Selection selectionOf(const Compilation& compilation, const Timeline& timeline, const Pointing& pointing,
                      const Cancellation& cancellation) {
    return std::visit(Linker(compilation, timeline, cancellation), pointing);
}

Selection firstSightOf(const Pointing& pointing) {
    Selection selection;
    if (const auto* node = std::get_if<InputPlace>(&pointing); node != nullptr && node->span.size() > 0) {
        selection = {.input = {node->span}, .name = node->name};
    } else if (const auto* place = std::get_if<MachinePlace>(&pointing)) {
        selection = {.states = {place->state}, .trigger = place->symbol};
        selection.grammar.assign(place->grammar ? 1 : 0, place->grammar.value_or(Span{}));
        selection.input.assign(place->input ? 1 : 0, place->input.value_or(Span{}));
    }
    return selection;
}

Selection selectionOfStep(const Compilation& compilation, const Timeline& timeline, uint32_t step) {
    const Cancellation never;
    return Linker(compilation, timeline, never).ofStep(step);
}

} // namespace pw
