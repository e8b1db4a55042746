#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pw {

class Parser;
struct Compilation;
struct Run;

/// A table of plain, translated text. Every row has the same number of cells, and the first is its heading.
struct TextTable {
    using Row = std::vector<std::string>;

    std::string title;
    /// The last names each column. In a row above it, an empty cell continues the cell to its left.
    std::vector<Row> header;
    std::vector<Row> rows;
    /// The row and column of each cell that holds a conflict.
    std::vector<std::pair<uint32_t, uint32_t>> conflicts;
};

// The compilation must have something to run.

/// Each production with the number that `r2` refers to.
TextTable productionTextTable(const Compilation& compilation);
/// Nullable, FIRST and FOLLOW of each rule. FIRST holds ε where the rule can be empty.
/// The rows end once their sets have passed `mostBytes`.
TextTable setTextTable(const Compilation& compilation, size_t mostBytes = SIZE_MAX);
/// A row for each nonterminal, a column for each token, and productions in the cells. Any algorithm will do.
TextTable llTextTable(const Compilation& compilation);
/// ACTION and GOTO. The compilation must be LR.
TextTable actionTextTable(const Compilation& compilation);

/// A row for each of the first `mostRows` moves of a traced run. Under LR the columns are the step's number,
/// stack, symbols, input and action; top-down they are the number, matched, stack, input and action.
/// Long stacks and inputs are cut short with `…`. `steps` gets each row's index in the timeline.
TextTable traceTextTable(const Parser& parser, const Run& run, std::string_view input,
                         uint32_t mostRows = UINT32_MAX, std::vector<uint32_t>* steps = nullptr);

/// In columns that line up in a terminal, with a line end after each row.
std::string alignedText(const TextTable& table);

} // namespace pw
