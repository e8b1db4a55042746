#include "diagram/graph.h"
#include "pipeline/compilation.h"
#include "teach/textbook_view.h"
#include "text/qt_strings.h"
#include "topdown/program_sets.h"
#include "views/grammar_table.h"

#include <map>
#include <set>

namespace pw {
namespace {

constexpr uint32_t branchColumns = 60;
constexpr int cellColumns = 12;

/// A row for each decision, and one for each rule that has a single alternative. A column for each token, and
/// a last one for what is done on any other.
class PredictionTable : public GrammarTable {
    Q_DECLARE_TR_FUNCTIONS(PredictionTable)

public:
    explicit PredictionTable(const Compilation& compilation)
        : m_compilation(compilation), m_analysis(*compilation.topDown), m_program(m_analysis.program),
          m_elementSets{m_analysis.grammar, m_analysis.sets}, m_expected(m_program, m_elementSets, false) {
        for (const SymbolId token : tokenColumns(m_analysis.grammar)) {
            m_tokens.push_back(indexOf(token));
            columnHeadings << toQString(m_analysis.grammar.symbols[token].name);
        }
        m_tokens.push_back(m_analysis.grammar.tokenCount);
        columnHeadings << tr("(any other)");
        columnWidths.assign(columnHeadings.size(), cellColumns);
        collectRows();
        std::vector<uint32_t> rowOfDecision(m_program.decisions.size());
        for (uint32_t row = 0; row < m_rows.size(); ++row) {
            rowHeadings << headingOf(m_rows[row]);
            if (const std::optional<uint32_t> decision = m_rows[row].decision) {
                rowOfDecision[*decision] = row;
            }
        }
        for (const LlConflict& conflict : m_program.conflicts) {
            const uint32_t row = rowOfDecision[m_program.branches[conflict.branches.front()].decision];
            for (const std::vector<TokenId>& lookahead : conflict.lookaheads) {
                const uint32_t column = tokenColumn(m_analysis.grammar, symbolOf(lookahead.front()));
                conflicts.push_back({row, column});
                columnWidths[column] = 2 * cellColumns;
                for (const uint32_t branch : conflict.branches) {
                    m_rivals[{row, column}].insert(branch);
                }
            }
        }
    }

    Cell cell(Position position) const override {
        const Row& row = m_rows[position.row];
        if (!row.decision) {
            return soleAlternative(row.rule, m_tokens[position.column]);
        }
        const Decision& decision = m_program.decisions[*row.decision];
        const std::set<uint32_t> entries = reachedFrom(targetOf(decision, m_tokens[position.column]));
        const auto rivals = m_rivals.find({position.row, position.column});
        Cell result{.isConflict = rivals != m_rivals.end()};
        QStringList texts;
        for (uint32_t i = decision.firstBranch; i < decision.firstBranch + decision.branchCount; ++i) {
            const Branch& branch = m_program.branches[i];
            if (entries.contains(branch.entry) || (result.isConflict && rivals->second.contains(i))) {
                // The empty branch of a rule that a macro made has the macro's text.
                const bool isEmpty = branch.isNullable && !branch.first[0].any();
                texts << textOf(isEmpty ? std::nullopt : branch.span);
                result.span = result.span ? result.span : branch.span;
            }
        }
        if (decision.collapsed && entries.contains(*decision.collapsed)) {
            texts << textOf({});
        }
        if (texts.isEmpty()) {
            return {};
        }
        result.text = texts.join(u" / "_qs);
        const QString several =
            result.isConflict ? tr("conflict between %1") : tr("later tokens decide between %1");
        result.meaning = (texts.size() == 1 ? tr("predict %1") : several).arg(result.text);
        result.span = result.span.value_or(m_compilation.grammar.rules[row.rule].span);
        return result;
    }

    Pointing pointingAt(Position position) const override {
        const Row& row = m_rows[position.row];
        const Span span = cell(position).span.value_or(m_compilation.grammar.rules[row.rule].span);
        if (!row.decision || position.column == m_analysis.grammar.tokenCount) {
            return GrammarPlace{span};
        }
        return MachinePlace{m_program.decisions[*row.decision].instruction,
                            SymbolId{m_tokens[position.column]}, span};
    }

    /// That of its decision, or else the first of its rule.
    std::optional<uint32_t> rowOf(const Selection& selection) const override {
        auto found = std::ranges::find_if(m_rows, [&](const Row& row) {
            return row.decision && !selection.states.empty() &&
                   m_program.decisions[*row.decision].instruction == selection.states.front();
        });
        found = found != m_rows.end() ? found : std::ranges::find(m_rows, selection.rule, &Row::rule);
        return found == m_rows.end() ? std::nullopt
                                     : std::optional(static_cast<uint32_t>(found - m_rows.begin()));
    }

    std::optional<uint32_t> columnOf(SymbolId symbol) const override {
        return m_analysis.grammar.isToken(symbol) ? std::optional(tokenColumn(m_analysis.grammar, symbol))
                                                  : std::nullopt;
    }

private:
    struct Row {
        RuleId rule;
        std::optional<uint32_t> decision;
        /// Of the first branch.
        uint32_t offset = 0;
    };

