#pragma once

#include "topdown/program_sets.h"

namespace pw {

/// Finds examples: the fewest tokens that bring a program to an instruction.
class ShortestPaths {
public:
    ShortestPaths(const Program& program, const ElementSets& sets);

    /// With `following`, in a place where that token can come after the instruction's routine, if it is not
    /// enough that it comes later inside it. Absent if there is no such place, or only a very distant one.
    std::optional<std::vector<TokenId>> tokensBefore(uint32_t goal, std::optional<TokenId> following) const;

private:
    static constexpr uint32_t far = 200;

    template <class Visit>
    void forEachStep(uint32_t number, const Visit& visit) const;
    /// What passing the instruction consumes at least.
    uint32_t costOf(uint32_t number) const;
    void appendConsumed(uint32_t number, std::vector<TokenId>& tokens) const;

    const Program& m_program;
    const ProgramSets m_sets;
    /// The fewest tokens from each instruction to the end of its routine, and where that way goes on.
    std::vector<uint32_t> m_toEnd;
    std::vector<uint32_t> m_towardsEnd;
};

} // namespace pw
