#include "exercises/answer_editor.h"

#include "look/colours.h"
#include "look/text_look.h"
#include "text/qt_strings.h"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace pw {
namespace {

/// Empty cells show only by their lines, and a style's own grid all but vanishes on a dark palette.
class RuledCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QRect& cell = option.rect;
        const QColor line = coloursOf(option.palette).line;
        painter->fillRect(cell.right(), cell.top(), 1, cell.height(), line);
        painter->fillRect(cell.left(), cell.bottom(), cell.width(), 1, line);
    }
};

} // namespace

AnswerEditor::AnswerEditor(const QString& name, const QString& accessibleName)
    : m_text(new QPlainTextEdit), m_cells(new QTableWidget) {
    m_text->setObjectName(name + u"Text"_qs);
    m_cells->setObjectName(name + u"Cells"_qs);
    for (QWidget* view : std::initializer_list<QWidget*>{m_text, m_cells}) {
        view->setAccessibleName(accessibleName);
        view->setFont(codeFont());
        addWidget(view);
    }
    m_text->setTabChangesFocus(true);
    m_cells->verticalHeader()->hide();
    m_cells->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_cells->setAlternatingRowColors(true);
    m_cells->setWordWrap(false);
    m_cells->setShowGrid(false);
    m_cells->setItemDelegate(new RuledCellDelegate(m_cells));
    QAction* clear = m_cells->addAction(tr("Clear Cells"), QKeySequence::Delete, this, [this] {
        for (QTableWidgetItem* cell : m_cells->selectedItems()) {
            if (!m_text->isReadOnly() && cell->flags().testFlag(Qt::ItemIsEditable)) {
                cell->setText({});
            }
        }
    });
    clear->setShortcutContext(Qt::WidgetShortcut);
    const auto announce = [this] {
        if (!m_isLoading) {
            addSpareRow();
            emit edited();
        }
    };
    connect(m_text, &QPlainTextEdit::textChanged, this, announce);
    connect(m_cells, &QTableWidget::cellChanged, this, announce);
}

void AnswerEditor::setReadOnly() {
    m_text->setReadOnly(true);
    m_cells->setEditTriggers(QAbstractItemView::NoEditTriggers);
}

void AnswerEditor::load(const std::optional<AnswerGrid>& grid, std::string_view answer) {
    const QScopedValueRollback loading(m_isLoading, true);
    m_cells->setRowCount(0);
    if (grid && loadCells(*grid, answer)) {
        setCurrentWidget(m_cells);
        addSpareRow();
        m_cells->setCurrentCell(0, 1);
    } else {
        setCurrentWidget(m_text);
        m_text->setPlainText(toQString(answer));
        const qsizetype firstGap = m_text->toPlainText().indexOf(u": \n");
        m_text->moveCursor(m_text->isReadOnly() ? QTextCursor::Start
                           : firstGap >= 0      ? QTextCursor::EndOfBlock
                                                : QTextCursor::End);
    }
    setFocusProxy(currentWidget());
}

bool AnswerEditor::loadCells(const AnswerGrid& grid, std::string_view answer) {
    m_cells->setColumnCount(static_cast<int>(grid.columns.size()) + 1);
    m_cells->setHorizontalHeaderLabels(QStringList(grid.rows.isEmpty() ? tr("State") : QString()) +
                                       grid.columns);
    m_cells->horizontalHeader()->setMinimumSectionSize(
        m_cells->fontMetrics().horizontalAdvance(u"s10/r1"_qs));
    m_hasOwnRows = true;
    for (const QString& label : grid.rows) {
        m_cells->item(rowLabelled(label), 0)->setFlags(Qt::ItemIsEnabled);
    }
    m_hasOwnRows = grid.rows.isEmpty();
    const QStringList lines = toQString(answer).split(u'\n', Qt::SkipEmptyParts);
    return std::ranges::all_of(lines, [this](const QString& line) { return loadCell(line); });
}

bool AnswerEditor::loadCell(QStringView line) {
    // Names may have blanks in them, so each column is tried.
    for (int column = 1; column < m_cells->columnCount(); ++column) {
        const QString middle = u" %1 = "_qs.arg(m_cells->horizontalHeaderItem(column)->text());
        const qsizetype at = line.indexOf(middle);
        const QString label = line.left(std::max<qsizetype>(at, 0)).toString();
        const int row = at < 0 || (m_hasOwnRows && label.contains(u' ')) ? -1 : rowLabelled(label);
        if (row >= 0 && cellText(row, column).isEmpty()) {
            m_cells->setItem(row, column, new QTableWidgetItem(line.mid(at + middle.size()).toString()));
            return true;
        }
    }
    return false;
}

int AnswerEditor::rowLabelled(const QString& label) {
    const int count = m_cells->rowCount();
    for (int row = 0; row < count; ++row) {
        if (cellText(row, 0) == label) {
            return row;
        }
    }
    if (!m_hasOwnRows) {
        return -1;
    }
    auto* heading = new QTableWidgetItem(label);
    QFont bold = m_cells->font();
    bold.setBold(true);
    heading->setFont(bold);
    m_cells->insertRow(count);
    m_cells->setItem(count, 0, heading);
    return count;
}

QString AnswerEditor::cellText(int row, int column) const {
    const QTableWidgetItem* cell = m_cells->item(row, column);
    return cell != nullptr ? cell->text().trimmed() : QString();
}

void AnswerEditor::addSpareRow() {
    if (currentWidget() != m_cells || !m_hasOwnRows || m_text->isReadOnly()) {
        return;
    }
    // The table grows as it is filled, since how many states there are is part of the answer.
    const int count = m_cells->rowCount();
    bool isLastUsed = count == 0;
    for (int column = 1; column < m_cells->columnCount(); ++column) {
        isLastUsed = isLastUsed || !cellText(count - 1, column).isEmpty();
    }
    const QScopedValueRollback loading(m_isLoading, true);
    for (int label = 0; isLastUsed && m_cells->rowCount() == count; ++label) {
        rowLabelled(QString::number(label));
    }
}

std::string AnswerEditor::text() const {
    if (currentWidget() == m_text) {
        return m_text->toPlainText().toStdString();
    }
    std::string lines;
    for (int row = 0; row < m_cells->rowCount(); ++row) {
        for (int column = 1; column < m_cells->columnCount(); ++column) {
            lines += cellLine(cellText(row, 0), m_cells->horizontalHeaderItem(column)->text(),
                              cellText(row, column));
        }
    }
    return lines;
}

void AnswerEditor::insert(const QString& symbol) {
    if (currentWidget() == m_text) {
        m_text->insertPlainText(symbol);
        m_text->setFocus();
        return;
    }
    if (m_cells->indexWidget(m_cells->currentIndex()) == nullptr) {
        m_cells->edit(m_cells->currentIndex());
    }
    if (auto* line = qobject_cast<QLineEdit*>(m_cells->indexWidget(m_cells->currentIndex()))) {
        line->deselect();
        line->insert(symbol);
    }
}

void AnswerEditor::commit() {
    if (QWidget* line = m_cells->indexWidget(m_cells->currentIndex())) {
        emit m_cells->itemDelegate()->commitData(line);
    }
}

} // namespace pw
