#include "topdown/prediction.h"

#include "topdown/program_sets.h"

#include <map>

namespace pw {
namespace {

using enum Instruction::Operation;
using Choices = std::vector<uint32_t>;
using TrieEdge = LookaheadTrie::Edge;

class Predictor {
public:
    Predictor(Program& program, const ElementSets& sets, const Method& method, TokenSets& tokenSets,
              const Cancellation& cancellation)
        : m_program(program), m_tokenCount(sets.lowered.tokenCount),
          m_isPeg(method.algorithm == Algorithm::Peg), m_triesBranches(m_isPeg || method.backtracks),
          m_tokenSets(tokenSets), m_sets(program, sets, m_isPeg),
          m_builder(m_sets, m_trie, {m_tokenCount, method.lookahead, tokenSets, cancellation}) {}

    void run() {
        for (uint32_t number = 0; number < m_program.instructions.size(); ++number) {
            if (Instruction& instruction = m_program.instructions[number]; instruction.operation < Call) {
                instruction.tokenSet = m_tokenSets.add(m_sets.at(number));
            }
        }
        std::vector<std::vector<TrieEdge>> roots;
        for (const Decision& decision : m_program.decisions) {
            roots.push_back(m_isPeg ? choicesInOrder(decision) : choicesByLookahead(decision));
            markTrials(roots.back());
            noteConflicts(roots.back());
        }
        for (const LookaheadTrie::Node& node : m_trie.nodes) {
            markTrials(node.edges);
        }
        for (const Branch& branch : m_program.branches) {
            if (branch.firstTrial && isTried(branch)) {
                m_program.instructions[*branch.firstTrial].operation = Try;
            }
        }
        for (const LookaheadTrie::Node& node : m_trie.nodes) {
            addPeek(node);
        }
        for (size_t number = 0; number < roots.size(); ++number) {
            fillSwitch(m_program.decisions[number], roots[number]);
        }
        m_program.backtracks = std::ranges::any_of(m_program.instructions, [](const Instruction& one) {
            return one.operation == Try || one.operation == Mark;
        });
    }

private:
    /// The branches that might succeed on a token. Without a token, those that need none.
    Choices viableInOrder(const Decision& decision, std::optional<uint32_t> token) const {
        Choices choices;
        for (uint32_t number = decision.firstBranch; number < decision.firstBranch + decision.branchCount;
             ++number) {
            const Branch& branch = m_program.branches[number];
            if (branch.isNullable || (token && m_sets.at(branch.entry).test(*token))) {
                choices.push_back(number);
            }
        }
        return choices;
    }

    std::vector<TrieEdge> choicesInOrder(const Decision& decision) const {
        std::vector<TrieEdge> edges;
        edges.reserve(m_tokenCount);
        for (uint32_t token = 0; token < m_tokenCount; ++token) {
            edges.push_back({TokenId{token}, viableInOrder(decision, token)});
        }
        return edges;
    }

    std::vector<TrieEdge> choicesByLookahead(const Decision& decision) {
        std::vector<TrieEdge> edges;
        m_sets.at(decision.instruction).forEach([&](uint32_t token) {
            if (token < m_tokenCount) {
                edges.push_back(edgeFor(decision, token));
            }
        });
        return edges;
    }

    TrieEdge edgeFor(const Decision& decision, uint32_t token) {
        TrieEdge edge{TokenId{token}};
        for (uint32_t number = decision.firstBranch; number < decision.firstBranch + decision.branchCount;
             ++number) {
            const Branch& branch = m_program.branches[number];
            // An empty iteration would be no different from none.
            const bool isBody = branch.span && decision.kind != Decision::Kind::Choice;
            const bool yields =
                !branch.span && decision.kind == Decision::Kind::Operators && !edge.choices.empty();
            if ((isBody && branch.isNullable ? branch.first[0] : m_sets.at(branch.entry)).test(token) &&
                !yields) {
                edge.choices.push_back(number);
            }
        }
        if (decision.isOrdered) {
            edge.choices.resize(std::min<size_t>(edge.choices.size(), 1));
        }
        if (edge.choices.size() > 1) {
            std::vector<TrieBuilder::Candidate> candidates;
            candidates.reserve(edge.choices.size());
            for (const uint32_t choice : edge.choices) {
                candidates.push_back({choice, m_sets.positionAt(m_program.branches[choice].entry)});
            }
            edge.deeper = m_builder.deepen(candidates, edge.token, 0);
        }
        return edge;
    }

    /// Of branches in conflict, the earliest that can itself begin with the token.
    uint32_t winnerOf(const Choices& choices, std::optional<TokenId> token) const {
        const auto found = std::ranges::find_if(choices, [&](uint32_t choice) {
            return token && m_program.branches[choice].first[0].test(indexOf(*token));
        });
        return found != choices.end() ? *found : choices[0];
    }

    void noteConflicts(const std::vector<TrieEdge>& edges) {
        std::map<Choices, LlConflict> conflicts;
        for (const TrieEdge& edge : edges) {
            m_program.lookahead =
                std::max(m_program.lookahead, edge.deeper ? m_trie.nodes[*edge.deeper].lookahead : 1);
            if (m_triesBranches || edge.choices.size() < 2 ||
                (edge.deeper && m_trie.nodes[*edge.deeper].decides)) {
                continue;
            }
            std::vector<TokenId> tokens{edge.token};
            Choices choices = edge.deeper ? m_trie.undecidedPath(*edge.deeper, tokens) : edge.choices;
            const auto winner =
                std::ranges::find(choices, edge.deeper ? choices[0] : winnerOf(choices, edge.token));
            std::rotate(choices.begin(), winner, winner + 1);
            conflicts.try_emplace(choices, LlConflict{choices}).first->second.lookaheads.push_back(tokens);
        }
        for (auto& [choices, conflict] : conflicts) {
            m_program.conflicts.push_back(std::move(conflict));
        }
    }

