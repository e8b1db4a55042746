#include "diagram/program_diagram.h"

#include "diagram/automaton_diagram.h"
#include "pipeline/compilation.h"
#include "run/step_places.h"
#include "text/qt_strings.h"

#include <QCoreApplication>

#include <map>
#include <set>

namespace pw {
namespace {

using enum Instruction::Operation;

// lupdate takes a qualified return type for the class of a function that translates.
using GraphNode = Graph::Node;
using Label = std::string;

constexpr uint32_t edgeBudget = 70;
constexpr uint32_t branchesPerPage = 12;
constexpr uint32_t nameColumns = 28;
constexpr uint32_t conflictColumns = 44;
constexpr uint32_t mostConflictLines = 3;

class ProgramText {
    Q_DECLARE_TR_FUNCTIONS(ProgramText)
};

/// What makes a decision take a branch.
struct Guard {
    BitMatrix tokens;
    bool isDefault = false;
    bool looksFurther = false;
    bool isTried = false;
};

class GraphBuilder {
public:
    GraphBuilder(const Compilation& compilation, ProgramFocus focus)
        : m_grammar(compilation.grammar), m_lowered(compilation.topDown->grammar),
          m_program(compilation.topDown->program), m_focus(std::move(focus)) {}

    ProgramGraph run() {
        if (m_focus.from) {
            nodeOf(*m_focus.from, m_focus.routine);
        } else {
            add({Figure::Pill, {{ruleName(m_focus.routine), Tone::Strong}}}, {});
            link(0, m_program.routines[m_focus.routine].entry, m_focus.routine);
        }
        for (uint32_t node = 0; node < m_result.places.size(); ++node) {
            const std::optional<uint32_t> number = m_result.places[node].instruction;
            if (!number || *number == ruleEnd || *number == Program::fail) {
                continue;
            }
            const Instruction& instruction = m_program.instructions[*number];
            if (m_result.graph.edges.size() >= edgeBudget) {
                m_result.graph.nodes[node].figure = Figure::Folded;
                m_result.places[node].opened = {instruction.routine, number};
                m_result.graph.nodes[node].handle = Handle::None;
            } else if (instruction.operation == Decide) {
                linkBranches(node, instruction);
            } else {
                link(node, instruction.next, instruction.routine);
            }
            if (m_result.graph.nodes[node].handle == Handle::Open) {
                link(node, m_program.routines[instruction.operand].entry, instruction.operand,
                     ProgramText::tr("calls").toStdString(), true);
            }
        }
        return std::move(m_result);
    }

    std::vector<Waypoint> index() const {
        std::vector<Waypoint> entries;
        for (uint32_t number = 0; number < m_program.instructions.size(); ++number) {
            const Instruction& one = m_program.instructions[number];
            if (one.routine != Program::noRoutine && isState(one)) {
                entries.push_back({number, std::to_string(number),
                                   m_grammar.rules[m_program.routines[one.routine].rule].name + " → " +
                                       describe(number).lines.front().text});
            }
        }
        return entries;
    }

private:
    std::string ruleName(uint32_t routine) const {
        return labelText(m_grammar.rules[m_program.routines[routine].rule].name, nameColumns);
    }

    uint32_t add(Graph::Node node, ProgramGraph::Place place) {
        m_result.graph.nodes.push_back(std::move(node));
        m_result.places.push_back(std::move(place));
        return static_cast<uint32_t>(m_result.places.size() - 1);
    }

    void link(uint32_t from, uint32_t instruction, uint32_t routine, std::string label = {},
              bool isDashed = false) {
        m_result.graph.edges.push_back({from, nodeOf(instruction, routine), std::move(label), isDashed});
    }

    uint32_t nodeOf(uint32_t target, uint32_t routine) {
        const uint32_t number = shownInstruction(m_program, target);
        const auto [known, isNew] = m_nodes.try_emplace({routine, number});
        if (isNew) {
            Graph::Node node = describe(number);
            ProgramGraph::Place place{number};
            if (number == ruleEnd) {
                place.instruction = routine == m_focus.routine ? place.instruction : std::nullopt;
            } else if (number != Program::fail) {
                node.lines.front().aside = std::to_string(number);
            }
            if (number != ruleEnd && m_program.instructions[number].isCall()) {
                place.opened = ProgramFocus{m_program.instructions[number].operand};
                node.handle =
                    std::ranges::count(m_focus.expanded, number) > 0 ? Handle::Open : Handle::Closed;
            }
            known->second = add(std::move(node), std::move(place));
        }
        return known->second;
    }

    GraphNode describe(uint32_t number) const {
        if (number == ruleEnd || number == Program::fail) {
            const QString text = number == ruleEnd ? ProgramText::tr("end") : ProgramText::tr("fail");
            return {Figure::Pill, {{text.toStdString(), Tone::Muted}}};
        }
        const Instruction& instruction = m_program.instructions[number];
        if (instruction.isCall()) {
            return {Figure::Box, {{ruleName(instruction.operand), Tone::Strong}}};
        }
        if (instruction.takesToken()) {
            return {Figure::Pill, {{labelText(tokenName(TokenId{instruction.operand}), nameColumns)}}};
        }
        const std::array titles{ProgramText::tr("which?"), ProgramText::tr("present?"),
                                ProgramText::tr("again?"), ProgramText::tr("operator?")};
        const QString& title = titles[static_cast<size_t>(m_program.decisionAt(instruction).kind)];
        Graph::Node node{Figure::Box, {{title.toStdString(), Tone::Muted}}};
        addConflicts(node, m_program.switches[instruction.operand].decision);
        return node;
    }

