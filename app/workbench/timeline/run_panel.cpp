#include "timeline/run_panel.h"

#include "look/text_look.h"

#include <QHeaderView>
#include <QTreeView>

namespace pw {

RunPanel::RunPanel(const QString& title, Session& session, const char* listName, const QStringList& headings)
    : ViewPanel(title, session), m_list(makeListView(&m_model, title)) {
    m_model.setHorizontalHeaderLabels(headings);
    m_list->setObjectName(listName);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    constexpr int rowsMeasured = 30;
    m_list->header()->setResizeContentsPrecision(rowsMeasured);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(m_list, signal, this, [this](const QModelIndex& index) { emit rowChosen(keyOf(index)); });
    }
}

void RunPanel::clearRows() {
    m_model.setRowCount(0);
}

void RunPanel::addRow(const QVariantList& cells, uint32_t key) {
    QList<QStandardItem*> row;
    for (const QVariant& cell : cells) {
        auto* item = new QStandardItem;
        item->setData(cell, Qt::DisplayRole);
        item->setData(key);
        if (cell.typeId() == QMetaType::QString) {
            item->setToolTip(plainToolTip(cell.toString()));
        } else {
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        row << item;
    }
    m_model.appendRow(row);
}

uint32_t RunPanel::keyOf(const QModelIndex& index) {
    return index.data(Qt::UserRole + 1).toUInt();
}

} // namespace pw
