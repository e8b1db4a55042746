#include "answers/answer_lines.h"

#include "grammar/grammar.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "run/token_list.h"
#include "text/qt_strings.h"

#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace pw {
namespace {

using Verb = flex::AnswerCase::Verb;

QComboBox* typableBox(const char* name, const QStringList& choices, const flex::Phrase& value,
                      const QString& placeholder) {
    constexpr int narrowest = 10;
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(narrowest);
    box->setFont(codeFont());
    box->addItems(choices);
    box->setCurrentIndex(-1);
    box->setEditText(toQString(value.text));
    box->lineEdit()->setPlaceholderText(placeholder);
    box->lineEdit()->setCursorPosition(0);
    box->completer()->setCompletionMode(QCompleter::PopupCompletion);
    box->completer()->setFilterMode(Qt::MatchContains);
    return box;
}

QToolButton* rowButton(const char* iconName, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setToolTip(text);
    button->setAccessibleName(text);
    button->setAutoRaise(true);
    return button;
}

} // namespace

AnswerLines::AnswerLines(const flex::Question& question, const Grammar& grammar)
    : m_steps{u"pop"_qs}, m_grid(new QGridLayout(this)) {
    for (const std::string& condition : question.conditions) {
        m_conditions << toQString(condition);
    }
    for (const std::string& text : question.texts) {
        m_patterns << toQString(flex::patternFor(text));
    }
    for (const QString& step : {u"push "_qs, u"begin "_qs}) {
        for (const std::string& condition : question.allConditions) {
            m_steps << step + toQString(condition);
        }
    }
    m_steps << u"keep 0"_qs << u"keep 1"_qs << u"unread 1"_qs << u"through \"*/\""_qs;
    listTokens(question, grammar);

    m_grid->setContentsMargins({});
    m_grid->setAlignment(Qt::AlignTop);
    const QStringList headings{tr("In condition"), tr("On text"), tr("Result"), tr("Token"), tr("Then")};
    const QList<int> stretches{4, 3, 0, 6, 5};
    for (int column = 0; column < headings.size(); ++column) {
        m_grid->addWidget(new QLabel(headings[column]), 0, column + 1);
        m_grid->setColumnStretch(column + 1, stretches[column]);
    }
    for (const flex::AnswerCase& line : question.answer.cases) {
        insertRow(m_rows.size(), line);
    }
    if (m_rows.empty()) {
        suggestLines(question);
    }
    placeRows();
}

void AnswerLines::listTokens(const flex::Question& question, const Grammar& grammar) {
    QStringList others;
    for (const Token& token : grammar.tokens) {
        if (!token.isPredefined) {
            (question.mentions.contains(token.name) ? m_tokens : others) << toQString(token.name);
        }
    }
    others.sort();
    m_tokens << u"yytext[0]"_qs << u"$end"_qs << others;
    for (const auto& [spelling, token] : terminalsOf(grammar)) {
        m_spelled.insert(toQString(spelling), toQString(grammar.tokens[token].name));
    }
}

/// A line for each text that spells a token, and one for the other texts.
void AnswerLines::suggestLines(const flex::Question& question) {
    for (const std::string& text : question.texts) {
        if (question.texts.size() > 1 && m_spelled.contains(toQString(text))) {
            insertRow(m_rows.size(), {.pattern = {flex::patternFor(text)},
                                      .token = {m_spelled[toQString(text)].toStdString()}});
        }
    }
    if (m_rows.empty() || m_rows.size() < question.texts.size()) {
        insertRow(m_rows.size(), {});
    }
}

