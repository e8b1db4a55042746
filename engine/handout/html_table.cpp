#include "handout/html_table.h"

#include "diagram/graph.h"
#include "handout/table_formats.h"

#include <algorithm>
#include <map>

namespace pw {
namespace {

Html shownCell(const std::string& text, const TableLook& look) {
    return text.empty() ? Html() : look.cell ? look.cell(text) : Html(text);
}

const char* classOfCell(const TextTable& table, uint32_t row, uint32_t column) {
    return std::ranges::binary_search(table.conflicts, std::pair(row, column)) ? "conflict" : "";
}

Html headOf(const TextTable& table) {
    Html rows;
    for (const TextTable::Row& row : table.header) {
        Html cells;
        if (&row == &table.header.back()) {
            for (const std::string& name : row) {
                cells += tag("th", name, {{"scope", "col"}});
            }
        } else {
            for (const ColumnGroup& group : columnGroups(row)) {
                cells +=
                    tag("th", group.heading, {{"colspan", std::to_string(group.width)}, {"class", "group"}});
            }
        }
        rows += tag("tr", cells);
    }
    return tag("thead", rows);
}

uint32_t printedWidth(const TextTable& table, size_t column, const TableLook& look) {
    constexpr uint32_t padding = 2;
    // Longer cells wrap.
    constexpr uint32_t widest = 24;
    uint32_t width = column >= look.firstBlank ? look.blankWidth : 0;
    if (column < look.firstBlank) {
        for (const TextTable::Row& row : table.rows) {
            width = std::max(width, std::min(widest, columnsOf(row[column])));
        }
    }
    return std::max(width, columnsOf(table.header.back()[column])) + padding;
}

TextTable bandOf(const TextTable& table, uint32_t first, uint32_t end) {
    const auto cut = [&](const TextTable::Row& row) {
        TextTable::Row part{row.front()};
        part.insert(part.end(), row.begin() + first, row.begin() + end);
        return part;
    };
    TextTable band{table.title};
    for (const TextTable::Row& row : table.header) {
        std::string& heading = band.header.emplace_back(cut(row))[1];
        for (uint32_t column = first; heading.empty() && column > 0; --column) {
            heading = row[column];
        }
    }
    std::ranges::transform(table.rows, std::back_inserter(band.rows), cut);
    for (const auto& [row, column] : table.conflicts) {
        if (column >= first && column < end) {
            band.conflicts.emplace_back(row, column - first + 1);
        }
    }
    return band;
}

} // namespace

Html htmlOf(const TextTable& table, const TableLook& look) {
    Html body;
    for (uint32_t row = 0; row < table.rows.size(); ++row) {
        const TextTable::Row& texts = table.rows[row];
        Html cells = tag("th", shownCell(texts.front(), look), {{"scope", "row"}});
        for (uint32_t column = 1; column < texts.size(); ++column) {
            cells += column >= look.firstBlank && row >= look.givenRows
                         ? styled("td", "blank", {})
                         : styled("td", classOfCell(table, row, column), shownCell(texts[column], look));
        }
        body += tag("tr", cells) + std::string("\n");
    }
    return styled("div", "scroll", styled("table", look.classes, headOf(table) + tag("tbody", body)));
}

std::vector<TextTable> pageBands(const TextTable& table, const TableLook& look) {
    constexpr uint32_t pageWidth = 112;
    const auto count = static_cast<uint32_t>(table.header.back().size());
    const uint32_t headingWidth = printedWidth(table, 0, look);
    std::vector<TextTable> bands;
    for (uint32_t first = 1, end = 1; first < count; first = end) {
        for (uint32_t width = headingWidth; end < count; ++end) {
            width += printedWidth(table, end, look);
            if (width > pageWidth && end > first) {
                break;
            }
        }
        bands.push_back(bandOf(table, first, end));
    }
    return bands;
}

Html rowAsList(const TextTable& table, uint32_t row, const TableLook& look) {
    const TextTable::Row& cells = table.rows[row];
    std::vector<std::pair<uint32_t, std::string>> groups;
    std::map<std::string_view, size_t> groupOfText;
    for (uint32_t column = 1; column < cells.size(); ++column) {
        if (cells[column].empty()) {
            continue;
        }
        const std::string& name = table.header.back()[column];
        const auto [found, isNew] = groupOfText.emplace(cells[column], groups.size());
        if (isNew) {
            groups.emplace_back(column, name);
        } else {
            groups[found->second].second += ' ' + name;
        }
    }
    Html list;
    for (const auto& [column, names] : groups) {
        list += styled("li", classOfCell(table, row, column),
                       Html(names + "\u00A0") + tag("b", shownCell(cells[column], look))) +
                std::string(" ");
    }
    return styled("ul", "entries", list);
}

} // namespace pw
