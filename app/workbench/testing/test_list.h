#pragma once

#include "panels/list_model.h"
#include "testing/test_runner.h"

#include <QCoreApplication>

namespace pw {

/// A report's rows: what is wrong with its files, then each test, then what no test reaches.
class TestList : public ListModel {
    Q_DECLARE_TR_FUNCTIONS(TestList)

public:
    struct Row {
        enum class Kind : uint8_t { Fault, Test, Production, Rule };

        Kind kind;
        /// Of a test.
        uint32_t test = 0;
        /// Of the others. A fault's span indexes the report's sources; the others index their own file's.
        Diagnostic diagnostic{};
    };

    TestList();

    void setReport(std::shared_ptr<const TestReport> report);
    const std::vector<Row>& rows() const { return m_rows; }

protected:
    int size() const override { return static_cast<int>(m_rows.size()); }
    QVariant cell(int row, int column, int role) const override;

private:
    QString nameOf(const Row& row) const;
    QString verdictOf(const Row& row) const;
    QIcon iconOf(const Row& row) const;

    std::shared_ptr<const TestReport> m_report;
    std::vector<Row> m_rows;
};

} // namespace pw
