#include "teach/method_comparison.h"

#include "base/interner.h"
#include "diagnostics/classification_problems.h"
#include "diagnostics/wording.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <set>

namespace pw {
namespace {

class Comparing {
    Q_DECLARE_TR_FUNCTIONS(Comparing)
};

/// Tells which of one side's clashes the other side has too, in any state of the same core.
class ClashSet {
public:
    explicit ClashSet(const std::vector<Clash>& clashes) {
        for (const Clash& clash : clashes) {
            m_keys.emplace(clash.token, clash.reductions);
        }
    }
    bool contains(const Clash& clash) const { return m_keys.contains({clash.token, clash.reductions}); }

private:
    std::set<std::pair<SymbolId, std::vector<ProductionId>>> m_keys;
};

std::string numbersOf(const std::vector<StateId>& states) {
    constexpr size_t most = 8;
    std::string text;
    for (const StateId state : std::span(states).first(std::min(states.size(), most))) {
        text += (text.empty() ? "" : ", ") + std::to_string(indexOf(state));
    }
    return states.size() > most ? text + " … +" + std::to_string(states.size() - most) : text;
}

} // namespace

MethodComparison::MethodComparison(const Classifier& classifier, std::array<Algorithm, 2> methods)
    : m_methods(methods), m_sides{classifier.automaton(methods[0]), classifier.automaton(methods[1])} {
    const size_t smaller = m_sides[1].automaton.states.size() < m_sides[0].automaton.states.size() ? 1 : 0;
    Interner<ItemId> kernels;
    for (const size_t side : {smaller, 1 - smaller}) {
        for (const StateId state : TextbookView(m_sides[side]).states()) {
            const uint32_t core = kernels.intern(m_sides[side].automaton.kernel(state));
            m_cores.resize(kernels.count());
            m_cores[core].states[side].push_back(state);
        }
    }
    for (Core& core : m_cores) {
        const std::array clashes{clashesOf(core, 0), clashesOf(core, 1)};
        for (const size_t side : {0, 1}) {
            const ClashSet others(clashes[1 - side]);
            for (const Clash& clash : clashes[side]) {
                core.ownConflicts += others.contains(clash) ? 0 : 1;
            }
        }
    }
}

std::vector<Clash> MethodComparison::clashesOf(const Core& core, size_t side) const {
    std::vector<Clash> clashes;
    for (const StateId state : core.states[side]) {
        for (const Conflict& conflict : m_sides[side].resolution.conflictsIn(state)) {
            clashes.push_back(clashOf(m_sides[side], conflict));
        }
    }
    return clashes;
}

Remark MethodComparison::causeOf(const Core& core, size_t side, const Clash& clash) const {
    const LrAnalysis& other = m_sides[1 - side];
    const std::vector<StateId>& states = core.states[1 - side];
    const auto isReducedThere = [&](ProductionId production) {
        return std::ranges::any_of(states, [&](StateId state) {
            return std::ranges::any_of(other.automaton.reductions(state), [&](const Reduction& one) {
                return one.production == production &&
                       other.automaton.lookaheads[one.row].test(indexOf(clash.token));
            });
        });
    };
    const Span span = other.grammar.productions[clash.reductions.front()].span;
    if (std::ranges::all_of(clash.reductions, isReducedThere)) {
        return states.size() > core.states[side].size()
                   ? Remark{&problems::conflictByMerging,
                            span,
                            {titleOf(side), titleOf(1 - side), numbersOf(states)}}
                   : Remark{&problems::conflictAmongMore, span, {titleOf(side), titleOf(1 - side)}};
    }
    return {&problems::conflictByLookahead,
            span,
            {titleOf(side), titleOf(1 - side), other.grammar.symbols[clash.token].name,
             other.grammar.productionText(*std::ranges::find_if_not(clash.reductions, isReducedThere))}};
}

Diagnostics MethodComparison::conflictsOf(const Core& core) const {
    constexpr size_t most = 12;
    const std::array clashes{clashesOf(core, 0), clashesOf(core, 1)};
    Diagnostics own;
    Diagnostics shared;
    for (const size_t side : {0, 1}) {
        const ClashSet others(clashes[1 - side]);
        for (const Clash& clash : clashes[side]) {
            const bool isShared = others.contains(clash);
            Diagnostics& list = isShared ? shared : own;
            if (list.size() < most && (!isShared || side != 1)) {
                Diagnostic& one = list.emplace_back(describeClash(m_sides[side].grammar, clash));
                one.notes = {isShared ? Remark{&problems::conflictInBoth, one.span}
                                      : causeOf(core, side, clash)};
            }
        }
    }
    own.insert(own.end(), shared.begin(), shared.end());
    return own;
}

std::vector<std::string> MethodComparison::itemsOf(size_t side, StateId state) const {
    const TextbookView view(m_sides[side]);
    std::vector<std::string> texts;
    for (const ShownItem& item : view.items(state)) {
        const bool isComplete = view.grammar().items[item.item].next == noSymbol;
        if (item.isKernel || isComplete) {
            texts.push_back(view.itemText(item, itemsHaveLookaheads(m_methods[side]) ||
                                                    (isComplete && m_methods[side] == Algorithm::Slr)));
        }
    }
    return texts;
}

Span MethodComparison::spanOf(const Core& core) const {
    const LoweredGrammar& grammar = m_sides[0].grammar;
    return grammar
        .productions[grammar.items[m_sides[0].automaton.kernel(core.states[0].front()).back()].production]
        .span;
}

std::string MethodComparison::summary() const {
    QStringList sentences;
    for (const size_t side : {0, 1}) {
        sentences << Comparing::tr("%1: states %2, conflicts %3.")
                         .arg(toQString(titleOf(side)))
                         .arg(TextbookView(m_sides[side]).stateCount())
                         .arg(m_sides[side].resolution.conflicts.size());
    }
    const auto merging = std::ranges::count_if(m_cores, &Core::merges);
    const bool differs = std::ranges::any_of(m_cores, [](const Core& core) { return core.ownConflicts > 0; });
    sentences << (merging == 0 ? Comparing::tr("No states merge.")
                               : Comparing::tr("Groups of states that merge: %1.").arg(merging));
    if (!differs) {
        sentences << Comparing::tr("Neither has a conflict that the other avoids.");
    }
    return sentences.join(u' ').toStdString();
}

TextTable MethodComparison::table(bool onlyDifferences, std::vector<uint32_t>* cores) const {
    TextTable table{
        Comparing::tr("%1 beside %2").arg(toQString(titleOf(0)), toQString(titleOf(1))).toStdString(),
        {{titleOf(0), titleOf(1), Comparing::tr("Items").toStdString(),
          Comparing::tr("Conflict").toStdString()}}};
    for (uint32_t index = 0; index < m_cores.size(); ++index) {
        const Core& core = m_cores[index];
        if (onlyDifferences && !core.merges() && core.ownConflicts == 0) {
            continue;
        }
        const std::span<const ItemId> kernel = m_sides[0].automaton.kernel(core.states[0].front());
        const Diagnostics conflicts = conflictsOf(core);
        if (core.ownConflicts > 0) {
            table.conflicts.emplace_back(table.rows.size(), 3);
        }
        table.rows.push_back(
            {numbersOf(core.states[0]), numbersOf(core.states[1]),
             m_sides[0].grammar.itemText(kernel.front()) +
                 (kernel.size() > 1 ? "  +" + std::to_string(kernel.size() - 1) : ""),
             conflicts.empty() ? "" : messageWithNotes(conflicts.front(), u"; ").toStdString()});
        if (cores != nullptr) {
            cores->push_back(index);
        }
    }
    return table;
}

} // namespace pw
