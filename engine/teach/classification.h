#pragma once

#include "teach/text_table.h"
#include "teach/textbook_view.h"

namespace pw {

/// LL(1), then each LR class before those that hold it.
inline constexpr std::array grammarClasses{Algorithm::Ll, Algorithm::Lr0, Algorithm::Slr, Algorithm::Lalr,
                                           Algorithm::CanonicalLr};

/// A state and token with several actions, before precedence is asked.
struct Clash {
    StateId state;
    SymbolId token;
    /// The first of the items that shift the token.
    std::optional<ItemId> shift;
    std::vector<ProductionId> reductions;
};

/// Whether the rules, as they are written, are in a class. Precedence and ordered choice do not count.
struct ClassVerdict {
    Algorithm algorithm;
    bool holds = false;
    /// As `TextbookView` counts. Absent for LL(1), and where the automaton is too large to be worth building.
    std::optional<uint32_t> stateCount;
    /// Under LR, the cells with several actions. Under LL, the reasons found.
    uint32_t conflictCount = 0;
    /// Whether there are conflicts, and the grammar's declarations settle them all.
    bool isSettledByPrecedence = false;
    /// The first few, for a no. `messageWithNotes` words each. Their spans are in the compilation's sources.
    Diagnostics reasons;
};

/// Answers for one grammar, whichever algorithm it was compiled with. Every call may throw `Cancelled`.
/// The cancellation must outlive it.
class Classifier {
public:
    Classifier(const Compilation& compilation, const Cancellation& cancellation);

    /// Whether the grammar reads without errors and has a sentence. The other functions need that.
    bool isUsable() const { return m_isUsable; }
    const Diagnostics& readingProblems() const { return m_readingProblems; }
    /// One of `grammarClasses`. Throws `Refusal` if even the LR(0) automaton passes the limits.
    ClassVerdict verdict(Algorithm algorithm) const;
    /// Every state stays, with every conflict. Throws `Refusal`.
    LrAnalysis automaton(Algorithm algorithm) const;

private:
    ClassVerdict llVerdict() const;

    const Cancellation& m_cancellation;
    Diagnostics m_readingProblems;
    Grammar m_grammar;
    Analysis m_analysis;
    bool m_isUsable = false;
};

/// A verdict for each of `grammarClasses`; or none, if the grammar is unusable or passes the limits.
std::vector<ClassVerdict> classify(const Compilation& compilation, const Cancellation& cancellation = {});

Clash clashOf(const LrAnalysis& lr, const Conflict& conflict);
/// `state 2 on =: shift for S → L • = R, or reduce by R → L`.
Diagnostic describeClash(const LoweredGrammar& grammar, const Clash& clash);

/// `yes`, `no`, or `no, but precedence settles it`, translated.
std::string answerOf(const ClassVerdict& verdict);
/// Class, answer, states, conflicts and the first reason.
TextTable classificationTextTable(const std::vector<ClassVerdict>& verdicts);

} // namespace pw