void AnswerLines::insertRow(size_t index, const flex::AnswerCase& line) {
    Row row{typableBox("conditions", m_conditions, line.conditions, tr("any")),
            typableBox("pattern", m_patterns, line.pattern, tr("any")), new QComboBox,
            typableBox("token", m_tokens, line.token, tr("choose")),
            typableBox("steps", m_steps, line.steps, tr("nothing"))};
    row.conditions->setToolTip(tr("Start conditions, between commas"));
    row.pattern->setToolTip(tr("A text in double quotes, or any Flex pattern"));
    row.token->setToolTip(tr("yytext[0] is the token of the first character, and $end ends the input"));
    row.steps->setToolTip(tr("Any of these, one after the other:\npush, pop and begin change the start "
                             "condition\nkeep N is yyless(N), and unread N gives back the last N bytes\n"
                             "through reads on to the end of a pattern"));
    row.verb->setObjectName("verb");
    row.verb->addItems({tr("Token"), tr("Skip"), tr("Error"), tr("REJECT")});
    row.verb->setCurrentIndex(static_cast<int>(line.verb));
    QToolButton* up = rowButton("up", tr("Move Up"));
    QToolButton* remove = rowButton("close", tr("Remove Line"));
    row.widgets = {new QLabel, row.conditions, row.pattern, row.verb, row.token, row.steps, up, remove};
    const auto enable = [row] {
        const auto verb = static_cast<Verb>(row.verb->currentIndex());
        row.token->setEnabled(verb == Verb::Give);
        row.token->lineEdit()->setPlaceholderText(verb == Verb::Give ? tr("choose") : QString());
        row.steps->setEnabled(verb != Verb::Reject);
    };
    enable();
    connect(row.verb, &QComboBox::currentIndexChanged, this, enable);
    for (const QComboBox* box : {row.conditions, row.pattern, row.verb, row.token, row.steps}) {
        connect(box, &QComboBox::currentTextChanged, this, &AnswerLines::changed);
    }
    connect(up, &QToolButton::clicked, this, [this, up] {
        std::swap(m_rows[indexOf(up)], m_rows[indexOf(up) - 1]);
        placeRows();
    });
    connect(remove, &QToolButton::clicked, this, [this, remove] {
        const auto gone = m_rows.begin() + static_cast<ptrdiff_t>(indexOf(remove));
        for (QWidget* widget : std::as_const(gone->widgets)) {
            m_grid->removeWidget(widget);
            widget->hide();
            widget->deleteLater();
        }
        m_rows.erase(gone);
        placeRows();
    });
    m_rows.insert(m_rows.begin() + static_cast<ptrdiff_t>(index), std::move(row));
}

size_t AnswerLines::indexOf(const QWidget* widget) const {
    return std::ranges::find_if(m_rows, [&](const Row& row) { return row.widgets.contains(widget); }) -
           m_rows.begin();
}

void AnswerLines::placeRows() {
    QWidget* previous = nullptr;
    int number = 0;
    for (const Row& row : m_rows) {
        ++number;
        qobject_cast<QLabel*>(row.widgets.front())->setNum(number);
        for (int column = 0; column < row.widgets.size(); ++column) {
            QWidget* widget = row.widgets[column];
            m_grid->removeWidget(widget);
            m_grid->addWidget(widget, number, column);
            if (column == 0) {
                continue;
            }
            if (const QLayoutItem* heading = m_grid->itemAtPosition(0, column)) {
                widget->setAccessibleName(
                    tr("%1, line %2").arg(qobject_cast<QLabel*>(heading->widget())->text()).arg(number));
            }
            if (previous != nullptr) {
                setTabOrder(previous, widget);
            }
            previous = widget;
        }
        row.widgets[row.widgets.size() - 2]->setEnabled(number > 1);
    }
    emit changed();
}

QWidget& AnswerLines::addLine() {
    const flex::AnswerCase last = m_rows.empty() ? flex::AnswerCase() : caseOf(m_rows.back());
    const bool takesAll = !m_rows.empty() && last.conditions.text.empty() && last.pattern.text.empty();
    const size_t index = m_rows.size() - (takesAll ? 1 : 0);
    insertRow(index, {});
    placeRows();
    return *m_rows[index].conditions;
}

flex::AnswerCase AnswerLines::caseOf(const Row& row) const {
    const auto typed = [](const QComboBox* box) {
        return box->isEnabled() ? box->currentText().trimmed() : QString();
    };
    // Someone who types ( means "(" as a text, and '(' as a token.
    const QString pattern = typed(row.pattern);
    const QString literal = toQString(flex::patternFor(pattern.toStdString()));
    const bool isLiteral = m_patterns.contains(literal) || pattern.size() == 1;
    return {.conditions =
                {typed(row.conditions).replace(u',', u' ').simplified().replace(u' ', u',').toStdString()},
            .pattern = {(isLiteral ? literal : pattern).toStdString()},
            .verb = static_cast<Verb>(row.verb->currentIndex()),
            .token = {m_spelled.value(typed(row.token), typed(row.token)).toStdString()},
            .steps = {typed(row.steps).toStdString()}};
}

std::vector<flex::AnswerCase> AnswerLines::cases() const {
    std::vector<flex::AnswerCase> lines;
    lines.reserve(m_rows.size());
    for (const Row& row : m_rows) {
        lines.push_back(caseOf(row));
    }
    return lines;
}

QString AnswerLines::obstacle() const {
    int number = 0;
    for (const flex::AnswerCase& line : cases()) {
        ++number;
        if (!line.pattern.text.empty() && !flex::isOnePattern(line.pattern.text)) {
            return tr("Line %1: put the text in double quotes.").arg(number);
        }
        if (line.verb == Verb::Give && line.token.text.empty()) {
            return tr("Line %1: choose a token, or another result.").arg(number);
        }
    }
    return {};
}

} // namespace pw
