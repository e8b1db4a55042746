#include "analysis/written_sets.h"
#include "diagram/automaton_diagram.h"
#include "pipeline/compilation.h"
#include "text/qt_strings.h"
#include "views/grammar_table.h"

namespace pw {
namespace {

class SetTable : public GrammarTable {
    Q_DECLARE_TR_FUNCTIONS(SetTable)

public:
    explicit SetTable(const Grammar& grammar) : m_grammar(grammar), m_written(grammar) {
        constexpr int setColumns = 34;
        for (const Rule& rule : grammar.rules) {
            rowHeadings << toQString(rule.name);
        }
        columnHeadings = {tr("Nullable"), u"FIRST"_qs, u"FOLLOW"_qs};
        columnWidths = {0, setColumns, setColumns};
    }

    Cell cell(Position position) const override {
        constexpr uint32_t setBytes = 4000;
        const RuleId rule = idAt<RuleId>(position.row);
        const SymbolId symbol = m_written.grammar.symbolOfRule[rule];
        const QString& name = rowHeadings[position.row];
        const Span span = m_grammar.rules[rule].span;
        if (position.column == 0) {
            return m_written.sets.nullable[symbol] ? Cell{tr("yes"), tr("%1 can be empty").arg(name), span}
                                                   : Cell{tr("no"), tr("%1 cannot be empty").arg(name), span};
        }
        const bool isFirst = position.column == 1;
        const Bits tokens = (isFirst ? m_written.sets.first : m_written.sets.follow)[indexOf(symbol)];
        const QString names =
            tokens.any() ? toQString(tokenNames(m_written.grammar, tokens, setBytes)) : u"∅"_qs;
        return {names,
                (isFirst ? tr("%1 can begin with: %2") : tr("%1 can be followed by: %2")).arg(name, names),
                span};
    }

    Pointing pointingAt(Position position) const override {
        return GrammarPlace{m_grammar.rules[RuleId{position.row}].span};
    }

    std::optional<uint32_t> rowOf(const Selection& selection) const override {
        return selection.rule ? std::optional(indexOf(*selection.rule)) : std::nullopt;
    }

    std::optional<uint32_t> columnOf(SymbolId /*symbol*/) const override { return std::nullopt; }

private:
    const Grammar& m_grammar;
    WrittenSets m_written;
};

} // namespace

std::shared_ptr<const GrammarTable> setTable(const Compilation& compilation) {
    return std::make_shared<const SetTable>(compilation.grammar);
}

} // namespace pw
