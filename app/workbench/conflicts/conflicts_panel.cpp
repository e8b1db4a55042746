#include "conflicts/conflicts_panel.h"

#include "conflicts/conflict_view.h"
#include "conflicts/remark_list.h"
#include "conflicts/why_view.h"
#include "diagnostics/wording.h"
#include "explain/conflict_changes.h"
#include "explain/explanation_wording.h"
#include "explain/precedence_decisions.h"
#include "look/text_look.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>

namespace pw {
namespace {

constexpr int groupRole = Qt::UserRole + 10;
constexpr int conflictRole = Qt::UserRole + 11;
/// Under one heading. More would take long to wrap, and nobody reads them.
constexpr size_t mostRows = 200;

template <class Value>
std::span<const Value> firstRows(const std::vector<Value>& values) {
    return std::span(values).first(std::min(values.size(), mostRows));
}

} // namespace

ConflictsPanel::ConflictsPanel(Session& session, Playback& playback)
    : Panel(tr("Conflicts")), m_session(session), m_page(new QComboBox),
      m_groups(new RemarkList(session, "conflictGroups", tr("Conflicts by cause"))),
      m_changes(new RemarkList(session, "conflictChanges", tr("Conflicts added and removed"))),
      m_detail(new QStackedWidget), m_message(makePlainLabel("conflictsMessage")),
      m_precedence(new RemarkList(session, "precedenceDecisions", tr("What precedence decided"))),
      m_why(new WhyView(session)) {
    m_page->setObjectName("conflictsPage");
    m_page->setAccessibleName(tr("What to explain"));
    m_page->addItems({tr("By cause"), tr("What precedence decided"), tr("Why a token is in a set")});
    addHeading(m_page);
    addStaleNotice(session);
    auto* pages = new QStackedWidget;
    pages->addWidget(makeConflictsPage(playback));
    pages->addWidget(m_precedence);
    pages->addWidget(m_why);
    addBody(pages);

    connect(m_page, &QComboBox::currentIndexChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_page, &QComboBox::currentIndexChanged, this, &ConflictsPanel::refresh);
    connect(m_groups, &QTreeWidget::currentItemChanged, this, &ConflictsPanel::showConflict);
    connect(&m_work, &JobRunner::failed, this, &ConflictsPanel::showMessage);
    connect(&session, &Session::compilationChanged, this, &ConflictsPanel::compareWithBaseline);
    connect(&session, &Session::compilationChanged, this, &ConflictsPanel::refresh);
    connect(&session, &Session::grammarReplaced, this, [this] {
        m_comparing.cancel();
        m_baseline.reset();
        m_changes->hide();
    });
}

QWidget* ConflictsPanel::makeConflictsPage(Playback& playback) {
    m_conflict = new ConflictView(m_session, playback);
    m_message->setAlignment(Qt::AlignCenter);
    m_detail->addWidget(m_message);
    m_detail->addWidget(m_conflict);
    auto* lists = new QSplitter(Qt::Vertical);
    lists->addWidget(m_groups);
    lists->addWidget(m_changes);
    lists->setSizes({6500, 3500});
    m_changes->hide();
    auto* page = new QSplitter;
    page->setChildrenCollapsible(false);
    page->addWidget(lists);
    page->addWidget(m_detail);
    page->setSizes({2800, 7200});
    return page;
}

bool ConflictsPanel::isBusy() const {
    return m_work.isBusy() || m_comparing.isBusy() || m_conflict->isBusy() || m_why->isBusy();
}

void ConflictsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ConflictsPanel::compareWithBaseline() {
    const std::shared_ptr<const Compilation>& compilation = m_session.compilation();
    if (!compilation || !compilation->lr) {
        return;
    }
    if (!m_baseline) {
        m_baseline = compilation;
        return;
    }
    m_comparing.start([this, before = m_baseline, after = compilation](const Cancellation&) {
        return [this, after, changes = compareConflicts(*before->lr, *after->lr)] {
            m_baseline = after;
            showChanges(changes);
        };
    });
}

void ConflictsPanel::showChanges(const ConflictChanges& changes) {
    // The last news stays up through keys that change nothing.
    if (changes.added.empty() && changes.removed.empty()) {
        return;
    }
    m_changes->restart(m_baseline);
    if (!changes.added.empty()) {
        QTreeWidgetItem* heading = m_changes->add(tr("Last change added %1").arg(changes.added.size()));
        for (const Remark& remark : firstRows(changes.added)) {
            m_changes->add(remark, heading);
        }
    }
    if (!changes.removed.empty()) {
        QTreeWidgetItem* heading = m_changes->add(tr("Last change removed %1").arg(changes.removed.size()));
        for (const Remark& remark : firstRows(changes.removed)) {
            m_changes->add(messageOf(remark), {}, heading);
        }
    }
    m_changes->expandAll();
    m_changes->show();
}

void ConflictsPanel::refresh() {
    m_work.cancel();
    if (!isVisible()) {
        return;
    }
    const std::shared_ptr<const Compilation>& compilation = m_session.compilation();
    switch (static_cast<Page>(m_page->currentIndex())) {
    case Page::Conflicts:
        return explain(compilation);
    case Page::Precedence:
        return listPrecedence(compilation);
    case Page::Why:
        return m_why->setCompilation(compilation && compilation->analysis() != nullptr ? compilation
                                                                                       : nullptr);
    }
}

void ConflictsPanel::explain(const std::shared_ptr<const Compilation>& compilation) {
    if (m_explained && m_session.isStale()) {
        return m_conflict->setEnabled(false);
    }
    if (!compilation || !compilation->lr) {
        showMessage(compilation && compilation->topDown
                        ? tr("Conflicts are explained here under an LR algorithm. Those of a top-down parser "
                             "are listed with the problems.")
                        : tr("Conflicts are explained here once the grammar can run."));
        return;
    }
    if (m_explained && m_explained->compilation == compilation) {
        return;
    }
    if (!m_explained) {
        showMessage(tr("Looking for examples…"));
    }
    // What is shown is of an older text until then.
    m_conflict->setEnabled(false);
    m_work.start([this, compilation](const Cancellation& cancellation) {
        return [this, explained = freedInBackground(std::make_shared<const ExplainedGrammar>(
                          ExplainedGrammar{explainConflicts(compilation, cancellation), compilation}))] {
            showGroups(explained);
        };
    });
}

void ConflictsPanel::showMessage(const QString& message) {
    m_explained.reset();
    m_groups->restart({});
    m_groups->hide();
    m_message->setText(message);
    m_detail->setCurrentWidget(m_message);
}

void ConflictsPanel::showGroups(SharedExplanation explained) {
    if (explained->groups.empty()) {
        showMessage(
            tr("There are no conflicts under %1.").arg(toQString(titleOf(explained->compilation->method))));
        return;
    }
    const QTreeWidgetItem* current = m_groups->currentItem();
    const int chosen = current != nullptr ? current->data(0, groupRole).toInt() : 0;
    m_groups->restart(explained->compilation);
    m_explained = std::move(explained);
    const LoweredGrammar& grammar = m_explained->grammar();
    for (int number = 0; const ConflictGroup& group : firstRows(m_explained->groups)) {
        const Remark cause = causeOf(grammar, *m_explained, group);
        const auto add = [&](const QString& text, uint32_t conflict, QTreeWidgetItem* parent) {
            QTreeWidgetItem* item = m_groups->add(text, cause.span, parent);
            item->setData(0, groupRole, number);
            item->setData(0, conflictRole, conflict);
            return item;
        };
        const bool isSingle = group.conflicts.size() == 1;
        QTreeWidgetItem* heading =
            add(isSingle ? messageOf(cause)
                         : tr("%1 conflicts: %2").arg(group.conflicts.size()).arg(messageOf(cause)),
                group.conflicts.front(), nullptr);
        for (const uint32_t index : firstRows(group.conflicts).subspan(isSingle ? 1 : 0)) {
            const ExplainedConflict& conflict = m_explained->conflicts[index];
            add(tr("State %1, on %2")
                    .arg(indexOf(conflict.state))
                    .arg(toQString(grammar.symbols[conflict.token].name)),
                index, heading);
        }
        ++number;
    }
    m_groups->show();
    m_detail->setCurrentWidget(m_conflict);
    m_conflict->setEnabled(true);
    m_groups->setCurrentItem(m_groups->topLevelItem(std::min(chosen, m_groups->topLevelItemCount() - 1)));
}

void ConflictsPanel::showConflict(const QTreeWidgetItem* item) {
    if (item != nullptr && m_explained) {
        m_conflict->setConflict(m_explained, m_explained->groups[item->data(0, groupRole).toUInt()],
                                item->data(0, conflictRole).toUInt());
    }
}

void ConflictsPanel::listPrecedence(const std::shared_ptr<const Compilation>& compilation) {
    if (!compilation || !compilation->lr) {
        m_precedence->restart({});
        m_precedence->add(tr("This shows once the grammar can run under an LR algorithm."));
        return;
    }
    m_work.start([this, compilation](const Cancellation&) {
        return [this, compilation, levels = precedenceDecisions(*compilation->lr)] {
            m_precedence->restart(compilation);
            size_t rows = 0;
            for (const PrecedenceLevel& level : levels) {
                QTreeWidgetItem* heading = m_precedence->add(level.declaration);
                for (const Remark& decision : level.decisions) {
                    m_precedence->add(decision, heading);
                }
                if (level.decisions.empty()) {
                    m_precedence->add(tr("It decides nothing."), {}, heading);
                }
                rows += level.decisions.size();
                heading->setExpanded(rows < mostRows);
            }
            if (levels.empty()) {
                m_precedence->add(tr("The grammar declares no precedence."));
            }
        };
    });
}

} // namespace pw