    void markTrials(const std::vector<TrieEdge>& edges) {
        for (const TrieEdge& edge : edges) {
            for (size_t i = 0; m_triesBranches && !edge.deeper && i + 1 < edge.choices.size(); ++i) {
                for (const uint32_t commit : m_program.branches[edge.choices[i]].commits) {
                    Instruction::Operation& operation = m_program.instructions[commit].operation;
                    operation = operation == Pass ? Commit : operation;
                }
            }
        }
    }

    bool isTried(const Branch& branch) const {
        return m_program.instructions[branch.commits[0]].operation != Pass;
    }

    /// Where to go in order to try the choices in turn.
    uint32_t targetOf(std::span<const uint32_t> choices) {
        uint32_t target = Program::fail;
        for (size_t left = choices.size(); left-- > 0;) {
            const Branch& branch = m_program.branches[choices[left]];
            if (!isTried(branch)) {
                target = branch.entry;
                continue;
            }
            const auto [known, isNew] = m_trials.try_emplace({choices[left], target});
            if (isNew) {
                Instruction trial = m_program.instructions[branch.entry];
                trial.operation = Try;
                trial.operand = target;
                trial.next = branch.entry;
                known->second = m_program.add(trial);
            }
            target = known->second;
        }
        return target;
    }

    uint32_t targetOf(const Decision& decision, const TrieEdge& edge, bool isFirstToken) {
        if (edge.deeper || edge.choices.empty()) {
            return edge.deeper ? m_peeks[*edge.deeper] : Program::fail;
        }
        const uint32_t winner =
            winnerOf(edge.choices, isFirstToken ? std::optional(edge.token) : std::nullopt);
        const Branch& branch = m_program.branches[winner];
        if (decision.collapsed && isFirstToken && !branch.first[0].test(indexOf(edge.token))) {
            return *decision.collapsed;
        }
        if (m_triesBranches) {
            return targetOf(edge.choices);
        }
        // A body that turns out empty is given back, and the repetition left.
        const uint32_t exit = decision.firstBranch + decision.branchCount - 1;
        return targetOf(isTried(branch) ? Choices{winner, exit} : Choices{winner});
    }

    void addPeek(const LookaheadTrie::Node& node) {
        Switch cases{.decision = m_program.branches[node.edges.at(0).choices[0]].decision,
                     .otherwise = Program::fail};
        const Decision& decision = m_program.decisions[cases.decision];
        for (const TrieEdge& edge : node.edges) {
            cases.cases.push_back({edge.token, targetOf(decision, edge, false)});
        }
        Instruction peek = m_program.instructions[decision.instruction];
        peek.operation = Peek;
        peek.operand = static_cast<uint32_t>(m_program.switches.size());
        peek.level = node.depth;
        peek.tokenSet = node.tokenSet;
        m_program.switches.push_back(std::move(cases));
        m_peeks.push_back(m_program.add(peek));
    }

    void fillSwitch(const Decision& decision, const std::vector<TrieEdge>& edges) {
        Choices empty = viableInOrder(decision, std::nullopt);
        if (!m_isPeg && !empty.empty()) {
            empty = {decision.kind == Decision::Kind::Choice ? empty.front() : empty.back()};
        }
        const uint32_t otherwise = decision.collapsed ? *decision.collapsed : targetOf(empty);
        std::vector<Switch::Case> cases;
        for (const TrieEdge& edge : edges) {
            if (const uint32_t target = targetOf(decision, edge, true);
                target != otherwise && !edge.choices.empty()) {
                cases.push_back({edge.token, target});
            }
        }
        Switch& own = m_program.switches[m_program.instructions[decision.instruction].operand];
        own.cases = std::move(cases);
        own.otherwise = otherwise;
    }

    Program& m_program;
    const uint32_t m_tokenCount;
    const bool m_isPeg;
    const bool m_triesBranches;
    TokenSets& m_tokenSets;
    ProgramSets m_sets;
    LookaheadTrie m_trie;
    TrieBuilder m_builder;
    /// For each node of the trie, its instruction.
    std::vector<uint32_t> m_peeks;
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> m_trials;
};

} // namespace

void predict(Program& program, const ElementSets& sets, const Method& method, TokenSets& tokenSets,
             const Cancellation& cancellation) {
    Predictor(program, sets, method, tokenSets, cancellation).run();
}

// The empty branch stays the default: the run that finds the expected tokens goes on by it.
void refuseEmptyCells(Program& program, const ElementSets& sets) {
    const ProgramSets next(program, sets, false);
    for (const Decision& decision : program.decisions) {
        Switch& own = program.switches[program.instructions[decision.instruction].operand];
        if (own.otherwise == Program::fail) {
            continue;
        }
        for (uint32_t token = 0; token < sets.lowered.tokenCount; ++token) {
            if (!next.at(decision.instruction).test(token)) {
                own.cases.push_back({TokenId{token}, Program::fail});
            }
        }
        std::ranges::sort(own.cases, {}, &Switch::Case::token);
    }
    program.stopsAtEmptyCells = true;
}

} // namespace pw
