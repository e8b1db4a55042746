#include "exercises/exercise_page.h"

#include "diagnostics/wording.h"
#include "exercises/question_view.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "shell/prompts.h"
#include "text/qt_strings.h"
#include "text/text_file.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>
#include <QStatusTipEvent>

namespace pw {

ExercisePage::ExercisePage(std::shared_ptr<const Assignment> assignment, Store& store, QString folder)
    : m_assignment(std::move(assignment)), m_progress(store, exercise()), m_folder(std::move(folder)),
      m_student(new QLineEdit(toQString(m_progress.answers().student))), m_questions(new QListWidget),
      m_score(makeShrinkingLabel("exerciseScore")), m_view(new QuestionView(m_assignment, m_progress)) {
    setAutoFillBackground(true);
    QLabel* text = makeShrinkingLabel("exerciseText");
    text->setText(toQString(exercise().text));
    auto* halves = new QSplitter;
    halves->addWidget(makeSide());
    halves->addWidget(m_view);
    halves->setChildrenCollapsible(false);
    halves->setSizes({10'000, 30'000});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 8);
    column->setSpacing(10);
    column->addLayout(makeHeader());
    column->addWidget(text);
    column->addWidget(halves, 1);
    text->setVisible(!exercise().text.empty());
    setFocusProxy(m_view);

    connect(m_student, &QLineEdit::textChanged, this,
            [this](const QString& name) { m_progress.setStudent(name.trimmed().toStdString()); });
    connect(m_view, &QuestionView::progressChanged, this, &ExercisePage::showProgress);
    connect(m_questions, &QListWidget::currentRowChanged, this, [this](int row) {
        m_view->commit();
        m_view->showQuestion(std::max(row, 0));
    });
    connect(m_questions, &QListWidget::clicked, m_view, qOverload<>(&QWidget::setFocus));
    const std::vector<Question>& questions = exercise().questions;
    const auto open = std::ranges::find_if(questions, [this](const Question& question) {
        return m_progress.verdict(question.heading()) != Progress::Verdict::Right;
    });
    m_questions->setCurrentRow(open != questions.end() ? static_cast<int>(open - questions.begin()) : 0);
    showProgress();
}

ExercisePage::~ExercisePage() {
    m_view->commit();
    m_questions->disconnect(this);
    // It refers to the progress, which would otherwise go first.
    delete m_view;
}

QLayout* ExercisePage::makeHeader() {
    QLabel* title = makeShrinkingLabel("exerciseTitle");
    title->setText(exercise().title.empty() ? tr("Exercise") : toQString(exercise().title));
    QFont bold;
    bold.setBold(true);
    title->setFont(bold);
    m_student->setObjectName("studentName");
    m_student->setAccessibleName(tr("Your name"));
    m_student->setPlaceholderText(m_student->accessibleName());
    auto* row = new QHBoxLayout;
    row->addWidget(title, 3);
    row->addWidget(m_student, 1);
    for (const bool saves : {false, true}) {
        auto* button =
            new QPushButton(icon(saves ? "save" : "open"), saves ? tr("Save Answers…") : tr("Open Answers…"));
        button->setShortcut(saves ? QKeySequence::Save : QKeySequence());
        button->setObjectName(saves ? "saveAnswers" : "openAnswers");
        connect(button, &QPushButton::clicked, this, [this, saves] { chooseFile(saves); });
        row->addWidget(button);
    }
    return row;
}

QWidget* ExercisePage::makeSide() {
    m_questions->setObjectName("questions");
    m_questions->setAccessibleName(tr("Questions"));
    m_questions->setSpacing(2);
    m_questions->setIconSize({16, 16});
    m_questions->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Task& task : m_assignment->tasks) {
        (new QListWidgetItem(task.title, m_questions))->setToolTip(plainToolTip(task.title));
    }
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(m_questions, 3);
    column->addWidget(m_score);
    if (m_assignment->productions.isEmpty()) {
        return side;
    }
    QPlainTextEdit* grammar = makeListing("exerciseGrammar", tr("Grammar"));
    grammar->setPlainText(m_assignment->productions.join(u'\n'));
    column->addWidget(grammar, 2);
    if (!exercise().withheld.panels) {
        auto* explore = new QPushButton(tr("Open in the &Workbench"));
        explore->setObjectName("exploreGrammar");
        connect(explore, &QPushButton::clicked, this,
                [this] { emit workbenchRequested(exercise().questions[m_questions->currentRow()].method); });
        column->addWidget(explore);
    }
    return side;
}

