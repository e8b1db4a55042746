#pragma once

#include "symbols/selection.h"

#include <QCoreApplication>

#include <memory>
#include <optional>
#include <vector>

namespace pw {

class Cancellation;
struct Compilation;

/// A table about a grammar. Its cells are worked out when they are asked for, from any thread.
/// The compilation that it is made from must outlive it.
class GrammarTable {
    Q_DECLARE_TR_FUNCTIONS(GrammarTable)

public:
    struct Cell {
        QString text;
        /// What the text means, in words.
        QString meaning;
        /// In the grammar.
        std::optional<Span> span;
        bool isConflict = false;
    };

    struct Position {
        uint32_t row;
        uint32_t column;
    };

    virtual ~GrammarTable() = default;
    virtual Cell cell(Position position) const = 0;
    virtual Pointing pointingAt(Position position) const = 0;
    virtual std::optional<uint32_t> rowOf(const Selection& selection) const = 0;
    virtual std::optional<uint32_t> columnOf(SymbolId symbol) const = 0;

    /// The cell of its trigger in its row; or else the first there that leads to its text, or is not empty.
    std::optional<Position> positionOf(const Selection& selection) const;

    QStringList rowHeadings;
    QStringList columnHeadings;
    /// For each column, about how many characters its cells need.
    std::vector<int> columnWidths;
    std::vector<Position> conflicts;
    /// Rows are then filtered by whole headings, so that 1 does not find 10.
    bool hasNumberedRows = false;
};

/// Action and goto. The compilation must be LR.
std::shared_ptr<const GrammarTable> actionTable(const Compilation& compilation);
/// The compilation must be top-down.
std::shared_ptr<const GrammarTable> predictionTable(const Compilation& compilation);
/// Nullable, FIRST and FOLLOW.
std::shared_ptr<const GrammarTable> setTable(const Compilation& compilation);

struct TableFilter {
    /// A heading passes if it holds any of the words, or if there are none.
    QStringList rowWords;
    QStringList columnWords;
    bool wantsOnlyConflicts = false;
};

/// The part of a table that is shown.
struct TableExcerpt {
    std::shared_ptr<const GrammarTable> table;
    std::vector<uint32_t> rows;
    std::vector<uint32_t> columns;
};

/// What a filter leaves empty is left out too. Throws `Cancelled`.
TableExcerpt excerptOf(std::shared_ptr<const GrammarTable> table, const TableFilter& filter,
                       const Cancellation& cancellation);

} // namespace pw
