#include "diagram/automaton_diagram.h"
#include "pipeline/compilation.h"
#include "teach/textbook_view.h"
#include "text/qt_strings.h"
#include "views/grammar_table.h"

namespace pw {
namespace {

class ActionTable : public GrammarTable {
    Q_DECLARE_TR_FUNCTIONS(ActionTable)

public:
    explicit ActionTable(const LrAnalysis& lr) : m_lr(lr), m_symbols(lrTableColumns(lr.grammar)) {
        hasNumberedRows = true;
        for (const StateId state : TextbookView(lr).states()) {
            rowHeadings << QString::number(indexOf(state));
        }
        const size_t most = std::max<size_t>(lr.resolution.stateCount, lr.grammar.productions.size());
        const auto entryWidth = static_cast<int>(QString::number(most).size()) + 1;
        for (const SymbolId symbol : m_symbols) {
            columnHeadings << toQString(lr.grammar.symbols[symbol].name);
            columnWidths.push_back(std::max(entryWidth, 3));
        }
        for (const Conflict& conflict : lr.resolution.conflicts) {
            const uint32_t column = tokenColumn(lr.grammar, conflict.token);
            if (conflict.isUnresolved()) {
                conflicts.push_back({indexOf(conflict.state), column});
            }
            if (conflict.isUnresolved() || conflict.deeper) {
                columnWidths[column] = (2 * entryWidth) + 4;
            }
        }
    }

    Cell cell(Position position) const override {
        const StateId state = idAt<StateId>(position.row);
        const SymbolId symbol = m_symbols[position.column];
        const std::span<const Conflict> contests = m_lr.resolution.conflictsIn(state);
        if (const auto found = std::ranges::find(contests, symbol, &Conflict::token);
            found != contests.end()) {
            return found->isUnresolved() || found->deeper ? rivals(*found) : settled(*found);
        }
        if (m_lr.automaton.target(state, symbol)) {
            return transition(state, symbol);
        }
        if (m_lr.grammar.isToken(symbol)) {
            for (const Reduction& one : m_lr.automaton.reductions(state)) {
                if (one.production == acceptProduction
                        ? symbol == symbolOf(endOfInput)
                        : m_lr.automaton.lookaheads[one.row].test(indexOf(symbol))) {
                    return reduction(one.production);
                }
            }
        }
        return {};
    }

    Pointing pointingAt(Position position) const override {
        return MachinePlace{position.row, m_symbols[position.column], cell(position).span};
    }

    std::optional<uint32_t> rowOf(const Selection& selection) const override {
        return selection.states.empty() ? std::nullopt : std::optional(selection.states.front());
    }

    std::optional<uint32_t> columnOf(SymbolId symbol) const override {
        const auto found = std::ranges::find(m_symbols, symbol);
        return found == m_symbols.end() ? std::nullopt
                                        : std::optional(static_cast<uint32_t>(found - m_symbols.begin()));
    }

private:
    Cell transition(StateId state, SymbolId symbol) const {
        const StateId target = m_lr.automaton.target(state, symbol).value_or(initialState);
        const std::span<const ItemId> kernel = m_lr.automaton.kernel(target);
        const bool isToken = m_lr.grammar.isToken(symbol);
        if (isToken && m_lr.grammar.items[kernel.front()].production == acceptProduction) {
            return reduction(acceptProduction);
        }
        // The last, since the first may be that of the start rule, which nobody wrote.
        const ItemId item = retreated(kernel.back());
        const QString number = QString::number(indexOf(target));
        return {isToken ? u's' + number : number,
                (isToken ? tr("shift, and go to state %1: %2") : tr("go to state %1: %2"))
                    .arg(number, toQString(m_lr.grammar.itemText(item))),
                m_lr.grammar.items[item].production == acceptProduction ? m_lr.grammar.symbols[symbol].span
                                                                        : m_lr.grammar.itemSpans[item]};
    }

    Cell reduction(ProductionId production) const {
        if (production == acceptProduction) {
            return {u"acc"_qs, tr("accept the input")};
        }
        return {u'r' + QString::number(indexOf(production)),
                tr("reduce %1").arg(toQString(m_lr.grammar.productionText(production))),
                m_lr.grammar.productions[production].span};
    }

    Cell settled(const Conflict& conflict) const {
        Cell result{u"err"_qs, tr("report an error"), m_lr.grammar.symbols[conflict.token].span};
        if (conflict.chosen.kind == Action::Kind::Shift) {
            result = transition(conflict.state, conflict.token);
        } else if (conflict.chosen.kind == Action::Kind::Reduce) {
            result = reduction(conflict.chosen.production);
        }
        if (!conflict.verdicts.empty()) {
            result.meaning = tr("%1, by precedence").arg(result.meaning);
        }
        return result;
    }

    Cell rivals(const Conflict& conflict) const {
        QStringList texts;
        QStringList meanings;
        const auto add = [&](const Cell& one) {
            texts << one.text;
            meanings << one.meaning;
        };
        if (conflict.shiftRemains) {
            add(transition(conflict.state, conflict.token));
        }
        for (const ProductionId production : conflict.reductionsLeft) {
            add(reduction(production));
        }
        const QString reason = conflict.isUnresolved() ? toQString(conflictText(m_lr.grammar, conflict))
                                                       : tr("the tokens after it decide");
        return {texts.join(u'/'), tr("%1: %2").arg(reason, meanings.join(tr("; or "))),
                conflict.reductionsLeft.empty() ? std::nullopt
                                                : reduction(conflict.reductionsLeft.front()).span,
                conflict.isUnresolved()};
    }

    const LrAnalysis& m_lr;
    std::vector<SymbolId> m_symbols;
};

} // namespace

std::shared_ptr<const GrammarTable> actionTable(const Compilation& compilation) {
    return std::make_shared<const ActionTable>(*compilation.lr);
}

} // namespace pw
