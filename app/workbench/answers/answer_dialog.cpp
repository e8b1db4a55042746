#include "answers/answer_dialog.h"

#include "answers/answer_lines.h"
#include "answers/answers_keeper.h"
#include "diagnostics/wording.h"
#include "editor/code_editor.h"
#include "look/icons.h"
#include "panels/notice.h"
#include "pipeline/read_only.h"
#include "session/session.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <utility>

namespace pw {

struct AnswerDialog::Verdict {
    /// The answers before and after.
    std::string basis;
    std::string text;
    Severity severity = Severity::Note;
    QStringList problems;

    static Verdict of(Request request, const flex::Question& asked,
                      const std::vector<flex::AnswerCase>& cases);
    void gather(const Compilation& read, const flex::Question& question);
};

namespace {

QLabel* wrappedLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

bool hasSteps(const flex::AnswerCase& line) {
    return !line.steps.text.empty();
}

} // namespace

AnswerDialog::Verdict AnswerDialog::Verdict::of(Request request, const flex::Question& asked,
                                                const std::vector<flex::AnswerCase>& cases) {
    Verdict verdict{request.answers.value_or(SourceFile()).text};
    const std::optional<flex::Answered> answered =
        flex::withAnswer(request.lexer.value_or(SourceFile()), verdict.basis, asked, cases);
    if (!answered) {
        return {
            .severity = Severity::Error,
            .problems = {AnswerDialog::tr("Another program has changed this rule. Cancel, and ask again.")}};
    }
    verdict.text = answered->text;
    request.answers = {{}, verdict.text};
    const Compilation read = readOnly(std::move(request));
    if (!cases.empty()) {
        verdict.gather(read, flex::questionsOf(read.sources)[answered->question]);
    }
    return verdict;
}

void AnswerDialog::Verdict::gather(const Compilation& read, const flex::Question& question) {
    const flex::Answer& answer = question.answer;
    for (const Diagnostic& problem : read.diagnostics) {
        const Location place = read.sources.locate(problem.span.begin);
        QString message = messageWithNotes(problem, u"; ");
        if (problem.span.begin >= answer.span.begin && problem.span.begin < answer.span.end) {
            const size_t lastHeading =
                read.sources.locate(answer.code.span.begin).line + answer.comments.size();
            message = AnswerDialog::tr("Line %1: %2").arg(place.line - lastHeading).arg(message);
        } else if (place.file == 2 && problem.severity == Severity::Error) {
            message =
                AnswerDialog::tr("First mend line %1 of the answers file: %2").arg(place.line).arg(message);
        } else if (problem.span != question.action) {
            continue;
        }
        message[0] = message[0].toUpper();
        problems << message;
        severity = std::max(severity, problem.severity);
    }
}

AnswerDialog::AnswerDialog(Session& session, const Compilation& compilation, flex::Question question,
                           bool hasNext, QWidget* parent)
    : QDialog(parent), m_session(session), m_question(std::move(question)),
      m_verdict(new Notice(u"answerVerdict"_qs)) {
    const QString lexer = session.lexer().name();
    setWindowTitle(tr("Answer for %1, Line %2")
                       .arg(lexer, QString::number(compilation.sources.locate(m_question.span.begin).line)));
    QWidget* codeView = makeCodeView(compilation.sources);
    m_lines = new AnswerLines(m_question, compilation.grammar);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_lines);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    m_saveButtons << buttons->button(QDialogButtonBox::Save);
    if (hasNext) {
        m_saveButtons << buttons->addButton(tr("Save and &Next"), QDialogButtonBox::AcceptRole);
        m_saveButtons.back()->setObjectName("saveAndNext");
    }
    auto* add = new QPushButton(tr("&Add Line"));
    add->setObjectName("addLine");
    add->setAutoDefault(false);
    auto* status = new QHBoxLayout;
    status->addWidget(add, 0, Qt::AlignTop);
    status->addWidget(m_verdict, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(
        wrappedLabel(
            tr("Answers go in %1%2. The lexer stays as it is.").arg(lexer, toQString(flex::answersEnding))),
        1);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(wrappedLabel(tr("Parsewright never runs a lexer's code. Say what this action does.")));
    column->addWidget(codeView, 4);
    column->addWidget(
        wrappedLabel(tr("The first line that fits the start condition and the matched text decides.")));
    column->addWidget(scroller, 3);
    column->addLayout(status);
    column->addLayout(footer);
    const int letter = fontMetrics().averageCharWidth();
    resize(135 * letter, 100 * letter);

    connect(buttons, &QDialogButtonBox::clicked, this,
            [this](const QAbstractButton* button) { m_wantsNext = m_saveButtons.indexOf(button) == 1; });
    connect(buttons, &QDialogButtonBox::accepted, this, &AnswerDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, &m_checking, &JobRunner::cancel);
    connect(add, &QPushButton::clicked, this, [this, scroller] {
        QWidget& first = m_lines->addLine();
        first.setFocus();
        QTimer::singleShot(0, &first, [scroller, &first] { scroller->ensureWidgetVisible(&first); });
    });
    connect(m_lines, &AnswerLines::changed, this, [this] {
        m_isAccepting = false;
        check();
    });
    m_lines->findChild<QWidget*>(u"token"_qs)->setFocus();
    check();
}

AnswerDialog::~AnswerDialog() {
    // The editor refers to the document, which would otherwise go first.
    delete findChild<CodeEditor*>();
}

QWidget* AnswerDialog::makeCodeView(const Sources& sources) {
    const auto linesOf = [&](Span span) {
        return std::string(sources.text({sources.locate(span.begin).lineSpan.begin, span.end}));
    };
    std::string code = linesOf(m_question.span);
    for (const Span definition : m_question.definitions) {
        code += "\n\n" + linesOf(definition);
    }
    m_code.reset({std::move(code)}, {});
    auto* editor = new CodeEditor(m_code);
    editor->load();
    editor->setLanguage(u"C++"_qs);
    editor->setReadOnly(true);
    editor->setTabChangesFocus(true);
    editor->setFrameShape(QFrame::StyledPanel);
    editor->setAccessibleName(tr("The rule, and the code that it calls"));
    return editor;
}

void AnswerDialog::accept() {
    m_isAccepting = true;
    check();
}

void AnswerDialog::check() {
    if (const QString obstacle = m_lines->obstacle(); !obstacle.isEmpty()) {
        m_checking.cancel();
        adopt({.severity = Severity::Error, .problems = {obstacle}});
        // A row that is not yet filled in is no fault.
        m_verdict->setMessage(severityIcon(Severity::Note), obstacle);
        return;
    }
    m_checking.start([this, request = m_session.request(), asked = m_question,
                      cases = m_lines->cases()](const Cancellation&) {
        return [this, verdict = Verdict::of(request, asked, cases)] { adopt(verdict); };
    });
}

void AnswerDialog::adopt(const Verdict& verdict) {
    constexpr qsizetype mostShown = 3;
    const bool isSound = verdict.severity != Severity::Error;
    const std::vector<flex::AnswerCase> cases = m_lines->cases();
    if (!verdict.problems.isEmpty()) {
        m_verdict->setMessage(severityIcon(verdict.severity), verdict.problems.mid(0, mostShown).join(u'\n'));
    } else if (cases.empty()) {
        m_verdict->setMessage(severityIcon(Severity::Note),
                              tr("With no lines, saving takes the answer out."));
    } else if (!m_question.firstMove.empty() && std::ranges::none_of(cases, hasSteps)) {
        m_verdict->setMessage(severityIcon(Severity::Warning),
                              tr("The code uses %1, but no line has anything under Then.")
                                  .arg(toQString(m_question.firstMove)));
    } else {
        m_verdict->setMessage(icon("pass"), tr("Every match has its answer."));
    }
    for (QPushButton* button : std::as_const(m_saveButtons)) {
        button->setEnabled(isSound);
    }
    if (!std::exchange(m_isAccepting, false) || !isSound) {
        return;
    }
    if (verdict.basis != m_session.answers().bytes()) {
        accept();
        return;
    }
    if (verdict.text != verdict.basis) {
        nameAnswers(m_session);
        m_session.answers().replaceAll(verdict.text);
    }
    QDialog::accept();
}

} // namespace pw
