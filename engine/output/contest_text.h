#pragma once

#include "run/token_contest.h"

#include <QString>

// All are translated, as plain text.
namespace pw {

/// The token that a lexer rule gives, or what it does instead.
QString nameOfRule(const ContestJudge& judge, uint32_t rule);

/// What became of a candidate, in a few words.
QString describeFate(const ContestJudge& judge, const Contest& contest, const Candidate& candidate,
                     std::string_view input);

/// Which rule won and why its closest rival did not, in whole sentences.
QString describeContest(const ContestJudge& judge, const Contest& contest, std::string_view input);

/// `read "f": the lexer goes from state 3 to state 7, where a match is complete`.
QString describeCharacter(const CharacterStep& step, std::string_view input);

} // namespace pw
