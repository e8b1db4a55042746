#include "topdown/shortest_paths.h"

#include <queue>

#include <utility>

namespace pw {

using enum Instruction::Operation;

template <class Visit>
void ShortestPaths::forEachStep(uint32_t number, const Visit& visit) const {
    const Instruction& instruction = m_program.instructions[number];
    if (instruction.operation == Decide) {
        for (const Branch& branch : m_program.branchesOf(m_program.decisionAt(instruction))) {
            visit(branch.entry);
        }
    } else if (instruction.next != Program::fail) {
        visit(instruction.next);
    }
}

uint32_t ShortestPaths::costOf(uint32_t number) const {
    const Instruction& instruction = m_program.instructions[number];
    if (instruction.isCall()) {
        return m_toEnd[m_program.routines[instruction.operand].entry];
    }
    return instruction.takesToken() ? 1 : 0;
}

ShortestPaths::ShortestPaths(const Program& program, const ElementSets& sets)
    : m_program(program), m_sets(program, sets, false), m_toEnd(program.instructions.size(), far),
      m_towardsEnd(program.instructions.size(), Program::fail) {
    for (uint32_t round = 0, changes = 1; changes > 0 && round < far; ++round) {
        changes = 0;
        for (uint32_t number = 0; number < m_toEnd.size(); ++number) {
            m_toEnd[number] = program.instructions[number].returns() ? 0 : m_toEnd[number];
            forEachStep(number, [&](uint32_t next) {
                if (costOf(number) + m_toEnd[next] < m_toEnd[number]) {
                    m_toEnd[number] = costOf(number) + m_toEnd[next];
                    m_towardsEnd[number] = next;
                    ++changes;
                }
            });
        }
    }
}

void ShortestPaths::appendConsumed(uint32_t number, std::vector<TokenId>& tokens) const {
    for (std::vector<uint32_t> work{number}; !work.empty();) {
        const uint32_t at = work.back();
        work.pop_back();
        const Instruction& instruction = m_program.instructions[at];
        if (at != std::exchange(number, Program::fail) && m_toEnd[at] > 0) {
            work.push_back(m_towardsEnd[at]);
        }
        if (instruction.takesToken()) {
            tokens.push_back(TokenId{instruction.operand});
        } else if (instruction.isCall() && costOf(at) > 0) {
            work.push_back(m_program.routines[instruction.operand].entry);
        }
    }
}

// Dijkstra's search, over an instruction and whether the token can follow its routine on the way taken.
std::optional<std::vector<TokenId>> ShortestPaths::tokensBefore(uint32_t goal,
                                                                std::optional<TokenId> following) const {
    struct Arrival {
        uint32_t cost = far;
        uint32_t from = 0;
        bool isByCall = false;
    };
    std::vector<Arrival> arrivals(m_toEnd.size() * 2);
    std::priority_queue<std::pair<uint32_t, uint32_t>, std::vector<std::pair<uint32_t, uint32_t>>,
                        std::greater<>>
        queue;
    const auto reach = [&](uint32_t instruction, bool mayFollow, Arrival arrival) {
        if (const uint32_t place = (instruction * 2) + (mayFollow ? 1 : 0);
            arrival.cost < arrivals[place].cost) {
            arrivals[place] = arrival;
            queue.emplace(arrival.cost, place);
        }
    };
    const auto comesNext = [&](uint32_t instruction, bool mayFollow) {
        return !following || m_sets.within(instruction).test(indexOf(*following)) ||
               (mayFollow && m_sets.reachesEnd(instruction));
    };
    for (reach(m_program.start, !following, {.cost = 0}); !queue.empty();) {
        const auto [cost, place] = queue.top();
        const uint32_t number = place / 2;
        const bool mayFollow = place % 2 == 1;
        const Instruction& instruction = m_program.instructions[number];
        const auto fitsByFollow = [&](const Branch& branch) {
            return !following || (branch.isNullable &&
                                  comesNext(m_program.instructions[branch.commits[0]].next, mayFollow));
        };
        if (number == goal &&
            std::ranges::any_of(m_program.branchesOf(m_program.decisionAt(instruction)), fitsByFollow)) {
            std::vector<uint32_t> passed;
            for (uint32_t at = place; at / 2 != m_program.start; at = arrivals[at].from) {
                passed.push_back(arrivals[at].isByCall ? Program::fail : arrivals[at].from / 2);
            }
            std::vector<TokenId> tokens;
            std::for_each(passed.rbegin(), passed.rend(), [&](uint32_t one) { appendConsumed(one, tokens); });
            return tokens;
        }
        queue.pop();
        forEachStep(number, [&, cost = cost, place = place](uint32_t next) {
            reach(next, mayFollow, {cost + costOf(number), place});
        });
        if (instruction.isCall()) {
            reach(m_program.routines[instruction.operand].entry, comesNext(instruction.next, mayFollow),
                  {cost, place, true});
        }
    }
    return std::nullopt;
}

} // namespace pw
