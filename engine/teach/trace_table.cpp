#include "output/step_text.h"
#include "pipeline/compilation.h"
#include "run/step_places.h"
#include "teach/text_table.h"
#include "text/qt_strings.h"
#include "text/utf8.h"

#include <QCoreApplication>

namespace pw {
namespace {

constexpr uint32_t mostStackEntries = 24;
constexpr uint32_t mostInputBytes = 72;

class TraceTable {
    Q_DECLARE_TR_FUNCTIONS(TraceTable)

public:
    TraceTable(const Parser& parser, const Run& run, std::string_view input)
        : m_parser(parser), m_compilation(parser.compilation()), m_grammar(m_compilation.analysis()->grammar),
          m_run(run), m_timeline(run.timeline), m_input(input) {}

    TextTable make(uint32_t mostRows, std::vector<uint32_t>* steps) {
        const bool isLr = m_compilation.lr.has_value();
        TextTable table{
            (isLr ? tr("Moves of the LR parser") : tr("Moves of the top-down parser")).toStdString(), {{}}};
        for (const QString& name : {tr("Step"), isLr ? tr("Stack") : tr("Matched"),
                                    isLr ? tr("Symbols") : tr("Stack"), tr("Input"), tr("Action")}) {
            table.header[0].push_back(name.toStdString());
        }
        for (uint32_t index = 1; index < m_timeline.size() && table.rows.size() < mostRows; ++index) {
            const Step& step = m_timeline[index];
            if (step.isScan() || step.isAboutForks() || !(isLr || isTopDownMove(index))) {
                continue;
            }
            const auto [second, third] = isLr ? lrStack(index) : std::pair(matched(), predictions(index));
            const bool isLast = !isLr && meetsEmptyCell(index);
            table.rows.push_back({std::to_string(table.rows.size() + 1), second, third, rest(),
                                  actionOf(isLast ? m_timeline.size() - 1 : index).toStdString()});
            if (steps != nullptr) {
                steps->push_back(index);
            }
            if (isLast) {
                break;
            }
            if (step.kind == Step::Kind::Backtrack) {
                m_position = step.span.begin;
            } else if (step.kind == Step::Kind::Shift || step.kind == Step::Kind::Match ||
                       step.kind == Step::Kind::Drop || step.kind == Step::Kind::Recall) {
                m_position = step.span.end;
            }
        }
        return table;
    }

private:
    std::string shown(Span span) const {
        span = wholeCharacters(m_input, span);
        return toQString(m_input.substr(span.begin, span.size())).simplified().toStdString();
    }

    std::string rest() const {
        const auto size = static_cast<uint32_t>(m_input.size());
        const uint32_t end = std::min(size, m_position + mostInputBytes);
        const std::string text = shown({m_position, end});
        return text + (text.empty() ? "" : " ") + (end < size ? "…" : "$");
    }

    std::string matched() const {
        return m_position > mostInputBytes ? "… " + shown({m_position - mostInputBytes, m_position})
                                           : shown({0, m_position});
    }

    static void appendWord(std::string& text, std::string_view word) {
        text.append(text.empty() || word.empty() ? "" : " ").append(word);
    }

    std::pair<std::string, std::string> lrStack(uint32_t index) const {
        std::vector<uint32_t> pushes = m_timeline.stackAfter(index - 1, mostStackEntries);
        std::ranges::reverse(pushes);
        std::string states = pushes.front() == 0 ? "" : "…";
        std::string symbols = states;
        for (const uint32_t push : pushes) {
            appendWord(states, std::to_string(indexOf(m_timeline[push].state)));
            appendWord(symbols, pushedName(m_compilation, m_timeline[push]));
        }
        return {states, symbols};
    }

    /// The next step that is not the lexer's or a decision.
    const Step& afterDeciding(uint32_t index) const {
        do {
            ++index;
        } while (index + 1 < m_timeline.size() &&
                 (m_timeline[index].isScan() || m_timeline[index].kind == Step::Kind::Decide));
        return m_timeline[std::min(index, m_timeline.size() - 1)];
    }

    bool isTopDownMove(uint32_t index) const {
        const Step::Kind kind = m_timeline[index].kind;
        // A rule for which nothing is predicted stays on the stack, in the row of the error.
        return kind != Step::Kind::Decide && kind != Step::Kind::Leave &&
               (kind != Step::Kind::Enter || afterDeciding(index).kind != Step::Kind::Error);
    }

