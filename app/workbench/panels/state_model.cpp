#include "panels/state_model.h"

#include "diagram/automaton_diagram.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "session/session.h"
#include "teach/textbook_view.h"
#include "text/qt_strings.h"

namespace pw {

StateModel::StateModel() : ListModel({tr("Item or symbol"), tr("Lookahead or action")}) {}

void StateModel::setState(std::shared_ptr<const Parser> parser, StateId state) {
    beginResetModel();
    m_parser = std::move(parser);
    m_state = state;
    m_rows.clear();
    if (m_parser) {
        const LrAnalysis& lr = lrOf(*m_parser);
        for (const Conflict& conflict : lr.resolution.conflictsIn(state)) {
            if (conflict.isUnresolved()) {
                m_rows.emplace_back(&conflict);
            }
        }
        std::ranges::copy(TextbookView(lr).closure(state), std::back_inserter(m_rows));
        std::ranges::copy(lr.automaton.transitions(state), std::back_inserter(m_rows));
    }
    endResetModel();
}

std::optional<StateId> StateModel::targetAt(int row) const {
    const auto* transition = std::get_if<Transition>(&m_rows[row]);
    if (transition == nullptr || lrOf(*m_parser).resolution.removes(m_state, transition->symbol) ||
        indexOf(transition->target) >= TextbookView(lrOf(*m_parser)).stateCount()) {
        return {};
    }
    return transition->target;
}

std::optional<SymbolId> StateModel::symbolAt(int row) const {
    if (const auto* item = std::get_if<ItemWithLookahead>(&m_rows[row])) {
        const SymbolId next = lrOf(*m_parser).grammar.items[item->item].next;
        return next == noSymbol ? std::nullopt : std::optional(next);
    }
    const auto* transition = std::get_if<Transition>(&m_rows[row]);
    return transition != nullptr ? transition->symbol : std::get<const Conflict*>(m_rows[row])->token;
}

std::optional<Span> StateModel::spanAt(int row) const {
    const auto* item = std::get_if<ItemWithLookahead>(&m_rows[row]);
    if (item == nullptr) {
        return {};
    }
    const LoweredGrammar& grammar = lrOf(*m_parser).grammar;
    return grammar.productions[grammar.items[item->item].production].span;
}

QVariant StateModel::cell(int row, int column, int role) const {
    const auto text = [&] {
        return std::visit([&](const auto& one) { return textOf(one, column == 1); }, m_rows[row]);
    };
    switch (role) {
    case Qt::DisplayRole:
        return text();
    case Qt::ToolTipRole:
        return plainToolTip(text());
    case Qt::DecorationRole:
        return column == 0 && std::holds_alternative<const Conflict*>(m_rows[row])
                   ? severityIcon(Severity::Warning)
                   : QVariant();
    case Qt::FontRole: {
        const auto* item = std::get_if<ItemWithLookahead>(&m_rows[row]);
        QFont font = codeFont();
        font.setBold(column == 0 && item != nullptr && item->isKernel);
        return font;
    }
    default:
        return {};
    }
}

QString StateModel::textOf(const Conflict* conflict, bool isDetail) const {
    const LoweredGrammar& grammar = lrOf(*m_parser).grammar;
    if (!isDetail) {
        return toQString(conflictText(grammar, *conflict));
    }
    switch (conflict->chosen.kind) {
    case Action::Kind::Shift:
        return tr("the parser shifts");
    case Action::Kind::Reduce:
        return tr("the parser reduces %1")
            .arg(toQString(grammar.productionText(conflict->chosen.production)));
    case Action::Kind::Error:
        break;
    }
    return tr("the parser reports an error");
}

QString StateModel::textOf(const ItemWithLookahead& item, bool isDetail) const {
    constexpr uint32_t lookaheadBytes = 2000;
    const LoweredGrammar& grammar = lrOf(*m_parser).grammar;
    return toQString(isDetail ? tokenNames(grammar, item.lookahead, lookaheadBytes)
                              : grammar.itemText(item.item));
}

QString StateModel::textOf(Transition transition, bool isDetail) const {
    const LrAnalysis& lr = lrOf(*m_parser);
    if (!isDetail) {
        return toQString(lr.grammar.symbols[transition.symbol].name);
    }
    if (lr.resolution.removes(m_state, transition.symbol)) {
        return tr("no shift: precedence rules it out");
    }
    if (indexOf(transition.target) >= TextbookView(lr).stateCount()) {
        return tr("accept");
    }
    return (lr.grammar.isToken(transition.symbol) ? tr("shift, and go to state %1") : tr("go to state %1"))
        .arg(indexOf(transition.target));
}

} // namespace pw
