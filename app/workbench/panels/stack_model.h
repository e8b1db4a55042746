#pragma once

#include "panels/list_model.h"

#include <memory>

namespace pw {

struct RunResults;
struct Span;
struct Step;

/// The top of the parser's stack after a step, topmost first.
class StackModel : public ListModel {
    Q_OBJECT

public:
    enum Column : uint8_t { StateColumn, SymbolColumn, TextColumn };

    StackModel();

    void setStep(std::shared_ptr<const RunResults> results, uint32_t step);
    /// What an entry covers. For a rule that is under way, what it has read so far.
    Span spanOf(const Step& push) const;
    /// The step that pushed the entry. Null for the row that stands for the rest of a deep stack.
    const Step* pushAt(int row) const;

protected:
    int size() const override;
    QVariant cell(int row, int column, int role) const override;

private:
    QString textOf(const Step& push, int column) const;

    std::shared_ptr<const RunResults> m_results;
    uint32_t m_step = 0;
    std::vector<uint32_t> m_pushes;
};

} // namespace pw
