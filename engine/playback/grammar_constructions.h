#pragma once

#include "base/cancellation.h"
#include "grammar/algorithm.h"
#include "playback/construction.h"

namespace pw {
struct Analysis;
struct Grammar;
struct Run;
class Parser;
} // namespace pw

// Each does its work as one does by hand, apart from the engine's quicker ways, and names and numbers things
// as the Dragon book does. All throw `Unplayable` or `Cancelled`.
namespace pw::play {

/// What they start from. The grammar must have been analysed without a fault that leaves nothing to run.
Analysis textbookAnalysisOf(Grammar grammar);
/// The same for the sets and the LL(1) table, in which useless rules count too.
Analysis writtenAnalysisOf(Grammar grammar);

Construction playNullable(const Analysis& analysis, const Cancellation& cancellation);
Construction playFirst(const Analysis& analysis, const Cancellation& cancellation);
Construction playFollow(const Analysis& analysis, const Cancellation& cancellation);

Construction playLr0States(const Analysis& analysis, const Cancellation& cancellation);
Construction playLr1States(const Analysis& analysis, const Cancellation& cancellation);
/// Spreads LALR's lookaheads over the LR(0) states.
Construction playLookaheads(const Analysis& analysis, const Cancellation& cancellation);
Construction playMerging(const Analysis& analysis, const Cancellation& cancellation);

Construction playLrTable(const Analysis& analysis, Algorithm algorithm, const Cancellation& cancellation);
Construction playLlTable(const Analysis& analysis, const Cancellation& cancellation);

enum class DerivationOrder : uint8_t { Leftmost, Rightmost };

/// Of the concrete tree of a run that gave nodes.
Construction playDerivation(const Parser& parser, const Run& run, DerivationOrder order,
                            const Cancellation& cancellation);

} // namespace pw::play
