#pragma once

#include "teach/text_table.h"

// A table for other programs. Whatever its cells hold stays text there.
namespace pw {

struct ColumnGroup {
    std::string heading;
    uint32_t width;
};

/// Of a row of the header above the last. Markdown and CSV have only the last.
std::vector<ColumnGroup> columnGroups(const TextTable::Row& row);

/// A `tabular` that needs no package. A character that pdfLaTeX lacks is written as `U+4E2D`.
std::string latexOf(const TextTable& table);
/// As GitHub reads it.
std::string markdownOf(const TextTable& table);
std::string csvOf(const TextTable& table);
/// One record of RFC 4180, with its line end. A field that a spreadsheet would take for a formula gets an
/// apostrophe before it.
std::string csvLine(const std::vector<std::string>& fields);

} // namespace pw