    void collectRows() {
        std::set<RuleId> rules;
        for (const Routine& routine : m_program.routines) {
            if (m_compilation.grammar.rules[routine.rule].alternatives.size() == 1 &&
                rules.insert(routine.rule).second) {
                m_rows.push_back({routine.rule});
            }
        }
        for (uint32_t i = 0; i < m_program.decisions.size(); ++i) {
            const Decision& decision = m_program.decisions[i];
            const uint32_t routine = m_program.instructions[decision.instruction].routine;
            const std::span<const Branch> branches = m_program.branchesOf(decision);
            if (routine < m_program.routines.size() && !branches.empty()) {
                m_rows.push_back(
                    {m_program.routines[routine].rule, i, branches.front().span.value_or(Span()).begin});
            }
        }
        std::ranges::stable_sort(m_rows, {}, [this](const Row& row) {
            return std::pair(m_compilation.grammar.rules[row.rule].span.begin, row.offset);
        });
    }

    QString headingOf(const Row& row) const {
        const Rule& rule = m_compilation.grammar.rules[row.rule];
        if (!row.decision) {
            return toQString(rule.name);
        }
        const Decision::Kind kind = m_program.decisions[*row.decision].kind;
        const auto startsHere = [&](const Alternative& one) { return one.span.begin == row.offset; };
        if (kind == Decision::Kind::Choice && rule.alternatives.size() > 1 &&
            std::ranges::any_of(rule.alternatives, startsHere)) {
            return toQString(rule.name);
        }
        const std::array kinds{tr("choice"), tr("option"), tr("repetition"), tr("operators")};
        const Location place = m_compilation.sources.locate(row.offset);
        return tr("%1, %2 at %3:%4")
            .arg(toQString(rule.name), kinds[static_cast<size_t>(kind)], QString::number(place.line),
                 QString::number(place.column));
    }

    QString textOf(std::optional<Span> span) const {
        const std::string_view written = m_compilation.sources.text(span.value_or(Span()));
        const QString text = toQString(written.substr(0, size_t{8} * branchColumns)).simplified();
        return text.isEmpty() ? u"ε"_qs : toQString(labelText(text.toStdString(), branchColumns));
    }

    Cell soleAlternative(RuleId rule, uint32_t token) const {
        const SymbolId symbol = m_analysis.grammar.symbolOfRule[rule];
        const SymbolSets& sets = m_analysis.sets;
        if (token == m_analysis.grammar.tokenCount ||
            (!sets.first[indexOf(symbol)].test(token) &&
             !(sets.nullable[symbol] && sets.follow[indexOf(symbol)].test(token)))) {
            return {};
        }
        const Span span = m_compilation.grammar.rules[rule].alternatives.front().span;
        return {textOf(span), tr("predict %1").arg(textOf(span)), span};
    }

    uint32_t targetOf(const Decision& decision, uint32_t token) const {
        const Instruction& instruction = m_program.instructions[decision.instruction];
        if (instruction.operation != Instruction::Operation::Decide) {
            return Program::fail;
        }
        const Switch& choice = m_program.switches[instruction.operand];
        if (token == m_analysis.grammar.tokenCount) {
            return choice.otherwise;
        }
        // A switch leaves to `otherwise` both the tokens that predict it and those that cannot come.
        const uint32_t target = choice.targetOf(TokenId{token});
        return target != choice.otherwise || m_expected.at(decision.instruction).test(token) ? target
                                                                                             : Program::fail;
    }

    /// Through further lookahead and trials, up to the entries of branches.
    std::set<uint32_t> reachedFrom(uint32_t first) const {
        std::set<uint32_t> reached;
        for (std::vector<uint32_t> work{first}; !work.empty();) {
            const uint32_t target = work.back();
            work.pop_back();
            if (!reached.insert(target).second) {
                continue;
            }
            const Instruction& instruction = m_program.instructions[target];
            if (instruction.operation == Instruction::Operation::Peek) {
                const Switch& choice = m_program.switches[instruction.operand];
                std::ranges::transform(choice.cases, std::back_inserter(work), &Switch::Case::target);
            } else if (instruction.operation == Instruction::Operation::Try) {
                work.insert(work.end(), {instruction.next, instruction.operand});
            }
        }
        return reached;
    }

    const Compilation& m_compilation;
    const Analysis& m_analysis;
    const Program& m_program;
    ElementSets m_elementSets;
    ProgramSets m_expected;
    /// By column. The last is one past all tokens.
    std::vector<uint32_t> m_tokens;
    std::vector<Row> m_rows;
    /// By row and column, the branches in conflict.
    std::map<std::pair<uint32_t, uint32_t>, std::set<uint32_t>> m_rivals;
};

} // namespace

std::shared_ptr<const GrammarTable> predictionTable(const Compilation& compilation) {
    return std::make_shared<const PredictionTable>(compilation);
}

} // namespace pw
