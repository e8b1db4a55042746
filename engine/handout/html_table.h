#pragma once

#include "handout/html.h"
#include "teach/text_table.h"

#include <functional>

namespace pw {

struct TableLook {
    const char* classes = "";
    /// For a worksheet: the cells from this column on are empty, and tell nothing by their widths.
    size_t firstBlank = SIZE_MAX;
    /// The rows from the top that are filled in even so.
    size_t givenRows = 0;
    /// Shows a cell of the body, if plain text will not do.
    std::function<Html(const std::string&)> cell;
    /// About how many characters a blank cell has room for.
    uint32_t blankWidth = 5;

    bool isBlank() const { return firstBlank != SIZE_MAX; }
};

Html htmlOf(const TextTable& table, const TableLook& look);

/// The table cut between columns into parts that each fit across a page. All have the first column.
std::vector<TextTable> pageBands(const TextTable& table, const TableLook& look);

/// A row of a wide and sparse table as a list: each different cell, and the columns that have it.
Html rowAsList(const TextTable& table, uint32_t row, const TableLook& look);

} // namespace pw
