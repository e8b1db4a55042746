#include "teach/text_table.h"

#include "analysis/written_sets.h"
#include "teach/prediction.h"
#include "teach/textbook_view.h"
#include "text/utf8.h"

#include <QCoreApplication>

#include <numeric>

namespace pw {
namespace {

class TableText {
    Q_DECLARE_TR_FUNCTIONS(TableText)
};

void addNames(TextTable::Row& row, const LoweredGrammar& grammar, const std::vector<SymbolId>& symbols) {
    for (const SymbolId symbol : symbols) {
        row.push_back(grammar.symbols[symbol].name);
    }
}

void addGroup(TextTable::Row& row, const QString& name, size_t columns) {
    row.push_back(name.toStdString());
    row.resize(row.size() + columns - 1);
}

std::string setText(const LoweredGrammar& grammar, Bits tokens, bool withEmpty) {
    std::string members = joinedNames(grammar, tokensIn(grammar, tokens), ", ");
    if (withEmpty) {
        members += members.empty() ? "ε" : ", ε";
    }
    return members.empty() ? "{ }" : "{ " + members + " }";
}

} // namespace

TextTable productionTextTable(const Compilation& compilation) {
    const LoweredGrammar& grammar = compilation.analysis()->grammar;
    TextTable table{TableText::tr("Productions").toStdString(),
                    {{TableText::tr("Number").toStdString(), TableText::tr("Production").toStdString()}}};
    for (const ProductionId id :
         IdRange<ProductionId>{compilation.lr ? 0U : 1U, grammar.productions.count()}) {
        table.rows.push_back({std::to_string(indexOf(id)), grammar.productionText(id)});
    }
    return table;
}

TextTable setTextTable(const Compilation& compilation, size_t mostBytes) {
    const WrittenSets written(compilation.grammar);
    const LoweredGrammar& grammar = written.grammar;
    TextTable table{TableText::tr("Nullable, FIRST and FOLLOW").toStdString(),
                    {{TableText::tr("Nonterminal").toStdString(), TableText::tr("Nullable").toStdString(),
                      "FIRST", "FOLLOW"}}};
    size_t bytes = 0;
    for (const SymbolId symbol : grammar.symbolOfRule) {
        const bool isNullable = written.sets.nullable[symbol];
        table.rows.push_back({grammar.symbols[symbol].name,
                              (isNullable ? TableText::tr("yes") : TableText::tr("no")).toStdString(),
                              setText(grammar, written.sets.first[indexOf(symbol)], isNullable),
                              setText(grammar, written.sets.follow[indexOf(symbol)], false)});
        bytes += table.rows.back()[2].size() + table.rows.back()[3].size();
        if (bytes > mostBytes) {
            break;
        }
    }
    return table;
}

TextTable llTextTable(const Compilation& compilation) {
    const WrittenSets written(compilation.grammar);
    const LoweredGrammar& grammar = written.grammar;
    const std::vector<SymbolId> tokens = tokenColumns(grammar);
    TextTable table{TableText::tr("LL(1) table").toStdString(),
                    {{TableText::tr("Nonterminal").toStdString()}}};
    addNames(table.header[0], grammar, tokens);
    for (const SymbolId symbol : nonterminalColumns(grammar)) {
        TextTable::Row& row = table.rows.emplace_back(1, grammar.symbols[symbol].name);
        const auto cells = predictionsOf(grammar, written.sets, symbol);
        for (const SymbolId token : tokens) {
            std::string& text = row.emplace_back();
            for (const ProductionId production : cells[indexOf(token)]) {
                text += (text.empty() ? "" : " / ") + grammar.productionText(production);
            }
            if (cells[indexOf(token)].size() > 1) {
                table.conflicts.emplace_back(table.rows.size() - 1, row.size() - 1);
            }
        }
    }
    return table;
}

TextTable actionTextTable(const Compilation& compilation) {
    const TextbookView view(*compilation.lr);
    const std::vector<SymbolId> symbols = lrTableColumns(view.grammar());
    TextTable table{
        TableText::tr("%1 table").arg(QString::fromStdString(titleOf(compilation.method))).toStdString(),
        {{""}, {TableText::tr("State").toStdString()}}};
    addGroup(table.header[0], TableText::tr("ACTION"), view.grammar().tokenCount);
    addGroup(table.header[0], TableText::tr("GOTO"), symbols.size() - view.grammar().tokenCount);
    addNames(table.header[1], view.grammar(), symbols);
    for (const StateId state : view.states()) {
        TextTable::Row& row = table.rows.emplace_back(1, std::to_string(indexOf(state)));
        for (const SymbolId symbol : symbols) {
            if (row.emplace_back(view.cellText(state, symbol)).find('/') != std::string::npos) {
                table.conflicts.emplace_back(indexOf(state), row.size() - 1);
            }
        }
    }
    return table;
}

std::string alignedText(const TextTable& table) {
    constexpr uint32_t gap = 2;
    std::vector<uint32_t> ends(table.header.back().size());
    const auto widen = [&](const TextTable::Row& row) {
        for (size_t i = 0; i < row.size(); ++i) {
            ends[i] = std::max(ends[i], countCodePoints(row[i]) + gap);
        }
    };
    widen(table.header.back());
    std::ranges::for_each(table.rows, widen);
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::string text;
    const auto write = [&](const TextTable::Row& row) {
        uint32_t column = 0;
        for (size_t i = 0; i < row.size(); ++i) {
            if (!row[i].empty()) {
                const uint32_t start = i == 0 ? 0 : std::max(ends[i - 1], column + 1);
                text.append(start - column, ' ').append(row[i]);
                column = start + countCodePoints(row[i]);
            }
        }
        text += '\n';
    };
    std::ranges::for_each(table.header, write);
    std::ranges::for_each(table.rows, write);
    return text;
}

} // namespace pw
