#pragma once

#include "run/stack_sets.h"
#include "run/token_source.h"

namespace pw {

/// A parser that can go on from any place that it has been.
class TrialParser {
public:
    struct Place {
        StackSets::Handle stacks = StackSets::start;
        uint32_t cursor = 0;
    };
    struct Read {
        pw_token token;
        uint32_t tokenSet = 0;
    };

    TrialParser(const LrAnalysis& analysis, const pw_tables& packed, pw_input input);

    /// Where stacks ask a contextual lexer for different tokens, the longest that one of them takes.
    Read read(Place place);

    const LrAnalysis& lr;
    const pw_tables& tables;
    StackSets stacks;

private:
    TokenSource m_source;
};

struct RepairMove {
    enum class Kind : uint8_t { Shift, Insert, Delete };

    Kind kind = Kind::Shift;
    TrialParser::Read read{};
};

/// The fewest insertions and deletions after which the parser gets on, with the shifts between them. Empty
/// if none was found within the work.
std::vector<RepairMove> cheapestRepair(TrialParser& parser, TrialParser::Place place, uint64_t work);

/// Insertions that finish an input that is cut off at `end`. Empty if precedence rules them out, or they are
/// unreasonably many.
std::vector<RepairMove> completionOf(TrialParser& parser, TrialParser::Place place, TrialParser::Read end);

} // namespace pw
