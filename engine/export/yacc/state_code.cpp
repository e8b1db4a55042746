#include "export/yacc/state_code.h"

#include "export/direct/c_text.h"
#include "runtime/tables.h"

namespace pw::yacc {
namespace {

/// Past this many states, a compiler would take minutes over code for all of them.
constexpr uint32_t mostCodedStates = 1000;
/// In a larger grammar, the tables make the choices among more cases than this.
constexpr size_t mostCasesWhenLarge = 8;

/// The values that lead to each target.
using Cases = std::map<uint32_t, std::vector<uint32_t>>;

class StateWriter {
public:
    StateWriter(const Source& source, const Settings& settings, const SymbolTable& symbols,
                const Machine& machine, const RuleCode& code)
        : m_grammar(source.lowered()), m_symbols(symbols), m_machine(machine), m_code(code),
          m_isLarge(machine.stateCount() > mostCodedStates),
          m_checksLookahead(settings["parse.lac"] == "full"), m_isWanted(machine.states.size()),
          m_gotos(symbols.all().size()) {
        for (uint32_t state = 0; state < machine.stateCount(); ++state) {
            const std::vector<uint32_t>& gotos = machine.states[state].gotos;
            for (size_t at = 0; at < gotos.size(); at += 2) {
                m_gotos[SymbolKind{gotos[at]}][gotos[at + 1]].push_back(state);
            }
        }
    }

    StateCode write() {
        StateCode result;
        // Rules without an action differ only in these two.
        std::map<std::pair<SymbolKind, uint32_t>, uint32_t> plainRules;
        for (uint32_t number = 0; number < m_machine.rules.size(); ++number) {
            const Machine::Rule& rule = m_machine.rules[number];
            m_blockOfRule.push_back(
                m_code.actions.contains(rule.production)
                    ? number
                    : plainRules.try_emplace({rule.left, rule.length}, number).first->second);
            result.dispatch +=
                fmt::format("    case {}: {}\n", number, jumpFor(m_machine.stateCount() + number));
            if (number > 0 && m_blockOfRule.back() == number) {
                writeReduction(number);
            }
        }
        while (!m_pending.empty()) {
            const uint32_t state = m_pending.back();
            m_pending.pop_back();
            writeState(state);
        }
        result.blocks = std::move(m_text);
        return result;
    }

private:
    std::string jumpFor(uint32_t action) {
        if (action == PW_LR_ERROR) {
            return "goto pw_error;";
        }
        if (action >= m_machine.stateCount()) {
            const uint32_t rule = action - m_machine.stateCount();
            return rule == 0 ? "goto pw_accept;" : fmt::format("goto pw_reduce_{};", m_blockOfRule[rule]);
        }
        if (!m_isWanted[action]) {
            m_isWanted[action] = true;
            m_pending.push_back(action);
        }
        return fmt::format("goto pw_state_{};", action);
    }

    void writeChoice(std::string_view subject, const Cases& cases, uint32_t usual) {
        if (cases.empty()) {
            m_text += fmt::format("    {}\n", jumpFor(usual));
            return;
        }
        constexpr size_t perLine = 10;
        m_text += fmt::format("    switch ({}) {{", subject);
        for (const auto& [action, values] : cases) {
            for (size_t at = 0; at < values.size(); ++at) {
                m_text += fmt::format("{}case {}: ", at % perLine == 0 ? "\n    " : "", values[at]);
            }
            m_text += jumpFor(action);
        }
        m_text += fmt::format("\n    default: {}\n    }}\n", jumpFor(usual));
    }

