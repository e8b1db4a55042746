#include "exercises/question_view.h"

#include "exercises/answer_editor.h"
#include "exercises/progress.h"
#include "look/text_look.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTextEdit>
#include <QToolButton>

namespace pw {

QLabel* makeShrinkingLabel(const char* name) {
    QLabel* label = makePlainLabel(name);
    label->setMinimumWidth(1);
    return label;
}

QPlainTextEdit* makeListing(const char* name, const QString& accessibleName) {
    auto* listing = new QPlainTextEdit;
    listing->setObjectName(name);
    listing->setAccessibleName(accessibleName);
    listing->setReadOnly(true);
    listing->setFont(codeFont());
    listing->setLineWrapMode(QPlainTextEdit::NoWrap);
    listing->setFrameShape(QFrame::NoFrame);
    listing->viewport()->setAutoFillBackground(false);
    return listing;
}

QuestionView::QuestionView(std::shared_ptr<const Assignment> assignment, Progress& progress)
    : m_assignment(std::move(assignment)), m_progress(progress),
      m_prompt(makeShrinkingLabel("questionPrompt")), m_given(makeListing("questionGiven", tr("Given"))),
      m_form(makeShrinkingLabel("questionForm")), m_answer(new AnswerEditor(u"answer"_qs, tr("Your answer"))),
      m_solutionPane(new QWidget), m_solution(new AnswerEditor(u"solution"_qs, tr("Solution"))),
      m_feedback(new QTextEdit) {
    m_form->setForegroundRole(QPalette::PlaceholderText);
    m_solution->setReadOnly();
    m_feedback->setObjectName("feedback");
    m_feedback->setAccessibleName(tr("Feedback"));
    m_feedback->setReadOnly(true);
    m_feedback->setFrameShape(QFrame::NoFrame);
    m_feedback->viewport()->setAutoFillBackground(false);

    auto* solution = new QVBoxLayout(m_solutionPane);
    solution->setContentsMargins({});
    solution->addWidget(new QLabel(tr("Solution")));
    solution->addWidget(m_solution);
    auto* answers = new QSplitter;
    answers->addWidget(m_answer);
    answers->addWidget(m_solutionPane);
    answers->setChildrenCollapsible(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 0, 0, 0);
    column->addWidget(m_prompt);
    column->addWidget(m_given, 5);
    column->addLayout(makeFormLine());
    column->addWidget(answers, 6);
    column->addLayout(makeButtons());
    column->addWidget(m_feedback, 3);
    const Withheld& withheld = m_assignment->exercise.withheld;
    m_feedback->setVisible(!withheld.feedback || !withheld.hints);
    setFocusProxy(m_answer);
    connect(m_answer, &AnswerEditor::edited, this, &QuestionView::noteEdit);
    connect(&m_marking, &JobRunner::failed, this, [this](const QString& reason) { say(reason); });
}

QLayout* QuestionView::makeFormLine() {
    auto* row = new QHBoxLayout;
    row->addWidget(m_form, 1);
    for (const QString& symbol : {u"→"_qs, u"•"_qs, u"ε"_qs, u"∅"_qs}) {
        auto* button = new QToolButton;
        button->setText(symbol);
        button->setToolTip(tr("Insert %1").arg(symbol));
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, [this, symbol] { m_answer->insert(symbol); });
        row->addWidget(button);
    }
    return row;
}

QLayout* QuestionView::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const char* name, const QString& text,
                                 const std::function<void()>& command) {
        auto* button = new QPushButton(text, this);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, command);
        row->addWidget(button);
        return button;
    };
    QPushButton* check = add("checkAnswer", tr("Check"),
                             [this] { mark([this](const Marking& marking) { showMarking(marking); }); });
    check->setShortcut(Qt::CTRL | Qt::Key_Return);
    check->setToolTip(check->shortcut().toString(QKeySequence::NativeText));
    m_hint = add("takeHint", tr("H&int"), [this] {
        m_progress.takeHint(question().heading());
        mark([this](const Marking& marking) { showHints(marking); });
    });
    m_solve = add("showSolution", tr("Show S&olution"), [this] { showSolution(); });
    const Withheld& withheld = m_assignment->exercise.withheld;
    check->setVisible(!withheld.feedback);
    m_hint->setVisible(!withheld.hints);
    row->addStretch();
    return row;
}

void QuestionView::showQuestion(size_t number) {
    constexpr int mostGivenLines = 12;
    m_marking.cancel();
    m_number = number;
    m_prompt->setText((toQString(question().text) + u'\n' + task().prompt).trimmed());
    m_given->setPlainText(task().given);
    m_given->setVisible(!task().given.isEmpty() && question().kind != Question::Kind::Closure);
    const int lines = std::min(m_given->blockCount(), mostGivenLines) + 1;
    m_given->setMaximumHeight(lines * m_given->fontMetrics().lineSpacing());
    m_form->setText(task().form);
    const std::string_view saved = m_progress.answers().to(question().heading());
    m_answer->load(task().grid, saved.empty() ? task().draft : saved);
    m_solutionPane->hide();
    m_feedback->clear();
    enableButtons();
}