    const std::string& tokenName(TokenId token) const { return m_lowered.symbols[symbolOf(token)].name; }

    void addConflicts(Graph::Node& node, uint32_t decision) const {
        for (const LlConflict& conflict : m_program.conflicts) {
            if (m_program.branches[conflict.branches[0]].decision == decision &&
                node.lines.size() <= mostConflictLines) {
                QStringList tokens;
                for (const TokenId token : conflict.lookaheads[0]) {
                    tokens << toQString(tokenName(token));
                }
                const QString text = ProgramText::tr("conflict on %1").arg(tokens.join(u' '));
                node.figure = Figure::Alert;
                node.lines.push_back({labelText("⚠ " + text.toStdString(), conflictColumns), Tone::Alert});
            }
        }
    }

    /// Notes, in the guards of their entries, the branches that a token can lead to.
    void follow(uint32_t first, std::optional<TokenId> token, std::map<uint32_t, Guard>& guards) const {
        std::set<uint32_t> seen;
        const bool looksFurther = m_program.instructions[first].operation == Peek;
        for (std::vector<uint32_t> work{first}; !work.empty();) {
            const uint32_t target = work.back();
            work.pop_back();
            const Instruction& instruction = m_program.instructions[target];
            if (target == Program::fail || !seen.insert(target).second) {
                continue;
            }
            if (instruction.operation == Peek) {
                for (const Switch::Case& one : m_program.switches[instruction.operand].cases) {
                    work.push_back(one.target);
                }
                continue;
            }
            const bool isTrial = instruction.operation == Try;
            if (isTrial) {
                work.push_back(instruction.operand);
            }
            Guard& guard =
                guards.try_emplace(isTrial ? instruction.next : target, BitMatrix(1, m_lowered.tokenCount))
                    .first->second;
            guard.isTried |= isTrial && instruction.operand != Program::fail;
            guard.looksFurther |= looksFurther;
            guard.isDefault |= !token;
            if (token) {
                guard.tokens.set(0, indexOf(*token));
            }
        }
    }

    Label labelOf(const Guard& guard) const {
        QString label = toQString(tokenNames(m_lowered, guard.tokens[0], nameColumns));
        if (guard.looksFurther) {
            label = ProgramText::tr("%1, by what follows").arg(label);
        }
        if (guard.isDefault) {
            label = label.isEmpty() ? ProgramText::tr("otherwise")
                                    : ProgramText::tr("%1, or otherwise").arg(label);
        }
        return (guard.isTried ? ProgramText::tr("try: %1").arg(label) : label).toStdString();
    }

    void linkBranches(uint32_t node, const Instruction& instruction) {
        const Switch& cases = m_program.switches[instruction.operand];
        const Decision& decision = m_program.decisions[cases.decision];
        std::map<uint32_t, Guard> guards;
        for (const Switch::Case& one : cases.cases) {
            follow(one.target, one.token, guards);
        }
        follow(cases.otherwise, std::nullopt, guards);

        std::vector<uint32_t> entries;
        for (const Branch& branch : m_program.branchesOf(decision)) {
            entries.push_back(branch.entry);
        }
        if (decision.collapsed) {
            entries.push_back(*decision.collapsed);
        }
        const auto count = static_cast<uint32_t>(entries.size());
        const uint32_t first = node == 0 ? std::min(m_focus.skipped, count) : 0;
        const uint32_t last = std::min(count, first + branchesPerPage);
        for (const uint32_t entry : std::span(entries).subspan(first, last - first)) {
            const auto guard = guards.find(entry);
            const bool isTaken = guard != guards.end();
            link(node, entry, instruction.routine,
                 isTaken ? labelOf(guard->second) : ProgramText::tr("never").toStdString(),
                 !isTaken || guard->second.isTried);
        }
        if (last - first < count) {
            const ProgramFocus rest{instruction.routine, decision.instruction, last < count ? last : 0};
            m_result.graph.edges.push_back(
                {node,
                 add({Figure::Folded, {{pageText(first, last, count), Tone::Muted}}}, {{}, rest}),
                 {},
                 true});
        }
    }

    const Grammar& m_grammar;
    const LoweredGrammar& m_lowered;
    const Program& m_program;
    const ProgramFocus m_focus;
    ProgramGraph m_result;
    /// By routine and instruction.
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> m_nodes;
};

} // namespace

uint32_t shownInstruction(const Program& program, uint32_t instruction) {
    for (; instruction != ruleEnd; instruction = program.instructions[instruction].next) {
        const Instruction& one = program.instructions[instruction];
        if (one.operation == Decide || one.operation == Peek) {
            return program.decisionAt(one).instruction;
        }
        if (one.takesToken() || one.isCall() || one.operation == Fail) {
            return instruction;
        }
        if (one.returns()) {
            break;
        }
    }
    return ruleEnd;
}

ProgramGraph programGraph(const Compilation& compilation, const ProgramFocus& focus) {
    return GraphBuilder(compilation, focus).run();
}

std::vector<Waypoint> programIndex(const Compilation& compilation) {
    return GraphBuilder(compilation, {}).index();
}

} // namespace pw
