#include "handout/table_formats.h"

#include "handout/latex_text.h"
#include "text/qt_strings.h"

namespace pw {
namespace {

std::string latexGroups(const TextTable::Row& row) {
    std::string line;
    for (const ColumnGroup& group : columnGroups(row)) {
        line += (line.empty() ? "" : " & ") + ("\\multicolumn{" + std::to_string(group.width)) +
                (line.empty() ? "}{|c|}{" : "}{c|}{") + latexText(group.heading) + '}';
    }
    return line + " \\\\\n\\hline\n";
}

std::string latexLine(const TextTable::Row& row) {
    std::string line;
    for (size_t column = 0; column < row.size(); ++column) {
        line += (column == 0 ? "" : " & ") + latexText(row[column]);
    }
    return line + " \\\\\n";
}

std::string markdownLine(const TextTable::Row& row) {
    constexpr std::string_view markup = "\\`*_[]<>|&~$";
    std::string line = "|";
    for (const std::string& cell : row) {
        line += ' ';
        for (const char character : cell) {
            if (markup.find(character) != std::string_view::npos) {
                line += '\\';
            }
            line += character == '\n' || character == '\r' ? ' ' : character;
        }
        line += " |";
    }
    return line + '\n';
}

std::string csvField(std::string field) {
    // Spreadsheets pass over blanks, and some take the full-width signs for the plain ones.
    const QString start = toQString(field).trimmed().left(1);
    if (!start.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(start)) {
        field.insert(0, 1, '\'');
    }
    if (field.find_first_of("\",;\t\r\n") == std::string::npos) {
        return field;
    }
    return '"' + QByteArray::fromStdString(field).replace('"', "\"\"").toStdString() + '"';
}

} // namespace

std::vector<ColumnGroup> columnGroups(const TextTable::Row& row) {
    std::vector<ColumnGroup> groups;
    for (const std::string& cell : row) {
        if (groups.empty() || !cell.empty()) {
            groups.push_back({cell, 0});
        }
        ++groups.back().width;
    }
    return groups;
}

std::string latexOf(const TextTable& table) {
    std::string text = "{\\ttfamily\\frenchspacing\n\\begin{tabular}{|*{" +
                       std::to_string(table.header.back().size()) + "}{l|}}\n\\hline\n";
    for (const TextTable::Row& row : table.header) {
        text += &row == &table.header.back() ? latexLine(row) + "\\hline\n" : latexGroups(row);
    }
    for (const TextTable::Row& row : table.rows) {
        text += latexLine(row);
    }
    return text + "\\hline\n\\end{tabular}}\n";
}

std::string markdownOf(const TextTable& table) {
    std::string text =
        markdownLine(table.header.back()) + markdownLine(TextTable::Row(table.header.back().size(), "---"));
    for (const TextTable::Row& row : table.rows) {
        text += markdownLine(row);
    }
    return text;
}

std::string csvOf(const TextTable& table) {
    std::string text = csvLine(table.header.back());
    for (const TextTable::Row& row : table.rows) {
        text += csvLine(row);
    }
    return text;
}

std::string csvLine(const std::vector<std::string>& fields) {
    std::string line;
    for (size_t column = 0; column < fields.size(); ++column) {
        line += (column == 0 ? "" : ",") + csvField(fields[column]);
    }
    return line + "\r\n";
}

} // namespace pw
