#include "panels/problems_panel.h"

#include "diagram/graph.h"
#include "look/text_look.h"
#include "readers/flex/questions.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QLabel>
#include <QListView>
#include <QToolButton>
#include <QVBoxLayout>

namespace pw {

ProblemsPanel::ProblemsPanel(Session& session)
    : Panel(tr("Problems")), m_session(session), m_list(new QListView),
      m_none(new QLabel(tr("No problems in the grammar"))),
      m_explain(addButton("note", tr("Explain Conflicts"))), m_answer(addButton("fix", tr("Answer…"))),
      m_fixButton(addButton("fix", tr("Apply Fix"))),
      m_fixCommand(addCommand(Menu::Edit, "applyFix", tr("Apply Fi&x"), Qt::CTRL | Qt::Key_Period)) {
    m_list->setObjectName("problems");
    m_list->setModel(&m_model);
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSpacing(1);
    m_list->setIconSize({16, 16});
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setResizeMode(QListView::Adjust);
    // Wrapping thousands of messages at once would hold up typing.
    m_list->setLayoutMode(QListView::Batched);
    m_list->setBatchSize(40);
    addBody(m_list);
    m_none->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_none, 0, Qt::AlignCenter);
    m_fixButton->setObjectName("fix");
    m_answer->setObjectName("answer");
    m_explain->setObjectName("explainConflicts");
    for (QToolButton* button : {m_explain, m_answer, m_fixButton}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(false);
    }

    connect(&session, &Session::compilationChanged, this, &ProblemsPanel::showProblems);
    connect(m_list, &QListView::clicked, this, &ProblemsPanel::reveal);
    connect(m_list, &QListView::activated, this, &ProblemsPanel::reveal);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsPanel::offerFix);
    connect(m_explain, &QToolButton::clicked, this, &ProblemsPanel::explanationRequested);
    connect(m_answer, &QToolButton::clicked, this, &ProblemsPanel::askForAnswer);
    connect(m_list, &QListView::doubleClicked, this, &ProblemsPanel::askForAnswer);
    connect(m_fixButton, &QToolButton::clicked, this, &ProblemsPanel::applyFix);
    connect(m_fixCommand, &QAction::triggered, this, &ProblemsPanel::applyFix);
    connect(addCommand(Menu::Go, "nextProblem", tr("&Next Problem"), Qt::ALT | Qt::Key_Down),
            &QAction::triggered, this, [this] { goToProblem(1); });
    connect(addCommand(Menu::Go, "previousProblem", tr("Pre&vious Problem"), Qt::ALT | Qt::Key_Up),
            &QAction::triggered, this, [this] { goToProblem(-1); });
    m_fixButton->setToolTip(
        tr("Apply Fix (%1)").arg(m_fixCommand->shortcut().toString(QKeySequence::NativeText)));
    showProblems();
}

void ProblemsPanel::showProblems() {
    m_model.setCompilation(m_session.compilation());
    m_none->setVisible(m_session.compilation() && m_model.rowCount() == 0);
    m_explain->setVisible(m_session.compilation() && m_session.compilation()->hasConflicts());
    offerFix();
}

void ProblemsPanel::goToProblem(int steps) {
    if (const int count = m_model.rowCount(); count > 0) {
        const int now = m_list->currentIndex().row();
        present();
        m_list->setCurrentIndex(
            m_model.index(now < 0 && steps < 0 ? count - 1 : (now + count + steps) % count, 0));
        reveal(m_list->currentIndex());
    }
}

void ProblemsPanel::reveal(const QModelIndex& index) {
    if (const auto [document, span] = m_session.locate(m_model.spanAt(index.row())); document != nullptr) {
        emit m_session.revealRequested(document, span);
    }
}

const Replacement* ProblemsPanel::offeredFix() const {
    if (m_list->currentIndex().isValid()) {
        return m_model.fixAt(m_list->currentIndex().row());
    }
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (const Replacement* fix = m_model.fixAt(row)) {
            return fix;
        }
    }
    return nullptr;
}

const Diagnostic* ProblemsPanel::question() const {
    const QModelIndex current = m_list->currentIndex();
    const Diagnostic* selected = current.isValid() ? &m_model.diagnosticAt(current.row()) : nullptr;
    return selected != nullptr && flex::asksForAnswer(*selected) ? selected : nullptr;
}

void ProblemsPanel::askForAnswer() {
    if (const Diagnostic* warning = question(); warning != nullptr && m_session.isCompilationCurrent()) {
        emit m_session.answerRequested(m_session.locate(warning->span).second.begin);
    }
}

void ProblemsPanel::offerFix() {
    m_answer->setVisible(question() != nullptr);
    const Replacement* fix = offeredFix();
    m_fixButton->setVisible(fix != nullptr);
    m_fixCommand->setEnabled(fix != nullptr);
    if (fix == nullptr) {
        return;
    }
    const auto brief = [](std::string_view text) {
        constexpr uint32_t columns = 22;
        return toQString(labelText(toQString(text).simplified().toStdString(), columns));
    };
    const QString before = brief(m_session.compilation()->sources.text(fix->span));
    const QString after = brief(fix->text);
    QString text = tr("Replace “%1” with “%2”").arg(before, after);
    if (before.isEmpty() != after.isEmpty()) {
        text = before.isEmpty() ? tr("Insert “%1”").arg(after) : tr("Remove “%1”").arg(before);
    }
    m_fixButton->setText(withoutMnemonic(text));
}

void ProblemsPanel::applyFix() {
    const Replacement* fix = offeredFix();
    if (fix == nullptr) {
        return;
    }
    if (const auto [document, span] = m_session.locate(fix->span); document != nullptr) {
        emit m_session.revealRequested(document, span);
        document->replace(span, document->withOwnLineEnds(toQString(fix->text)));
    }
}

} // namespace pw
