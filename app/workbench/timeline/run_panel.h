#pragma once

#include "views/view_panel.h"

#include <QStandardItemModel>

namespace pw {

/// A view of the run that is mainly a list.
class RunPanel : public ViewPanel {
    Q_OBJECT

protected:
    RunPanel(const QString& title, Session& session, const char* listName, const QStringList& headings);

    QStandardItemModel& model() { return m_model; }
    /// For the subclass to place.
    QTreeView* list() const { return m_list; }
    void clearRows();
    /// `key` is what `keyOf` gives for any of its cells.
    void addRow(const QVariantList& cells, uint32_t key);
    static uint32_t keyOf(const QModelIndex& index);

signals:
    /// By a click, or by Enter.
    void rowChosen(uint32_t key);

private:
    QStandardItemModel m_model;
    QTreeView* m_list;
};

} // namespace pw
