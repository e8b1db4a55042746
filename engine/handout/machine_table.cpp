#include "handout/machine_table.h"

#include "pipeline/compilation.h"
#include "views/grammar_table.h"

namespace pw {
namespace {

class MachineTable {
    Q_DECLARE_TR_FUNCTIONS(MachineTable)
};

} // namespace

TextTable textTableOf(const TableExcerpt& excerpt, const Cancellation& cancellation) {
    const GrammarTable& shown = *excerpt.table;
    TextTable table{
        .header = {
            {(shown.hasNumberedRows ? MachineTable::tr("State") : MachineTable::tr("Rule")).toStdString()}}};
    for (const uint32_t column : excerpt.columns) {
        table.header[0].push_back(shown.columnHeadings[column].toStdString());
    }
    for (const uint32_t row : excerpt.rows) {
        cancellation.throwIfRequested();
        TextTable::Row& cells = table.rows.emplace_back(1, shown.rowHeadings[row].toStdString());
        for (const uint32_t column : excerpt.columns) {
            const GrammarTable::Cell cell = shown.cell({row, column});
            if (cell.isConflict) {
                table.conflicts.emplace_back(table.rows.size() - 1, cells.size());
            }
            cells.push_back(cell.text.toStdString());
        }
    }
    return table;
}

TextTable machineTextTable(const Compilation& compilation) {
    if (compilation.lr) {
        return actionTextTable(compilation);
    }
    if (compilation.grammar.hasTextbookLook && compilation.method.algorithm == Algorithm::Ll) {
        return llTextTable(compilation);
    }
    // Productions that spell out options and repeats would show conflicts that the parser does not have.
    const Cancellation never;
    TextTable table = textTableOf(excerptOf(predictionTable(compilation), {}, never), never);
    table.title = MachineTable::tr("What each token predicts").toStdString();
    return table;
}

size_t machineTableCells(const Compilation& compilation) {
    const Analysis& analysis = *compilation.analysis();
    return compilation.lr ? analysis.grammar.symbols.size() * compilation.lr->resolution.stateCount
                          : (compilation.grammar.rules.size() + analysis.program.decisions.size()) *
                                analysis.grammar.tokenCount;
}

} // namespace pw
