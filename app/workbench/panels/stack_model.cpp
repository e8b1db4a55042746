#include "panels/stack_model.h"

#include "diagram/graph.h"
#include "look/text_look.h"
#include "run/step_places.h"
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
    m_step = step;
    m_pushes = m_results ? m_results->run.timeline.stackAfter(step, mostEntries) : std::vector<uint32_t>();
    if (!m_pushes.empty() && m_pushes.back() == 0 && m_results->parser->compilation().topDown) {
        m_pushes.pop_back();
    }
    endResetModel();
}

const Step* StackModel::pushAt(int row) const {
    return static_cast<size_t>(row) < m_pushes.size() ? &m_results->run.timeline[m_pushes[row]] : nullptr;
}

Span StackModel::spanOf(const Step& push) const {
    if (push.kind != Step::Kind::Enter) {
        return push.span;
    }
    const Timeline& timeline = m_results->run.timeline;
    const std::optional<uint32_t> held = timeline.lookaheadAfter(m_step);
    return {push.span.begin,
            std::max(push.span.begin, held ? timeline[*held].span.begin : timeline.positionAfter(m_step))};
}

int StackModel::size() const {
    return static_cast<int>(m_pushes.size()) +
           (m_pushes.size() == mostEntries && m_pushes.back() != 0 ? 1 : 0);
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
        const Span span = spanOf(push);
        return toQString(
            labelText(std::string_view(*m_results->input).substr(span.begin, span.size()), columns));
    }
    const QString name = toQString(pushedName(m_results->parser->compilation(), push));
    return push.kind == Step::Kind::Enter && push.subject != 0 ? tr("%1 (on trial)").arg(name) : name;
}

} // namespace pw
