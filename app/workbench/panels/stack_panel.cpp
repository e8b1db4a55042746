#include "panels/stack_panel.h"

#include "look/text_look.h"
#include "panels/line_label.h"
#include "session/playback.h"
#include "session/selector.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QHeaderView>
#include <QTreeView>

namespace pw {

StackPanel::StackPanel(Session& session, const Playback& playback) : Panel(tr("Stack")) {
    auto* lookahead = new LineLabel(u"lookahead"_qs);
    addTool(lookahead);
    QTreeView* list = makeListView(&m_model, tr("Stack, top first"));
    list->setObjectName("stack");
    const int digit = QFontMetrics(codeFont()).horizontalAdvance(u'0');
    list->header()->setMinimumSectionSize(6 * digit);
    list->header()->setSectionResizeMode(StackModel::StateColumn, QHeaderView::ResizeToContents);
    list->header()->setResizeContentsPrecision(0);
    list->setColumnWidth(StackModel::SymbolColumn, 16 * digit);
    list->setColumnWidth(StackModel::TextColumn, 6 * digit);
    addBody(list);

    connect(&playback, &Playback::changed, this, [this, list, lookahead, &playback] {
        m_model.setStep(playback.results(), playback.step());
        list->setColumnHidden(StackModel::StateColumn,
                              playback.results() && playback.results()->parser->compilation().topDown);
        lookahead->setLine(lookaheadText(playback));
    });
    const auto activate = [this, &session, &playback](const QModelIndex& index) {
        if (const Step* push = m_model.pushAt(index.row())) {
            session.selector().select(
                this, playback.results()->parser.get(),
                MachinePlace{.state = indexOf(push->state), .input = m_model.spanOf(*push)});
        }
    };
    connect(list, &QTreeView::clicked, this, activate);
    connect(list, &QTreeView::activated, this, activate);
}

QString StackPanel::lookaheadText(const Playback& playback) {
    const RunResults* results = playback.results().get();
    if (results == nullptr) {
        return {};
    }
    const std::optional<uint32_t> step = results->run.timeline.lookaheadAfter(playback.step());
    if (!step) {
        return {};
    }
    const Symbol& token = results->parser->compilation()
                              .analysis()
                              ->grammar.symbols[idAt<SymbolId>(results->run.timeline[*step].subject)];
    return tr("lookahead %1").arg(toQString(token.name));
}

} // namespace pw
