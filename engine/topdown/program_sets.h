#pragma once

#include "lookahead/stacks.h"
#include "topdown/element_sets.h"
#include "topdown/program.h"

#include <unordered_map>

namespace pw {

/// The tokens that can come next at each instruction of a program that has been laid out.
/// What follows a rule is merged over all its uses, as in strong LL(k).
class ProgramSets : public LookaheadSource {
public:
    /// With `requiredFitsAll`, any token can begin a required token, since none leads past it.
    ProgramSets(const Program& program, const ElementSets& sets, bool requiredFitsAll);

    Bits at(uint32_t instruction) const { return m_next[instruction]; }
    /// Those that can come next before its routine ends.
    Bits within(uint32_t instruction) const { return m_first[instruction]; }
    /// Whether its routine can end from there without taking a token.
    bool reachesEnd(uint32_t instruction) const { return m_reachesEnd[instruction]; }
    uint32_t positionAt(uint32_t instruction);

    void addNext(uint32_t position, BitMatrix& sets, size_t row) override;
    uint32_t advance(uint32_t position, TokenId token) override;

private:
    template <class Visit>
    void forEachSuccessor(const Instruction& instruction, const Visit& visit) const;
    void computeFirst(bool requiredFitsAll);
    void computeNext();
    /// The same place, without the instructions on top that do nothing more than lead on.
    uint32_t settled(uint32_t stack);
    void follow(uint32_t stack, TokenId token);

    const Program& m_program;
    const ElementSets& m_sets;

    std::vector<bool> m_reachesEnd;
    BitMatrix m_first;
    /// A row for each instruction, then FOLLOW of each routine.
    BitMatrix m_next;
    /// For each routine, where its callers go on.
    std::vector<std::vector<uint32_t>> m_returns;

    /// An instruction on top of those to return to. A position is a sorted set of these.
    Stacks m_stacks;
    Interner<uint32_t> m_positions;
    std::unordered_map<uint64_t, uint32_t> m_advanced;
    VisitedSet m_visited;
    std::vector<uint32_t> m_work;
    std::vector<uint32_t> m_reached;
};

} // namespace pw
