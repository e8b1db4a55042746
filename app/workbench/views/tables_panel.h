#pragma once

#include "views/table_model.h"
#include "views/view_panel.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QTableView;

namespace pw {

class LineLabel;
class Parser;

/// Action and goto or the LL predictions, and the sets.
class TablesPanel : public ViewPanel {
    Q_OBJECT

public:
    explicit TablesPanel(Session& session);

    bool isBusy() const override { return ViewPanel::isBusy() || m_validation.isBusy(); }

protected:
    void refresh() override;
    void followSelection() override;

private:
    QLineEdit* makeFilter(const char* name, const QString& accessibleName);
    bool showsSets() const;
    void updateControls();
    void showExcerpt(std::shared_ptr<const Parser> parser, TableExcerpt excerpt);
    void showCell(const QModelIndex& index);
    void startValidation();

    /// Keeps alive what the model's table is made from.
    std::shared_ptr<const Parser> m_parser;
    TableModel m_model;
    bool m_isFollowing = false;
    QComboBox* m_kind;
    QLineEdit* m_rowFilter;
    QLineEdit* m_columnFilter;
    QCheckBox* m_onlyConflicts;
    QToolButton* m_validate;
    QTableView* m_view;
    LineLabel* m_status;
    JobRunner m_validation;
};

} // namespace pw