void ExercisePage::showProgress() {
    const bool tells = !exercise().withheld.feedback;
    int done = 0;
    for (int row = 0; const Question& question : exercise().questions) {
        const Progress::Verdict verdict =
            tells ? m_progress.verdict(question.heading()) : Progress::Verdict::Unchecked;
        const bool isBegun = !m_progress.answers().to(question.heading()).empty();
        done += (tells ? verdict == Progress::Verdict::Right : isBegun) ? 1 : 0;
        m_questions->item(row++)->setIcon(verdict == Progress::Verdict::Right ? icon("pass")
                                          : verdict == Progress::Verdict::Wrong
                                              ? severityIcon(Severity::Error)
                                              : icon(isBegun ? "input" : "unanswered"));
    }
    m_score->setText(
        (tells ? tr("%1 of %2 right") : tr("%1 of %2 begun")).arg(done).arg(m_questions->count()));
}

void ExercisePage::chooseFile(bool saves) {
    const QString suffix = toQString(answersEnding.substr(1));
    const QString name = m_student->text().trimmed().replace(u'/', u' ');
    const QString like = QDir(m_folder).filePath((name.isEmpty() ? tr("answers") : name) + u'.' + suffix);
    const QString path = saves
                             ? chooseFileToSave(this, tr("Save Answers"), like, tr("Answers"), suffix)
                             : QFileDialog::getOpenFileName(this, tr("Open Answers"), m_folder,
                                                            tr("Answers (*.%1);;All files (*)").arg(suffix));
    if (!path.isEmpty()) {
        m_folder = QFileInfo(path).path();
        saves ? saveAnswers(path) : openAnswers(path);
    }
}

bool ExercisePage::saveAnswers(const QString& path) {
    m_view->commit();
    Answers answers{exercise().title, m_progress.answers().student};
    for (size_t number = 0; const Question& question : exercise().questions) {
        const std::string_view text = m_progress.answers().to(question.heading());
        const std::string& draft = m_assignment->tasks[number++].draft;
        answers.set(question.heading(), std::string(text.empty() ? draft : text));
    }
    try {
        writeTextFile(path, answersText(answers));
    } catch (const FileError& error) {
        showError(this, error.message);
        return false;
    }
    QStatusTipEvent message(tr("Saved %1. That is the file to hand in.").arg(QDir::toNativeSeparators(path)));
    QCoreApplication::sendEvent(window(), &message);
    return true;
}

bool ExercisePage::openAnswers(const QString& path) {
    Diagnostics faults;
    std::optional<Answers> answers;
    try {
        answers = readAnswersTo(exercise(), readTextFile(path, mostExerciseBytes).text, faults);
    } catch (const FileError& error) {
        showError(this, error.message);
        return false;
    }
    const QString fault =
        faults.empty() ? QString() : u"%1: %2"_qs.arg(QFileInfo(path).fileName(), messageOf(faults[0]));
    if (!answers) {
        showError(this, fault);
        return false;
    }
    m_view->commit();
    const bool replaces = std::ranges::any_of(answers->all, [this](const Answer& answer) {
        return !m_progress.answers().to(answer.heading).empty();
    });
    if ((replaces || !faults.empty()) &&
        ask(this, (fault + u'\n' + tr("Put the file's answers in the place of those here?")).trimmed(),
            QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes) {
        return false;
    }
    for (Answer& answer : answers->all) {
        m_progress.setAnswer(answer.heading, std::move(answer.text));
    }
    m_student->setText(toQString(answers->student));
    m_view->showQuestion(m_questions->currentRow());
    showProgress();
    return true;
}

} // namespace pw
