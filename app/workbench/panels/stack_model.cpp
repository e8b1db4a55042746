#include "panels/stack_model.h"

#include "diagram/graph.h"
#include "look/text_look.h"
#include "session/session.h"
#include "text/qt_strings.h"

namespace pw {
namespace {

constexpr uint32_t mostEntries = 500;

} // namespace

StackModel::StackModel() : ListModel({tr("State"), tr("Symbol"), tr("Text")}) {}

void StackModel::setStep(std::shared_ptr<const RunResults> results, uint32_t step) {
    beginResetModel();
    m_results = std::move(results);
    m_pushes = m_results ? m_results->run.timeline.stackAfter(step, mostEntries) : std::vector<uint32_t>();
    endResetModel();
}

const Step* StackModel::pushAt(int row) const {
    return static_cast<size_t>(row) < m_pushes.size() ? &m_results->run.timeline[m_pushes[row]] : nullptr;
}

int StackModel::size() const {
    return static_cast<int>(m_pushes.size()) + (!m_pushes.empty() && m_pushes.back() != 0 ? 1 : 0);
}

QVariant StackModel::cell(int row, int column, int role) const {
    if (role == Qt::FontRole) {
        QFont font = codeFont();
        font.setBold(row == 0);
        return font;
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const Step* push = pushAt(row);
    const QString text = push != nullptr ? textOf(*push, column) : u"…"_qs;
    return role == Qt::DisplayRole ? text : plainToolTip(text);
}

QString StackModel::textOf(const Step& push, int column) const {
    if (column == StateColumn) {
        return QString::number(indexOf(push.state));
    }
    if (push.kind == Step::Kind::Start) {
        return {};
    }
    if (column == TextColumn) {
        constexpr uint32_t columns = 80;
        return toQString(labelText(
            std::string_view(*m_results->input).substr(push.span.begin, push.span.size()), columns));
    }
    const LoweredGrammar& grammar = lrOf(*m_results->parser).grammar;
    const SymbolId symbol = push.kind == Step::Kind::Shift
                                ? idAt<SymbolId>(push.subject)
                                : grammar.productions[idAt<ProductionId>(push.subject)].left;
    return toQString(grammar.symbols[symbol].name);
}

} // namespace pw
