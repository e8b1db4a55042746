#include "topdown/program_sets.h"

#include "base/digraph.h"

namespace pw {
namespace {

using enum Instruction::Operation;

bool ends(const Instruction& instruction) {
    return instruction.operation == End || instruction.operation == Accept;
}

} // namespace

ProgramSets::ProgramSets(const Program& program, const ElementSets& sets, bool requiredFitsAll)
    : m_program(program), m_sets(sets), m_returns(program.routines.size()) {
    computeFirst(requiredFitsAll);
    computeNext();
}

/// Where the routine can be next without having taken a token.
template <class Visit>
void ProgramSets::forEachSuccessor(const Instruction& instruction, const Visit& visit) const {
    if (instruction.operation == Decide) {
        for (const Branch& branch : m_program.branchesOf(m_program.decisionAt(instruction))) {
            visit(branch.entry);
        }
    } else if (instruction.isCall()) {
        if (m_sets.sets.nullable[m_sets.lowered.symbolOfRule[m_program.routines[instruction.operand].rule]]) {
            visit(instruction.next);
        }
    } else if (!instruction.takesToken() && !instruction.returns() && !ends(instruction) &&
               instruction.operation != Fail) {
        visit(instruction.next);
    }
}

void ProgramSets::computeFirst(bool requiredFitsAll) {
    const auto count = static_cast<uint32_t>(m_program.instructions.size());
    m_first = BitMatrix(count, m_sets.lowered.tokenCount);
    std::vector<Arc> includes;
    std::vector<Arc> backwards;
    std::vector<uint32_t> exits;
    for (uint32_t number = 0; number < count; ++number) {
        const Instruction& instruction = m_program.instructions[number];
        forEachSuccessor(instruction, [&](uint32_t next) {
            includes.push_back({number, next});
            backwards.push_back({next, number});
        });
        if (instruction.isCall()) {
            includes.push_back({number, m_program.routines[instruction.operand].entry});
            m_returns[instruction.operand].push_back(instruction.next);
        } else if (instruction.returns()) {
            exits.push_back(number);
        } else if (instruction.takesToken() || ends(instruction)) {
            m_first.set(number, ends(instruction) ? indexOf(endOfInput) : instruction.operand);
        }
        if (instruction.followsGap) {
            m_first.set(number, m_sets.lowered.gapBit());
        }
        for (uint32_t token = 0;
             requiredFitsAll && instruction.operation == Require && token < m_sets.lowered.tokenCount;
             ++token) {
            m_first.set(number, token);
        }
    }
    includeSuccessors(m_first, Digraph(count, includes));
    m_reachesEnd = Digraph(count, backwards).reachableFrom(std::move(exits));
}

void ProgramSets::computeNext() {
    const auto count = static_cast<uint32_t>(m_program.instructions.size());
    m_next = m_first;
    m_next.resize(count + m_returns.size());
    std::vector<Arc> includes;
    for (uint32_t number = 0; number < count; ++number) {
        if (m_reachesEnd[number]) {
            includes.push_back({number, count + m_program.instructions[number].routine});
        }
    }
    for (uint32_t routine = 0; routine < m_returns.size(); ++routine) {
        for (const uint32_t next : m_returns[routine]) {
            includes.push_back({count + routine, next});
        }
    }
    includeSuccessors(m_next, Digraph(m_next.rowCount(), includes));
}

uint32_t ProgramSets::positionAt(uint32_t instruction) {
    return m_positions.intern(std::array{m_stacks.push(Stacks::empty, instruction)});
}

void ProgramSets::addNext(uint32_t position, BitMatrix& sets, size_t row) {
    for (uint32_t stack : m_positions[position]) {
        for (; m_stacks.height(stack) > 1 && m_reachesEnd[m_stacks.top(stack)]; stack = m_stacks.pop(stack)) {
            sets.unite(row, m_first[m_stacks.top(stack)]);
        }
        sets.unite(row, m_next[m_stacks.top(stack)]);
    }
}

uint32_t ProgramSets::settled(uint32_t stack) {
    uint32_t at = m_stacks.top(stack);
    stack = m_stacks.pop(stack);
    for (;;) {
        const Instruction& instruction = m_program.instructions[at];
        if (instruction.returns() && stack != Stacks::empty) {
            at = m_stacks.top(stack);
            stack = m_stacks.pop(stack);
        } else if (instruction.operation > Call && instruction.operation != Accept &&
                   !instruction.returns()) {
            at = instruction.next;
        } else {
            return m_stacks.push(stack, at);
        }
    }
}

void ProgramSets::follow(uint32_t stack, TokenId token) {
    const uint32_t below = m_stacks.pop(stack);
    const Instruction& instruction = m_program.instructions[m_stacks.top(stack)];
    const auto goOn = [&](uint32_t base, uint32_t next) {
        if (m_next[next].test(indexOf(token))) {
            m_work.push_back(m_stacks.push(base, next));
        }
    };
    if (instruction.takesToken() && instruction.operand == indexOf(token)) {
        m_reached.push_back(settled(m_stacks.push(below, instruction.next)));
    } else if (instruction.isCall() &&
               m_first[m_program.routines[instruction.operand].entry].test(indexOf(token))) {
        goOn(m_stacks.push(below, instruction.next), m_program.routines[instruction.operand].entry);
    } else if (instruction.returns() && below != Stacks::empty) {
        m_work.push_back(below);
    } else if (instruction.returns()) {
        for (const uint32_t next : m_returns[instruction.routine]) {
            goOn(Stacks::empty, next);
        }
    }
    forEachSuccessor(instruction, [&](uint32_t next) { goOn(below, next); });
}

uint32_t ProgramSets::advance(uint32_t position, TokenId token) {
    const auto [known, isNew] = m_advanced.try_emplace(uint64_t{position} << 32 | indexOf(token));
    if (!isNew) {
        return known->second;
    }
    m_visited.clear();
    m_reached.clear();
    for (m_work.assign(m_positions[position].begin(), m_positions[position].end()); !m_work.empty();) {
        const uint32_t stack = m_work.back();
        m_work.pop_back();
        if (m_visited.insert(stack)) {
            follow(stack, token);
        }
    }
    std::ranges::sort(m_reached);
    m_reached.erase(std::unique(m_reached.begin(), m_reached.end()), m_reached.end());
    return known->second = m_positions.intern(m_reached);
}

} // namespace pw
