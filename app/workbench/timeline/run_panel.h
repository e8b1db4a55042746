#pragma once

#include "panels/panel.h"
#include "session/job_runner.h"

#include <QStandardItemModel>

namespace pw {

/// A panel with a list that a background job fills, and only while the panel can be seen.
class RunPanel : public Panel {
    Q_OBJECT

public:
    bool isBusy() const override { return m_job.isBusy(); }

protected:
    RunPanel(const QString& title, const char* listName, const QStringList& headings);

    /// Calls `refresh`, now or once the panel is shown.
    void invalidate();
    virtual void refresh() = 0;

    JobRunner& job() { return m_job; }
    QStandardItemModel& model() { return m_model; }
    /// For the subclass to place.
    QTreeView* list() const { return m_list; }
    void clearRows();
    /// `key` is what `keyOf` gives for any of its cells.
    void addRow(const QVariantList& cells, uint32_t key);
    static uint32_t keyOf(const QModelIndex& index);

    void showEvent(QShowEvent* event) override;

signals:
    /// By a click, or by Enter.
    void rowChosen(uint32_t key);

private:
    QStandardItemModel m_model;
    QTreeView* m_list;
    bool m_isOutdated = false;
    JobRunner m_job;
};

} // namespace pw
