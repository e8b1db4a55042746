#pragma once

#include "teaching/text_table_model.h"
#include "views/view_panel.h"

#include <array>

class QCheckBox;
class QComboBox;
class QLabel;

namespace pw {

class MethodComparison;
class RemarkList;
struct ClassVerdict;

/// Whether the grammar is LL(1), LR(0), SLR(1), LALR(1) and LR(1); or two LR methods side by side.
class ClassesPanel : public ViewPanel {
    Q_OBJECT

public:
    explicit ClassesPanel(Session& session);
    ~ClassesPanel() override;

private:
    QWidget* makeComparisonControls();
    bool compares() const;
    void refresh() override;
    void forget() override;
    /// Each class is a job of its own, so that the cheap answers never wait for LR(1).
    void classifyNext(std::vector<ClassVerdict> known);
    void compare();
    void showTable(TextTable table, const QString& summary);
    void showDetails();

    std::shared_ptr<const Compilation> m_compilation;
    std::vector<ClassVerdict> m_verdicts;
    std::shared_ptr<const MethodComparison> m_comparison;
    /// Of the comparison, by row.
    std::vector<uint32_t> m_cores;

    TextTableModel m_model;
    QComboBox* m_mode;
    std::array<QComboBox*, 2> m_methods{};
    QCheckBox* m_onlyDifferences = nullptr;
    QWidget* m_controls;
    QLabel* m_summary;
    QTreeView* m_list;
    RemarkList* m_reasons;
    std::array<RemarkList*, 2> m_sides{};
};

} // namespace pw
