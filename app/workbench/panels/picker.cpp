#include "panels/picker.h"

#include "panels/panel.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeView>
#include <QVBoxLayout>

namespace pw {

ChoicesModel::ChoicesModel() : ListModel({tr("Choice"), tr("Detail")}) {}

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
    m_rows.clear();
    for (const Choice& choice : m_choices) {
        const auto has = [&](const QString& word) {
            return choice.text.contains(word, Qt::CaseInsensitive) ||
                   choice.detail.contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(words, has)) {
            m_rows.push_back(&choice);
        }
    }
    if (!m_phrase.isEmpty()) {
        std::ranges::stable_sort(m_rows, {}, [&](const Choice* choice) {
            // Unsigned, so that a text without the whole phrase comes last.
            return std::pair(static_cast<size_t>(choice->text.indexOf(m_phrase, 0, Qt::CaseInsensitive)),
                             choice->text.size());
        });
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

Picker::Picker(QWidget* window, const QString& prompt, std::vector<Choice> choices)
    : QFrame(window, Qt::Popup), m_filter(new QLineEdit), m_list(makeListView(&m_model, prompt)) {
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
    connect(m_filter, &QLineEdit::returnPressed, this, [this] { take(m_list->currentIndex()); });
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
