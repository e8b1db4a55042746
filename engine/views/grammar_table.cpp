#include "views/grammar_table.h"

#include "base/cancellation.h"

#include <algorithm>
#include <set>

namespace pw {
namespace {

std::vector<uint32_t> matching(const QStringList& headings, const QStringList& words, bool isWhole) {
    std::vector<uint32_t> kept;
    for (uint32_t i = 0; i < headings.size(); ++i) {
        const auto fits = [&](const QString& word) {
            return isWhole ? headings[i] == word : headings[i].contains(word, Qt::CaseInsensitive);
        };
        if (words.isEmpty() || std::ranges::any_of(words, fits)) {
            kept.push_back(i);
        }
    }
    return kept;
}

void keepConflicts(TableExcerpt& excerpt) {
    std::set<uint32_t> rows;
    std::set<uint32_t> columns;
    for (const auto [row, column] : excerpt.table->conflicts) {
        if (std::ranges::binary_search(excerpt.rows, row) &&
            std::ranges::binary_search(excerpt.columns, column)) {
            rows.insert(row);
            columns.insert(column);
        }
    }
    excerpt.rows.assign(rows.begin(), rows.end());
    excerpt.columns.assign(columns.begin(), columns.end());
}

} // namespace

std::optional<GrammarTable::Position> GrammarTable::positionOf(const Selection& selection) const {
    const std::optional<uint32_t> row = rowOf(selection);
    if (!row) {
        return std::nullopt;
    }
    if (const std::optional<uint32_t> column =
            selection.trigger ? columnOf(*selection.trigger) : std::nullopt;
        column && (hasNumberedRows || !cell({*row, *column}).text.isEmpty())) {
        return Position{*row, *column};
    }
    std::optional<uint32_t> first;
    for (uint32_t column = 0; column < columnHeadings.size(); ++column) {
        const Cell one = cell({*row, column});
        if (one.span && !selection.grammar.empty() && encloses(*one.span, selection.grammar.front())) {
            return Position{*row, column};
        }
        first = first || one.text.isEmpty() ? first : column;
    }
    return Position{*row, first.value_or(0)};
}

TableExcerpt excerptOf(std::shared_ptr<const GrammarTable> table, const TableFilter& filter,
                       const Cancellation& cancellation) {
    TableExcerpt excerpt{.rows = matching(table->rowHeadings, filter.rowWords, table->hasNumberedRows),
                         .columns = matching(table->columnHeadings, filter.columnWords, false)};
    excerpt.table = std::move(table);
    if (filter.wantsOnlyConflicts) {
        keepConflicts(excerpt);
        return excerpt;
    }
    const auto isEmpty = [&](uint32_t row, uint32_t column) {
        cancellation.throwIfRequested();
        return excerpt.table->cell({row, column}).text.isEmpty();
    };
    if (!filter.columnWords.isEmpty()) {
        std::erase_if(excerpt.rows, [&](uint32_t row) {
            return std::ranges::all_of(excerpt.columns,
                                       [&](uint32_t column) { return isEmpty(row, column); });
        });
    }
    if (!filter.rowWords.isEmpty()) {
        std::erase_if(excerpt.columns, [&](uint32_t column) {
            return std::ranges::all_of(excerpt.rows, [&](uint32_t row) { return isEmpty(row, column); });
        });
    }
    return excerpt;
}

} // namespace pw
