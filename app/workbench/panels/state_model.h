#pragma once

#include "lr/resolution.h"
#include "panels/list_model.h"

#include <memory>
#include <variant>

namespace pw {

class Parser;

/// All of one state, which its box may have no room for: its conflicts, items and transitions.
class StateModel : public ListModel {
    Q_OBJECT

public:
    StateModel();

    /// The parser may be null.
    void setState(std::shared_ptr<const Parser> parser, StateId state);
    std::optional<StateId> targetAt(int row) const;
    /// The one that the row acts on, if there is one.
    std::optional<SymbolId> symbolAt(int row) const;
    /// Of the row's item, in the grammar.
    std::optional<Span> spanAt(int row) const;

protected:
    int size() const override { return static_cast<int>(m_rows.size()); }
    QVariant cell(int row, int column, int role) const override;

private:
    using Row = std::variant<const Conflict*, ItemWithLookahead, Transition>;

    QString textOf(const Conflict* conflict, bool isDetail) const;
    QString textOf(const ItemWithLookahead& item, bool isDetail) const;
    QString textOf(Transition transition, bool isDetail) const;

    std::shared_ptr<const Parser> m_parser;
    StateId m_state{};
    std::vector<Row> m_rows;
};

} // namespace pw
