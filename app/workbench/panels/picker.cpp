#include "panels/picker.h"

#include "panels/panel.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeView>
#include <QVBoxLayout>

#include <span>

namespace pw {
namespace {

constexpr size_t mostOffered = 500;

using Rank = std::tuple<bool, bool, size_t, qsizetype>;

/// First a detail that ends in the phrase, as a state's number does; then a whole word, the earlier the
/// better.
Rank rankOf(const Choice& choice, const QString& phrase) {
    const qsizetype at = choice.text.indexOf(phrase, 0, Qt::CaseInsensitive);
    const auto isInWord = [&](qsizetype position) {
        return position >= 0 && position < choice.text.size() &&
               (choice.text[position].isLetterOrNumber() || choice.text[position] == u'_');
    };
    const bool isDetail =
        choice.detail.endsWith(phrase) && choice.detail.chopped(phrase.size()).endsWith(u' ');
    // Unsigned, so that a text without the whole phrase comes last.
    return {!isDetail, at < 0 || isInWord(at - 1) || isInWord(at + phrase.size()), static_cast<size_t>(at),
            choice.text.size()};
}

} // namespace

ChoicesModel::ChoicesModel(size_t mostRows) : ListModel({tr("Choice"), tr("Detail")}), m_mostRows(mostRows) {}

void ChoicesModel::setChoices(std::vector<Choice> choices) {
    beginResetModel();
    m_choices = std::move(choices);
    narrow();
    endResetModel();
}

void ChoicesModel::setFilter(const QString& filter) {
    beginResetModel();
    m_phrase = filter.simplified();
    narrow();
    endResetModel();
}

void ChoicesModel::narrow() {
    const QStringList words = m_phrase.split(u' ');
    std::vector<std::pair<Rank, const Choice*>> ranked;
    for (const Choice& choice : m_choices) {
        const auto has = [&](const QString& word) {
            return choice.text.contains(word, Qt::CaseInsensitive) ||
                   choice.detail.contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(words, has)) {
            ranked.emplace_back(m_phrase.isEmpty() ? Rank() : rankOf(choice, m_phrase), &choice);
        }
    }
    const std::span best = std::span(ranked).first(std::min(ranked.size(), m_mostRows));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(best));
    m_rows.clear();
    for (const auto& [rank, choice] : best) {
        m_rows.push_back(choice);
    }
}

QVariant ChoicesModel::cell(int row, int column, int role) const {
    if (role == Qt::DisplayRole) {
        return column == 0 ? at(row).text : at(row).detail;
    }
    if (role == Qt::ForegroundRole && column == 1) {
        return QGuiApplication::palette().placeholderText();
    }
    if (role == Qt::TextAlignmentRole && column == 1) {
        return int(Qt::AlignRight | Qt::AlignVCenter);
    }
    return {};
}

void Picker::offer(QWidget* parent, const QString& prompt, std::vector<Choice> choices) {
    (new Picker(parent->window(), prompt, std::move(choices)))->show();
}

void Picker::offerLater(QWidget* parent, const QString& prompt, std::function<std::vector<Choice>()> list) {
    auto* picker = new Picker(parent->window(), prompt, {});
    picker->m_listing.start([picker, list = std::move(list)](const Cancellation&) {
        return [picker, choices = std::make_shared<std::vector<Choice>>(list())] {
            picker->m_model.setChoices(std::move(*choices));
            picker->m_list->setCurrentIndex(picker->m_model.index(0, 0));
            if (picker->m_takesFirst) {
                picker->take(picker->m_list->currentIndex());
            }
        };
    });
    picker->show();
}

Picker::Picker(QWidget* window, const QString& prompt, std::vector<Choice> choices)
    : QFrame(window, Qt::Popup), m_model(mostOffered), m_filter(new QLineEdit),
      m_list(makeListView(&m_model, prompt)) {
    setObjectName("picker");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    m_filter->setPlaceholderText(prompt);
    m_filter->setAccessibleName(prompt);
    m_filter->setTextMargins(4, 4, 4, 4);
    m_filter->installEventFilter(this);
    m_list->setHeaderHidden(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setStyleSheet(u"QTreeView::item { padding: 3px; }"_qs);
    constexpr int rowsMeasured = 50;
    m_list->header()->setResizeContentsPrecision(rowsMeasured);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(m_filter);
    column->addWidget(m_list);
    resize(QSize(46, 26) * fontMetrics().height());
    resize(size().boundedTo(window->size() * 0.8));
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, window->height() / 12)));

    connect(m_filter, &QLineEdit::textChanged, this, &Picker::narrow);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] {
        m_takesFirst = m_listing.isBusy();
        take(m_list->currentIndex());
    });
    connect(m_list, &QTreeView::clicked, this, &Picker::take);
    m_model.setChoices(std::move(choices));
    narrow({});
    m_filter->setFocus();
}

bool Picker::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::KeyPress &&
        QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(key->key())) {
        QCoreApplication::sendEvent(m_list, event);
        return true;
    }
    return QFrame::eventFilter(watched, event);
}

void Picker::narrow(const QString& filter) {
    m_model.setFilter(filter);
    m_list->setCurrentIndex(m_model.index(0, 0));
}

void Picker::take(const QModelIndex& index) {
    if (index.isValid()) {
        // Later, because the choice may open a dialog, during which this would be deleted.
        QMetaObject::invokeMethod(parent(), m_model.at(index.row()).take, Qt::QueuedConnection);
        close();
    }
}

} // namespace pw
