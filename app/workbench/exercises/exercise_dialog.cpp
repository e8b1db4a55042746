#include "exercises/exercise_dialog.h"

#include "diagnostics/wording.h"
#include "exercise/assignment.h"
#include "exercises/question_view.h"
#include "look/colours.h"
#include "look/text_look.h"
#include "session/session.h"
#include "shell/prompts.h"
#include "text/qt_strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace pw {
namespace {

template <class Widget>
Widget* namedField(const char* name) {
    auto* widget = new Widget;
    widget->setObjectName(name);
    return widget;
}

std::vector<std::string> stringsIn(const QPlainTextEdit& list) {
    std::vector<std::string> strings;
    for (const QString& line : list.toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty()) {
            strings.push_back(line.trimmed().toStdString());
        }
    }
    return strings;
}

/// What is withheld is left out of the file too, wherever the program does not work it out.
Exercise withoutSecrets(Exercise exercise) {
    for (Question& question : exercise.questions) {
        question.solution.resize(exercise.withheld.solution ? 0 : question.solution.size());
    }
    return exercise;
}

} // namespace

ExerciseDialog::ExerciseDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_grammarPath(session.grammar().pathOrName()),
      m_title(namedField<QLineEdit>("newExerciseTitle")), m_method(namedField<QComboBox>("exerciseMethod")),
      m_path(namedField<QLineEdit>("exerciseState")), m_input(namedField<QLineEdit>("exerciseInput")),
      m_language(namedField<QLineEdit>("exerciseLanguage")),
      m_accepted(namedField<QPlainTextEdit>("exerciseAccepted")),
      m_rejected(namedField<QPlainTextEdit>("exerciseRejected")),
      m_role(namedField<QComboBox>("exerciseRole")),
      m_needsClass(namedField<QCheckBox>("exerciseNeedsClass")),
      m_fault(makeShrinkingLabel("exerciseFault")) {
    setWindowTitle(tr("New Exercise"));
    setAttribute(Qt::WA_DeleteOnClose);
    const QFileInfo name(session.grammar().name());
    m_base = {.format =
                  formatOfFile(name.fileName().toStdString()) ? name.suffix().toLower().toStdString() : "pwg",
              .grammar = std::string(session.grammar().bytes()),
              .lexer = std::string(session.lexer().bytes()),
              .startRule = session.startRule()};
    m_title->setText(name.completeBaseName());
    constexpr size_t longestInput = 200;
    const std::string_view input = session.input().bytes();
    m_input->setText(input.size() <= longestInput ? toQString(input).simplified() : QString());
    for (const Algorithm algorithm : exerciseMethods) {
        m_method->addItem(toQString(nameOf(algorithm).title), static_cast<int>(algorithm));
    }
    const int chosen = m_method->findData(static_cast<int>(session.algorithm().value_or(Algorithm::Slr)));
    m_method->setCurrentIndex(chosen >= 0 ? chosen : m_method->findData(static_cast<int>(Algorithm::Lalr)));
    QPalette alarming = m_fault->palette();
    alarming.setColor(QPalette::WindowText, coloursOf(palette()).error);
    m_fault->setPalette(alarming);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* practise = buttons->addButton(tr("&Practise Now"), QDialogButtonBox::ActionRole);
    QPushButton* share = buttons->addButton(tr("&Save As…"), QDialogButtonBox::ActionRole);
    practise->setObjectName("practise");
    share->setObjectName("saveExercise");
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("&Method"), m_method);
    for (QWidget* part :
         std::initializer_list<QWidget*>{makeQuestions(), makeWriting(), makeWithheld(), m_fault, buttons}) {
        form->addRow(part);
    }
    practise->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_making, &JobRunner::failed, m_fault, &QLabel::setText);
    connect(share, &QPushButton::clicked, this,
            [this] { make([this](const std::string& text) { save(text); }); });
    connect(practise, &QPushButton::clicked, this, [this] {
        make([this](const std::string& text) {
            accept();
            emit practiceRequested(text);
        });
    });
}

QWidget* ExerciseDialog::makeQuestions() {
    const QStringList titles{tr("Nullable"),          u"FIRST"_qs,           u"FOLLOW"_qs,
                             tr("Closures"),          tr("Next states"),     tr("The whole automaton"),
                             tr("Rows of the table"), tr("The whole table"), tr("The parser's actions")};
    auto* group = new QGroupBox(tr("Ask for"));
    auto* grid = new QGridLayout;
    for (int index = 0; index < titles.size(); ++index) {
        const auto kind = static_cast<Question::Kind>(index);
        auto* box = m_kinds[kind] = new QCheckBox(titles[index]);
        box->setObjectName(u"ask-"_qs + toQString(Question::keywords[index]));
        box->setChecked(kind != Question::Kind::States && kind != Question::Kind::Table &&
                        (kind != Question::Kind::Actions || !m_input->text().isEmpty()));
        grid->addWidget(box, index / 3, index % 3);
    }
    m_path->setPlaceholderText(tr("Symbols such as E +, or empty to have states chosen"));
    auto* form = new QFormLayout(group);
    form->addRow(grid);
    form->addRow(tr("State &after"), m_path);
    form->addRow(tr("Actions on &input"), m_input);
    const auto enable = [this] {
        for (const auto& [kind, box] : m_kinds.asKeyValueRange()) {
            box->setEnabled(method() != Algorithm::Ll ||
                            (!Question{kind}.isAboutItems() && kind != Question::Kind::Row));
        }
        m_path->setEnabled(method() != Algorithm::Ll);
        if (method() == Algorithm::Ll && m_kinds[Question::Kind::Row]->isChecked()) {
            m_kinds[Question::Kind::Table]->setChecked(true);
        }
    };
    connect(m_method, &QComboBox::currentIndexChanged, this, enable);
    enable();
    return group;
}

