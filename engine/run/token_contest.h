#pragma once

#include "lexer/nfa.h"
#include "run/rescan.h"
#include "run/scan_sites.h"

namespace pw {

/// A lexer rule that could take at least the first character at a site.
struct Candidate {
    /// The more telling ones come first.
    enum class Fate : uint8_t {
        Wins,
        /// Its match is as long as the winner's.
        LosesTie,
        LosesToPreference,
        /// In a lexer that takes the first rule that matches.
        ComesLater,
        /// It matches, but the parser cannot take its token here.
        NotExpected,
        InOtherMode,
        NotAtLineStart,
        /// It would match the winner's text, were that in another case.
        DiffersInCase,
        /// It matches, but the winner stops the scan at its own first match, or rules it out in another way.
        CutOff,
        Shorter,
        /// It has no complete match.
        Dies,
    };

    uint32_t rule;
    Fate fate = Fate::Dies;
    /// How far it could follow the text.
    uint32_t aliveUntil = 0;
    /// With trailing context.
    std::optional<uint32_t> matchEnd;
    /// Whether it took part.
    bool competes = true;
};

/// What happened at one site.
struct Contest {
    ScanSite site;
    std::vector<CharacterStep> characters;
    /// Sorted by fate, so a winner is first.
    std::vector<Candidate> candidates;
    /// Whether the match runs on past `mostRescannedCharacters`. Then no fate is known.
    bool isCutShort = false;

    const Candidate* winner() const {
        return !candidates.empty() && candidates[0].fate == Candidate::Fate::Wins ? candidates.data()
                                                                                  : nullptr;
    }
};

/// Runs each rule of a parser's lexer by itself, since the automaton no longer knows its losers.
class ContestJudge {
public:
    /// Throws `Cancelled`.
    ContestJudge(std::shared_ptr<const Parser> parser, const Cancellation& cancellation);

    const Parser& parser() const { return *m_parser; }
    /// What candidates' rules index.
    const LexerSpec& lexer() const;
    /// Throws `Cancelled`.
    Contest judge(std::string_view input, ScanSite site, const Cancellation& cancellation) const;

private:
    Candidate follow(uint32_t rule, std::string_view input, uint32_t begin, uint32_t limit) const;
    void settle(Contest& contest, std::string_view input) const;
    Candidate::Fate fateOfLoser(const Candidate& loser, const Candidate* winner, ModeId mode) const;
    void addOtherCases(Contest& contest, std::string_view input) const;

    std::shared_ptr<const Parser> m_parser;
    std::optional<LexerSpec> m_spellings;
    /// The automaton keeps a reference to its cancellation, which a job's would not outlive.
    Cancellation m_never;
    Nfa m_nfa;
    /// For each rule. Absent if it is not in the automaton.
    std::vector<std::optional<uint32_t>> m_starts;
};

} // namespace pw