void QuestionView::commit() {
    m_answer->commit();
}

int QuestionView::hintCount() const {
    // The teacher's own, how to go about it, and where to look.
    return m_assignment->exercise.withheld.hints ? 0 : static_cast<int>(question().hints.size()) + 2;
}

void QuestionView::enableButtons() {
    const std::string heading = question().heading();
    m_solve->setVisible(!m_assignment->exercise.withheld.solution && !task().solution.empty());
    m_solve->setEnabled(m_progress.hintsTaken(heading) >= hintCount() ||
                        m_progress.verdict(heading) == Progress::Verdict::Right);
    m_solve->setToolTip(m_solve->isEnabled() ? QString() : tr("The hints come first."));
}

void QuestionView::noteEdit() {
    m_marking.cancel();
    const std::string heading = question().heading();
    if (m_progress.verdict(heading) == Progress::Verdict::Right) {
        m_feedback->clear();
    }
    m_progress.setAnswer(heading, m_answer->text());
    emit progressChanged();
}

void QuestionView::mark(const std::function<void(const Marking&)>& report) {
    commit();
    // A draft that is handed in as it stands is an answer too.
    if (const std::string text = m_answer->text(); text != m_progress.answers().to(question().heading())) {
        m_progress.setAnswer(question().heading(), text);
    }
    m_marking.start([this, assignment = m_assignment, number = m_number, answers = m_progress.answers(),
                     report](const Cancellation& cancellation) {
        return [this, report, marking = assignment->mark(number, answers, cancellation)] {
            m_feedback->clear();
            report(marking);
            m_feedback->moveCursor(QTextCursor::Start);
            enableButtons();
            emit progressChanged();
        };
    });
}

void QuestionView::showMarking(const Marking& marking) {
    if (marking.isBlank) {
        say(tr("There is no answer to check yet."));
        return;
    }
    if (marking.isUnfinished) {
        say(u"✓ "_qs + tr("Right so far."), marking.mistakes.front().why);
        return;
    }
    m_progress.setVerdict(question().heading(),
                          marking.isRight() ? Progress::Verdict::Right : Progress::Verdict::Wrong);
    if (marking.isRight()) {
        say(u"✓ "_qs + tr("Right."));
        return;
    }
    say(tr("Not yet."), tr("This would earn %1% of the points.").arg(static_cast<int>(marking.credit * 100)));
    QStringList said;
    for (const Mistake& mistake : marking.mistakes) {
        const bool isVeiled = m_assignment->exercise.withheld.solution && !mistake.where.isEmpty();
        if (const QString& lead = isVeiled ? mistake.where : mistake.what; !said.contains(lead)) {
            said << lead;
            say(u"✗ "_qs + lead, isVeiled ? QString() : mistake.why);
        }
    }
    if (const size_t more = marking.mistakeCount - marking.mistakes.size(); more > 0) {
        say({}, tr("Mistakes not shown: %1").arg(more));
    }
}

void QuestionView::showHints(const Marking& marking) {
    QStringList hints{task().hint};
    for (const std::string& hint : question().hints) {
        hints << toQString(hint);
    }
    const auto withClue =
        std::ranges::find_if(marking.mistakes, [](const Mistake& one) { return !one.clue.isEmpty(); });
    if (m_assignment->exercise.withheld.feedback) {
        hints << tr("Go over your answer once more with that in mind.");
    } else if (marking.isBlank && question().kind == Question::Kind::Write) {
        hints << tr("Write a rule for the shortest string, and check it.");
    } else if (withClue != marking.mistakes.end()) {
        hints << (withClue->where.isEmpty() ? withClue->what : withClue->where) + u' ' + withClue->clue;
    } else {
        hints << (marking.mistakeCount == 0 ? tr("Nothing is missing or extra.")
                                            : marking.mistakes.front().what);
    }
    const qsizetype taken = std::min<qsizetype>(m_progress.hintsTaken(question().heading()), hints.size());
    for (qsizetype hint = 0; hint < taken; ++hint) {
        say(tr("Hint %1 of %2.").arg(hint + 1).arg(hints.size()), hints[hint]);
    }
}

void QuestionView::showSolution() {
    m_solution->load(task().grid, task().solution);
    m_solutionPane->show();
    static_cast<QSplitter*>(m_answer->parentWidget())->setSizes({width(), width()});
}

void QuestionView::say(const QString& lead, const QString& rest) {
    QTextCursor cursor(m_feedback->document());
    cursor.movePosition(QTextCursor::End);
    QTextBlockFormat paragraph;
    paragraph.setBottomMargin(4);
    cursor.atStart() ? cursor.setBlockFormat(paragraph) : cursor.insertBlock(paragraph);
    QTextCharFormat bold;
    bold.setFontWeight(QFont::DemiBold);
    cursor.insertText(lead.isEmpty() ? lead : lead + u' ', bold);
    cursor.insertText(rest, {});
}

} // namespace pw