    void writeReduction(uint32_t number) {
        const Machine::Rule& rule = m_machine.rules[number];
        m_text += fmt::format("\npw_reduce_{}: {}\n    PW_YACC_BEGIN({});\n", number,
                              direct::comment(ruleText(rule)), rule.length);
        if (const auto action = m_code.actions.find(rule.production); action != m_code.actions.end()) {
            // In an action, `break` ends the action.
            m_text += fmt::format("    do\n{}    while (0);\n    PW_YACC_AFTER_ACTION();\n", action->second);
        }
        m_text += fmt::format("    PW_YACC_END({}, {});\n", rule.length, number);
        if (!m_hasGoto.insert(rule.left).second) {
            m_text += fmt::format("    goto pw_goto_{};\n", indexOf(rule.left));
            return;
        }
        m_text += fmt::format("    goto pw_goto_{0};\npw_goto_{0}:\n", indexOf(rule.left));
        const Cases& cases = m_gotos[rule.left];
        size_t count = 0;
        for (const auto& [target, uncovered] : cases) {
            count += uncovered.size();
        }
        if (m_isLarge && count > mostCasesWhenLarge) {
            m_text += fmt::format("    PW_YACC_UNLESS_USUAL({}, {});\n    {}\n", indexOf(rule.left),
                                  rule.usualGoto, jumpFor(rule.usualGoto));
        } else {
            writeChoice("PW_YACC_STATE(yyssp - 1)", cases, rule.usualGoto);
        }
    }

    std::string ruleText(const Machine::Rule& rule) const {
        std::string text = m_symbols[rule.left].name + ':';
        for (const Item& item : m_grammar.rightSide(rule.production)) {
            text += ' ' + m_grammar.symbols[item.next].name;
        }
        return text;
    }

    void writeState(uint32_t number) {
        const Machine::State& state = m_machine.states[number];
        const bool isShifted = indexOf(state.symbol) < m_symbols.tokenCount();
        m_text += fmt::format("\npw_state_{}: {}\n", number, direct::comment(m_symbols[state.symbol].name));
        const bool isTooWide = m_isLarge && state.actions.size() / 2 > mostCasesWhenLarge;
        if (isShifted && m_isLarge) {
            m_text += fmt::format("    pw_state = {};\n    goto pw_shift;\n", number);
            return;
        }
        m_text += fmt::format(isShifted ? fmt::runtime("    PW_YACC_SHIFT({});\n")
                                        : fmt::runtime("    PW_YACC_STATE(yyssp) = {};\n"),
                              number);
        if (state.actions.empty()) {
            writeChoice({}, {}, state.usual);
        } else if (isTooWide || m_checksLookahead) {
            m_text += fmt::format("    pw_state = {};\n    goto pw_step;\n", number);
        } else {
            writeRow(state, isShifted);
        }
    }

    /// States that do the same with each token share their code.
    void writeRow(const Machine::State& state, bool isShifted) {
        const auto [row, isNew] = m_rows.try_emplace({isShifted, state.usual, state.actions}, m_rows.size());
        m_text += fmt::format("    goto pw_row_{};\n", row->second);
        if (!isNew) {
            return;
        }
        m_text +=
            fmt::format("pw_row_{}:\n    {}();\n", row->second, isShifted ? "PW_YACC_READ" : "PW_YACC_LOOK");
        Cases cases;
        for (size_t at = 0; at < state.actions.size(); at += 2) {
            if (SymbolKind{state.actions[at]} != SymbolKind::Error) {
                cases[state.actions[at + 1]].push_back(state.actions[at]);
            }
        }
        writeChoice("pw_kind", cases, state.usual);
    }

    const LoweredGrammar& m_grammar;
    const SymbolTable& m_symbols;
    const Machine& m_machine;
    const RuleCode& m_code;
    const bool m_isLarge;
    const bool m_checksLookahead;
    /// Only the states that code jumps to are written.
    std::vector<bool> m_isWanted;
    std::vector<uint32_t> m_pending;
    IdVector<SymbolKind, Cases> m_gotos;
    std::set<SymbolKind> m_hasGoto;
    std::vector<uint32_t> m_blockOfRule;
    std::map<std::tuple<bool, uint32_t, std::vector<uint32_t>>, size_t> m_rows;
    std::string m_text;
};

} // namespace

StateCode stateCodeOf(const Source& source, const Settings& settings, const SymbolTable& symbols,
                      const Machine& machine, const RuleCode& code) {
    return StateWriter(source, settings, symbols, machine, code).write();
}

} // namespace pw::yacc