QWidget* ExerciseDialog::makeWriting() {
    m_writing = new QGroupBox(tr("Ask for a &grammar"));
    m_writing->setObjectName("ask-write");
    m_writing->setCheckable(true);
    m_writing->setChecked(false);
    m_language->setPlaceholderText(tr("The task in your own words"));
    m_role->addItems({tr("This grammar is the solution"), tr("This grammar is to be repaired")});
    m_needsClass->setText(tr("It must fit the method"));
    m_needsClass->setChecked(true);
    m_accepted->setPlaceholderText(tr("Strings to accept, one a line; ε is the empty one"));
    m_rejected->setPlaceholderText(tr("Strings to reject"));
    auto* grid = new QGridLayout(m_writing);
    grid->addWidget(m_language, 0, 0, 1, 2);
    for (int column = 0; QPlainTextEdit * list : {m_accepted, m_rejected}) {
        list->setAccessibleName(list->placeholderText());
        list->setFont(codeFont());
        list->setTabChangesFocus(true);
        list->setMaximumHeight(5 * fontMetrics().lineSpacing());
        grid->addWidget(list, 1, column++);
    }
    grid->addWidget(m_role, 2, 0);
    grid->addWidget(m_needsClass, 2, 1);
    return m_writing;
}

QWidget* ExerciseDialog::makeWithheld() {
    auto* group = new QGroupBox(tr("Withhold"));
    auto* row = new QHBoxLayout(group);
    const auto add = [&](const char* name, const QString& text, bool Withheld::* part) {
        auto* box = namedField<QCheckBox>(name);
        box->setText(text);
        row->addWidget(box);
        m_withheld.emplace_back(box, part);
    };
    add("withhold-hints", tr("Hints"), &Withheld::hints);
    add("withhold-solution", tr("Solution"), &Withheld::solution);
    add("withhold-panels", tr("Workbench panels"), &Withheld::panels);
    add("withhold-feedback", tr("All feedback"), &Withheld::feedback);
    return group;
}

Algorithm ExerciseDialog::method() const {
    return static_cast<Algorithm>(m_method->currentData().toInt());
}

Question ExerciseDialog::writingQuestion() const {
    Question question{.kind = Question::Kind::Write,
                      .method = m_needsClass->isChecked() ? std::optional(method()) : std::nullopt,
                      .text = m_language->text().trimmed().toStdString(),
                      .accepted = stringsIn(*m_accepted),
                      .rejected = stringsIn(*m_rejected)};
    (m_role->currentIndex() == 0 ? question.solution : question.draft) = m_base.grammar;
    return question;
}

Exercise ExerciseDialog::draft() const {
    Exercise exercise = m_base;
    exercise.title = m_title->text().trimmed().toStdString();
    for (const auto& [box, part] : m_withheld) {
        exercise.withheld.*part = box->isChecked();
    }
    for (const auto& [kind, box] : m_kinds.asKeyValueRange()) {
        Question question{kind};
        if (!question.isAboutSets()) {
            question.method = method();
        }
        if (kind == Question::Kind::Actions) {
            question.argument = m_input->text().trimmed().isEmpty() ? "ε" : m_input->text().toStdString();
        } else if (!question.isAboutSets() && kind != Question::Kind::States &&
                   kind != Question::Kind::Table) {
            question.argument = m_path->text().trimmed().toStdString();
        }
        if (box->isChecked() && box->isEnabled()) {
            exercise.questions.push_back(question);
        }
    }
    if (exercise.questions.empty()) {
        // It may be the very grammar that is asked for.
        exercise.grammar.clear();
    }
    if (m_writing->isChecked()) {
        exercise.questions.push_back(writingQuestion());
    }
    return exercise;
}

void ExerciseDialog::make(const std::function<void(const std::string&)>& use) {
    const Exercise chosen = draft();
    const bool showsSolution = !chosen.grammar.empty() && !chosen.questions.back().solution.empty();
    m_fault->setText(showsSolution
                         ? tr("The other questions show this grammar, so it cannot be the solution too. "
                              "Ask for the grammar in an exercise of its own.")
                         : QString());
    if (showsSolution) {
        return;
    }
    m_making.start([this, chosen, use](const Cancellation& cancellation) -> JobRunner::Delivery {
        const Exercise exercise = withStatesChosen(chosen, cancellation);
        const auto assignment = loadAssignment({{}, exerciseText(exercise)}, cancellation);
        if (assignment->diagnostics.hasErrors()) {
            return [this, assignment] { m_fault->setText(messageOf(assignment->diagnostics.front())); };
        }
        return [use, text = exerciseText(withoutSecrets(exercise))] { use(text); };
    });
}

void ExerciseDialog::save(const std::string& text) {
    const QString path = chooseFileToSave(this, tr("Save Exercise"), m_grammarPath, tr("Exercises"),
                                          toQString(exerciseEnding.substr(1)));
    if (path.isEmpty()) {
        return;
    }
    try {
        writeTextFile(path, text);
        accept();
    } catch (const FileError& error) {
        m_fault->setText(error.message);
    }
}

} // namespace pw