    /// Whether a rule is entered at the offending token although a book's LL(1) table has nothing there. A
    /// rule of one alternative has no switch to refuse the token, so the machine fails a few calls later.
    bool meetsEmptyCell(uint32_t index) const {
        if (m_timeline[index].kind != Step::Kind::Enter || !m_run.error || !program().stopsAtEmptyCells) {
            return false;
        }
        uint32_t next = index;
        while (next + 1 < m_timeline.size() && m_timeline[next].kind != Step::Kind::Match) {
            ++next;
        }
        if (m_timeline[next].kind != Step::Kind::Error) {
            return false;
        }
        uint32_t read = next;
        while (read > 0 && m_timeline[read].kind != Step::Kind::Token) {
            --read;
        }
        const Step& token = m_timeline[read];
        if (token.kind != Step::Kind::Token || token.span.begin != m_run.error->span.begin) {
            return false;
        }
        const SymbolSets& sets = m_compilation.topDown->sets;
        const SymbolId rule = m_grammar.symbolOfRule[program().ruleAt(indexOf(m_timeline[index].state))];
        return !sets.first[indexOf(rule)].test(token.subject) &&
               !(sets.nullable[rule] && sets.follow[indexOf(rule)].test(token.subject));
    }

    /// The symbols that the innermost rule still lacked at an error; or its name, if it had not begun.
    std::string lackingAt(uint32_t error) const {
        const uint32_t last = m_timeline.actionAtOrBefore(error - 1);
        const Step::Kind kind = m_timeline[last].kind;
        if (kind != Step::Kind::Match && kind != Step::Kind::Leave) {
            return std::string(pushedName(m_compilation, m_timeline[m_timeline.topAfter(last)]));
        }
        const Step& taken = m_timeline[kind == Step::Kind::Match ? last : m_timeline.topAfter(last - 1)];
        return symbolsFrom(program().instructions[indexOf(taken.state)].next);
    }

    const Program& program() const { return m_compilation.topDown->program; }

    /// The symbols from an instruction to the end of its rule, or `…` where a choice is still to be made.
    std::string symbolsFrom(uint32_t number) const {
        using enum Instruction::Operation;
        std::string text;
        for (uint32_t count = 0; count < mostStackEntries;) {
            const Instruction& one = program().instructions[number];
            if (one.returns() || one.operation == End || one.operation == Accept || one.operation == Fail) {
                return text;
            }
            if (one.operation == Decide || one.operation == Try || one.operation == Repeat) {
                break;
            }
            if (one.takesToken() || one.isCall()) {
                appendWord(text, one.isCall() ? m_compilation.grammar.rules[program().ruleAt(number)].name
                                              : m_grammar.symbols.at(one.operand).name);
                ++count;
            }
            number = one.next;
        }
        appendWord(text, "…");
        return text;
    }

    std::string predictions(uint32_t index) const {
        const Step& step = m_timeline[index];
        const std::vector<uint32_t> calls = m_timeline.stackAfter(index - 1, mostStackEntries);
        std::string text;
        if (step.kind == Step::Kind::Error) {
            text = lackingAt(index);
        } else if (step.kind != Step::Kind::Accept && step.kind != Step::Kind::Backtrack) {
            text = symbolsFrom(indexOf(step.state));
        }
        for (const uint32_t call : calls) {
            if (call != 0) {
                appendWord(text, symbolsFrom(program().instructions[indexOf(m_timeline[call].state)].next));
            }
        }
        appendWord(text, calls.back() == 0 ? "$" : "…");
        return text;
    }

    QString actionOf(uint32_t index) const {
        const Step& step = m_timeline[index];
        if (step.kind == Step::Kind::Shift) {
            return tr("shift %1").arg(indexOf(step.state));
        }
        if (step.kind == Step::Kind::Reduce) {
            return tr("reduce by %1").arg(toQString(m_grammar.productionText(ProductionId{step.subject})));
        }
        if (step.kind == Step::Kind::Enter) {
            const Step& next = afterDeciding(index);
            const std::string right = next.kind == Step::Kind::Leave       ? "ε"
                                      : next.kind == Step::Kind::Backtrack ? "…"
                                                                           : symbolsFrom(indexOf(next.state));
            return tr("output %1 → %2").arg(toQString(pushedName(m_compilation, step)), toQString(right));
        }
        return describeStep(m_parser, m_run, m_input, step);
    }

    const Parser& m_parser;
    const Compilation& m_compilation;
    const LoweredGrammar& m_grammar;
    const Run& m_run;
    const Timeline& m_timeline;
    std::string_view m_input;
    uint32_t m_position = 0;
};

} // namespace

TextTable traceTextTable(const Parser& parser, const Run& run, std::string_view input, uint32_t mostRows,
                         std::vector<uint32_t>* steps) {
    return TraceTable(parser, run, input).make(mostRows, steps);
}

} // namespace pw
