#include "editor/find_bar.h"

#include "editor/text_pane.h"
#include "look/icons.h"
#include "look/text_look.h"
#include "session/document.h"
#include "text/qt_strings.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace pw {
namespace {

QLineEdit* addField(QBoxLayout& row, const char* name, const QString& title) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(title);
    field->setAccessibleName(title);
    row.addWidget(field, 1);
    return field;
}

QToolButton* addButton(QBoxLayout& row, const char* name, const QString& title) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(title);
    button->setToolTip(title);
    button->setAccessibleName(title);
    button->setAutoRaise(true);
    row.addWidget(button);
    return button;
}

QToolButton* addOption(QBoxLayout& row, const char* name, const QString& title, const QString& sign) {
    QToolButton* button = addButton(row, name, title);
    button->setText(sign);
    button->setCheckable(true);
    return button;
}

} // namespace

FindBar::FindBar(TextPane& pane) : m_pane(pane), m_count(new QLabel), m_replaceRow(new QWidget) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 4, 4);
    column->setSpacing(2);
    auto* findRow = new QHBoxLayout;
    column->addLayout(findRow);
    m_pattern = addField(*findRow, "findText", tr("Find"));
    m_count->setObjectName("findCount");
    m_count->setContentsMargins(4, 0, 4, 0);
    findRow->addWidget(m_count);
    m_case = addOption(*findRow, "findCase", tr("Match case"), u"Aa"_qs);
    m_word = addOption(*findRow, "findWord", tr("Whole words"), u"|a|"_qs);
    m_regex = addOption(*findRow, "findRegex", tr("Regular expression"), u".*"_qs);
    for (const auto& [name, title, command] : {std::tuple{"up", tr("Find Previous"), &FindBar::findPrevious},
                                               std::tuple{"down", tr("Find Next"), &FindBar::findNext},
                                               std::tuple{"close", tr("Close"), &FindBar::dismiss}}) {
        QToolButton* button = addButton(*findRow, name, title);
        button->setIcon(icon(name));
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this, command);
    }
    auto* replaceRow = new QHBoxLayout(m_replaceRow);
    replaceRow->setContentsMargins({});
    replaceRow->setSpacing(2);
    column->addWidget(m_replaceRow);
    m_replacement = addField(*replaceRow, "replaceText", tr("Replace with"));
    connect(addButton(*replaceRow, "replaceOne", tr("Replace")), &QToolButton::clicked, this,
            &FindBar::replaceOne);
    connect(addButton(*replaceRow, "replaceAll", tr("Replace All")), &QToolButton::clicked, this,
            &FindBar::replaceAll);
    setTabOrder(m_pattern, m_replacement);

    const auto searchAnew = [this] {
        search();
        whenFound([this] { select(matchFrom(m_pane.selection().begin)); });
    };
    connect(m_pattern, &QLineEdit::textEdited, this, searchAnew);
    for (const QToolButton* option : {m_case, m_word, m_regex}) {
        connect(option, &QToolButton::toggled, this, searchAnew);
    }
    connect(m_replacement, &QLineEdit::textChanged, this, &FindBar::search);
    connect(&pane.document(), &Document::changed, this, &FindBar::search);
}

void FindBar::open(bool replaces) {
    constexpr uint32_t longestStart = 200;
    const Span span = m_pane.selection();
    const QString selected =
        toQString(m_pane.document().bytes().substr(span.begin, std::min(span.size(), longestStart)));
    if (!selected.isEmpty() && !selected.contains(u'\n') && (isHidden() || !selectedMatch())) {
        m_pattern->setText(m_regex->isChecked() ? QRegularExpression::escape(selected) : selected);
    }
    m_replaceRow->setVisible(replaces && !m_pane.isReadOnly());
    show();
    m_pattern->setFocus();
    m_pattern->selectAll();
    search();
}

void FindBar::findNext() {
    whenFound([this] {
        const std::optional<size_t> selected = selectedMatch();
        select(selected ? *selected + 1 : matchFrom(m_pane.selection().begin));
    });
}

void FindBar::findPrevious() {
    whenFound([this] { select(matchFrom(m_pane.selection().begin) + m_results->matches.size() - 1); });
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (focusWidget() == m_replacement) {
        event->modifiers().testFlag(Qt::ControlModifier) ? replaceAll() : replaceOne();
    } else {
        event->modifiers().testFlag(Qt::ShiftModifier) ? findPrevious() : findNext();
    }
}

void FindBar::dismiss() {
    m_pane.setFocus();
    hide();
    m_searching.cancel();
    m_waiting.clear();
    m_pane.setMarks(MarkLayer::Matches, {});
}

void FindBar::search() {
    if (isHidden()) {
        return;
    }
    const Search query{m_pattern->text(),    m_replacement->text(),
                       m_case->isChecked(),  m_word->isChecked(),
                       m_regex->isChecked(), toQString(m_pane.document().withOwnLineEnds(u"\n"_qs))};
    m_searching.start([this, query, text = m_pane.document().snapshot()](const Cancellation& cancellation) {
        return [this, results = freedInBackground(
                          std::make_shared<const SearchResults>(findAll(*text, query, cancellation)))] {
            m_results = results;
            showMatches();
            for (auto& command : std::exchange(m_waiting, {})) {
                whenFound(std::move(command));
            }
        };
    });
}

void FindBar::whenFound(std::function<void()> command) {
    if (isHidden()) {
        m_replaceRow->hide();
        show();
        search();
    }
    if (isBusy()) {
        m_waiting.push_back(std::move(command));
    } else if (!m_results->matches.empty()) {
        command();
    }
}

size_t FindBar::matchFrom(uint32_t offset) const {
    const Replacements& matches = m_results->matches;
    return std::ranges::lower_bound(matches, offset, {},
                                    [](const Replacement& match) { return match.span.begin; }) -
           matches.begin();
}

std::optional<size_t> FindBar::selectedMatch() const {
    const size_t match = matchFrom(m_pane.selection().begin);
    const bool isSelected =
        match < m_results->matches.size() && m_results->matches[match].span == m_pane.selection();
    return isSelected ? std::optional(match) : std::nullopt;
}

void FindBar::select(size_t match) {
    m_pane.select(m_results->matches[match % m_results->matches.size()].span);
    showMatches();
}

void FindBar::showMatches() {
    // Every mark slows each key a little, so only those around the cursor are drawn.
    constexpr size_t reach = 150;
    const Replacements& matches = m_results->matches;
    const size_t middle = matchFrom(m_pane.selection().begin);
    Marks marks;
    for (size_t match = middle - std::min(middle, reach); match < std::min(middle + reach, matches.size());
         ++match) {
        marks.push_back({Mark::Kind::Match, matches[match].span});
    }
    m_pane.setMarks(MarkLayer::Matches, marks);

    m_count->setToolTip(plainToolTip(m_results->error));
    if (!m_results->error.isEmpty()) {
        m_count->setText(tr("Invalid"));
    } else if (matches.empty()) {
        m_count->setText(m_pattern->text().isEmpty() ? QString() : tr("None"));
    } else {
        m_count->setText(selectedMatch() ? tr("%L1 of %L2").arg(middle + 1).arg(matches.size())
                                         : tr("%L1 found").arg(matches.size()));
    }
}

void FindBar::replaceOne() {
    whenFound([this] {
        if (const std::optional<size_t> selected = selectedMatch()) {
            const Replacement& match = m_results->matches[*selected];
            m_pane.document().replace(match.span, match.text);
        }
        findNext();
    });
}

void FindBar::replaceAll() {
    whenFound([this] { m_pane.document().replace(m_results->matches); });
}

} // namespace pw
