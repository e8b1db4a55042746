#include "panels/stack_panel.h"

#include "diagram/graph.h"
#include "look/text_look.h"
#include "panels/line_label.h"
#include "session/playback.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QHeaderView>
#include <QTreeView>

namespace pw {
namespace {

constexpr uint32_t mostEntries = 500;

QString lookaheadText(const Playback& playback) {
    const RunResults* results = playback.results().get();
    if (results == nullptr) {
        return {};
    }
    const std::optional<uint32_t> step = results->run.timeline.lookaheadAfter(playback.step());
    if (!step) {
        return {};
    }
    const Symbol& token =
        lrOf(*results->parser).grammar.symbols[idAt<SymbolId>(results->run.timeline[*step].subject)];
    return StackPanel::tr("lookahead %1").arg(toQString(token.name));
}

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

StackPanel::StackPanel(Session& session, const Playback& playback) : Panel(tr("Stack")) {
    auto* lookahead = new LineLabel(u"lookahead"_qs);
    addTool(lookahead);
    QTreeView* list = makeListView(&m_model, tr("Stack, top first"));
    list->setObjectName("stack");
    const int digit = QFontMetrics(codeFont()).horizontalAdvance(u'0');
    list->header()->setMinimumSectionSize(6 * digit);
    list->setColumnWidth(StackModel::StateColumn, 6 * digit);
    list->setColumnWidth(StackModel::SymbolColumn, 11 * digit);
    list->setColumnWidth(StackModel::TextColumn, 6 * digit);
    addBody(list);

    connect(&playback, &Playback::changed, this, [this, lookahead, &playback] {
        m_model.setStep(playback.results(), playback.step());
        lookahead->setLine(lookaheadText(playback));
    });
    const auto activate = [this, &session](const QModelIndex& index) {
        if (const Step* push = m_model.pushAt(index.row())) {
            emit session.inputSelected(push->span);
            emit stateActivated(push->state);
        }
    };
    connect(list, &QTreeView::clicked, this, activate);
    connect(list, &QTreeView::activated, this, activate);
}

} // namespace pw
