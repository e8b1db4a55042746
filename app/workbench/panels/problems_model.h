#pragma once

#include "diagnostics/diagnostic.h"
#include "panels/list_model.h"

#include <memory>

namespace pw {

struct Compilation;

/// A compilation's diagnostics, errors first, each followed by its notes.
class ProblemsModel : public ListModel {
    Q_OBJECT

public:
    ProblemsModel();

    void setCompilation(std::shared_ptr<const Compilation> compilation);
    Span spanAt(int row) const { return m_rows[row].remark->span; }
    const Diagnostic& diagnosticAt(int row) const { return *m_rows[row].diagnostic; }
    /// That of the row's diagnostic, or null.
    const Replacement* fixAt(int row) const;

protected:
    int size() const override { return static_cast<int>(m_rows.size()); }
    QVariant cell(int row, int column, int role) const override;

private:
    struct Row {
        const Diagnostic* diagnostic;
        /// The diagnostic itself, or one of its notes.
        const Remark* remark;
    };

    QString placeOf(Span span) const;

    std::shared_ptr<const Compilation> m_compilation;
    std::vector<Row> m_rows;
};

} // namespace pw
