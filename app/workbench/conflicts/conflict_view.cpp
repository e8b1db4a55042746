#include "conflicts/conflict_view.h"

#include "conflicts/fix_list.h"
#include "conflicts/reading_view.h"
#include "conflicts/remark_list.h"
#include "conflicts/tryout.h"
#include "diagnostics/wording.h"
#include "explain/explanation_wording.h"
#include "look/text_look.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabWidget>

namespace pw {

ConflictView::ConflictView(Session& session, Playback& playback)
    : m_verdict(makePlainLabel("conflictVerdict")), m_tabs(new QTabWidget),
      m_readings{new ReadingView(u"firstReading"_qs), new ReadingView(u"secondReading"_qs)},
      m_fixes(new FixList(session)),
      m_state(new RemarkList(session, "conflictState", tr("The conflict's state"))),
      m_tryout(new Tryout(session, playback)) {
    auto* trees = new QWidget;
    auto* row = new QHBoxLayout(trees);
    row->setContentsMargins(6, 6, 6, 6);
    row->setSpacing(10);
    for (size_t side = 0; side < m_readings.size(); ++side) {
        row->addWidget(m_readings[side], 1);
        connect(m_readings[side], &ReadingView::openRequested, this, [this, side] { open(side); });
    }
    m_state->setRootIsDecorated(false);
    m_tabs->setObjectName("conflictTabs");
    m_tabs->addTab(trees, tr("Trees"));
    m_tabs->addTab(m_fixes, {});
    m_tabs->addTab(m_state, {});
    m_tabs->addTab(m_tryout, tr("Try"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 0, 0);
    column->addWidget(m_verdict);
    column->addWidget(m_tabs, 1);
}

bool ConflictView::isBusy() const {
    return std::ranges::any_of(m_readings, &ReadingView::isBusy);
}

void ConflictView::setConflict(SharedExplanation explained, const ConflictGroup& group, uint32_t conflict) {
    m_explained = std::move(explained);
    m_conflict = &m_explained->conflicts[conflict];
    m_verdict->setText(messageOf(verdictOf(*m_conflict)));
    for (size_t side = 0; side < m_readings.size(); ++side) {
        m_readings[side]->setVisible(side < m_conflict->readings.size());
        if (side < m_conflict->readings.size()) {
            m_readings[side]->setReading(m_explained->grammar(), *m_conflict, m_conflict->readings[side],
                                         m_explained->compilation->method.algorithm == Algorithm::Glr);
        }
    }
    m_fixes->setFixes(m_explained, group.fixes);
    m_tabs->setTabText(m_tabs->indexOf(m_fixes), tr("Fixes (%1)").arg(group.fixes.size()));
    showState();
    m_tryout->release();
    if (m_tabs->currentWidget() == m_tryout) {
        m_tabs->setCurrentIndex(0);
    }
    m_tabs->setTabVisible(m_tabs->indexOf(m_tryout), false);
}

void ConflictView::showState() {
    const LoweredGrammar& grammar = m_explained->grammar();
    m_tabs->setTabText(m_tabs->indexOf(m_state), tr("State %1").arg(indexOf(m_conflict->state)));
    m_state->restart(m_explained->compilation);
    const auto addCode = [&](QTreeWidgetItem* heading, const std::string& text,
                             std::optional<Span> span = {}) {
        m_state->add(toQString(text), span, heading)->setFont(0, codeFont());
    };
    QTreeWidgetItem* items =
        m_state->add(tr("Items that act on %1").arg(toQString(grammar.symbols[m_conflict->token].name)));
    for (const ItemId item : m_conflict->items) {
        addCode(items, grammar.itemText(item), grammar.productions[grammar.items[item].production].span);
    }
    addCode(m_state->add(tr("Shortest way there")),
            m_conflict->way.empty() ? "ε" : namesOf(grammar, m_conflict->way));
    if (const std::optional<SpelledInput>& arrival = m_conflict->arrival) {
        addCode(m_state->add(m_conflict->isReached ? tr("Reached by")
                                                   : tr("Reached, if earlier conflicts go its way, by")),
                arrival->marked(arrival->tokens.size() - 1));
    }
    for (size_t index = m_readings.size(); index < m_conflict->readings.size(); ++index) {
        const SpelledReading& reading = m_conflict->readings[index];
        addCode(m_state->add(labelOf(grammar, reading.action, m_conflict->token)),
                reading.example.marked(reading.position()));
    }
    m_state->expandAll();
}

void ConflictView::open(size_t reading) {
    m_tabs->setTabVisible(m_tabs->indexOf(m_tryout), true);
    m_tabs->setCurrentWidget(m_tryout);
    m_tryout->open(m_explained, *m_conflict, m_conflict->readings[reading]);
}

} // namespace pw
