#include "run/token_contest.h"

#include "lexer/spelling_lexer.h"
#include "pipeline/compilation.h"
#include "runtime/dfa.h"
#include "runtime/matcher.h"
#include "tables/tables.h"
#include "text/qt_strings.h"

#include <set>

namespace pw {
namespace {

using Fate = Candidate::Fate;
using Policy = LexerSpec::Policy;
using StateKind = Nfa::State::Kind;

/// The states that read, in Perl's order. With `prefers`, a match ends the threads that it is preferred to.
std::vector<uint32_t> closureOf(const Nfa& nfa, const std::vector<uint32_t>& states, bool prefers,
                                bool& accepts) {
    std::vector<uint32_t> closure;
    std::set<uint32_t> seen;
    for (std::vector<uint32_t> work(states.rbegin(), states.rend());
         !work.empty() && !(prefers && accepts);) {
        const uint32_t number = work.back();
        work.pop_back();
        if (!seen.insert(number).second) {
            continue;
        }
        const Nfa::State& state = nfa.state(number);
        accepts |= state.kind == StateKind::Accept;
        if (state.kind == StateKind::Read) {
            closure.push_back(number);
        }
        for (size_t edge = state.edgeCount; state.kind == StateKind::Fork && edge-- > 0;) {
            work.push_back(nfa.edges(state)[edge].target);
        }
    }
    return closure;
}

std::vector<uint32_t> statesAfter(const Nfa& nfa, const std::vector<uint32_t>& states, uint16_t symbol) {
    std::vector<uint32_t> targets;
    for (const uint32_t number : states) {
        for (const ByteEdge& edge : nfa.edges(nfa.state(number))) {
            if (edge.first <= symbol && symbol <= edge.last) {
                targets.push_back(edge.target);
            }
        }
    }
    return targets;
}

std::optional<uint32_t> matchByProgram(const Tables& tables, uint32_t entry, std::string_view input,
                                       uint32_t begin) {
    pw_matcher matcher;
    const bool isOpen = pw_open_matcher(&matcher, tables.view().pattern_code, input.data(),
                                        static_cast<uint32_t>(input.size()));
    const uint32_t end = isOpen ? pw_match_pattern(&matcher, entry, begin) : PW_NOWHERE;
    pw_close_matcher(&matcher);
    return end == PW_NOWHERE || end == begin ? std::nullopt : std::optional(end);
}

bool isInMode(const LexerRule& rule, ModeId mode) {
    return std::ranges::find(rule.modes, mode) != rule.modes.end();
}

} // namespace

ContestJudge::ContestJudge(std::shared_ptr<const Parser> parser, const Cancellation& cancellation)
    : m_parser(std::move(parser)),
      m_spellings(m_parser->compilation().dfa
                      ? std::nullopt
                      : std::optional(spellingLexer(m_parser->compilation().grammar))),
      m_nfa(lexer().patterns, m_never), m_starts(lexer().rules.size()) {
    for (uint32_t number = 0; number < m_starts.size(); ++number) {
        cancellation.throwIfRequested();
        const LexerRule& rule = lexer().rules[number];
        if (rule.pattern && !rule.modes.empty() &&
            !m_parser->compilation().patternProgram.entries.contains(number)) {
            m_starts[number] = m_nfa.addRule(rule, number);
        }
    }
}

const LexerSpec& ContestJudge::lexer() const {
    return m_spellings ? *m_spellings : m_parser->compilation().lexer();
}

Candidate ContestJudge::follow(uint32_t rule, std::string_view input, uint32_t begin, uint32_t limit) const {
    Candidate candidate{.rule = rule, .aliveUntil = begin};
    const std::optional<CharSet>& firstBytes = lexer().rules[rule].firstBytes;
    if (firstBytes &&
        (begin == input.size() || !firstBytes->contains(static_cast<unsigned char>(input[begin])))) {
        return candidate;
    }
    const auto& entries = m_parser->compilation().patternProgram.entries;
    if (const auto entry = entries.find(rule); entry != entries.end()) {
        candidate.matchEnd = matchByProgram(m_parser->tables(), entry->second.offset, input, begin);
        candidate.aliveUntil = candidate.matchEnd.value_or(begin);
    }
    const std::optional<uint32_t> start = m_starts[rule];
    if (!start) {
        return candidate;
    }
    // A lazy pattern has only Perl's match, even where the longest wins.
    const bool prefers =
        lexer().policy != Policy::Longest || lexer().patterns[*lexer().rules[rule].pattern].hasLazyRepeat;
    bool accepts = false;
    std::vector<uint32_t> states = closureOf(m_nfa, {*start}, false, accepts);
    for (uint32_t at = begin; at < limit; ++at) {
        states = statesAfter(m_nfa, states,
                             at < input.size() ? static_cast<unsigned char>(input[at]) : Dfa::endSymbol);
        if (states.empty()) {
            break;
        }
        accepts = false;
        states = closureOf(m_nfa, states, prefers, accepts);
        candidate.aliveUntil = std::min(at + 1, static_cast<uint32_t>(input.size()));
        candidate.matchEnd = accepts ? candidate.aliveUntil : candidate.matchEnd;
        if (accepts && lexer().rules[rule].isNonGreedy) {
            break;
        }
    }
    return candidate;
}

Contest ContestJudge::judge(std::string_view input, ScanSite site, const Cancellation& cancellation) const {
    Contest contest{site, rescan(*m_parser, input, site.begin, site.mode, mostRescannedCharacters)};
    contest.isCutShort = contest.characters.size() == mostRescannedCharacters;
    constexpr uint32_t mostBytes = mostRescannedCharacters * 4;
    const uint32_t limit =
        std::min(site.begin + mostBytes, static_cast<uint32_t>(input.size()) + PW_MOST_ENDS);
    const bool isAtLineStart = site.begin == 0 || input[site.begin - 1] == '\n';
    std::set<std::optional<PatternId>> competing;
    for (uint32_t number = 0; number < m_starts.size(); ++number) {
        cancellation.throwIfRequested();
        const LexerRule& rule = lexer().rules[number];
        Candidate candidate = follow(number, input, site.begin, limit);
        candidate.competes = isInMode(rule, site.mode) && (isAtLineStart || !rule.onlyAtLineStart);
        if (candidate.matchEnd || (candidate.competes && candidate.aliveUntil > site.begin)) {
            contest.candidates.push_back(candidate);
            competing.insert(candidate.competes ? rule.pattern : std::nullopt);
        }
    }
    // A contextual lexer has white space twice: as a token, and as something to skip.
    std::erase_if(contest.candidates, [&](const Candidate& one) {
        return !one.competes && competing.contains(lexer().rules[one.rule].pattern);
    });
    if (!contest.isCutShort) {
        settle(contest, input);
    }
    return contest;
}

void ContestJudge::settle(Contest& contest, std::string_view input) const {
    // Among its own rules, the automaton has the last word.
    std::optional<uint32_t> chosen;
    for (const CharacterStep& step : contest.characters) {
        chosen = step.rule ? step.rule : chosen;
    }
    const Candidate* winner = nullptr;
    for (const Candidate& one : contest.candidates) {
        const bool isFinalist = one.competes && one.matchEnd && (one.rule == chosen || !m_starts[one.rule]);
        if (isFinalist && (winner == nullptr ||
                           (lexer().policy != Policy::FirstPreferred && one.matchEnd > winner->matchEnd))) {
            winner = &one;
        }
    }
    for (Candidate& one : contest.candidates) {
        one.fate = &one == winner ? Fate::Wins : fateOfLoser(one, winner, contest.site.mode);
    }
    const auto rank = [](const Candidate& one) { return std::pair(one.fate, ~one.aliveUntil); };
    std::ranges::stable_sort(contest.candidates, {}, rank);
    addOtherCases(contest, input);
    std::ranges::stable_sort(contest.candidates, {}, rank);
}

Fate ContestJudge::fateOfLoser(const Candidate& loser, const Candidate* winner, ModeId mode) const {
    const LexerRule& rule = lexer().rules[loser.rule];
    if (!loser.matchEnd) {
        return Fate::Dies;
    }
    const bool isLongEnough = winner == nullptr || loser.matchEnd >= winner->matchEnd;
    const bool takesFirst = lexer().policy == Policy::FirstPreferred;
    if (!isLongEnough && !takesFirst) {
        return Fate::Shorter;
    }
    if (!isInMode(rule, mode)) {
        return lexer().isContextual ? Fate::NotExpected : Fate::InOtherMode;
    }
    if (!loser.competes) {
        return Fate::NotAtLineStart;
    }
    if (winner != nullptr && takesFirst) {
        return Fate::ComesLater;
    }
    if (winner == nullptr || loser.matchEnd != winner->matchEnd) {
        return Fate::CutOff;
    }
    const bool isPreferred = std::ranges::any_of(lexer().preferences, [&](const Preference& preference) {
        return preference.winner == lexer().rules[winner->rule].token && preference.loser == rule.token;
    });
    return isPreferred ? Fate::LosesToPreference : Fate::LosesTie;
}

void ContestJudge::addOtherCases(Contest& contest, std::string_view input) const {
    constexpr uint32_t longestKeyword = 64;
    const uint32_t end = contest.winner() != nullptr ? contest.winner()->matchEnd.value_or(0) : 0;
    if (end <= contest.site.begin || end - contest.site.begin > longestKeyword) {
        return;
    }
    const QString text = toQString(input.substr(contest.site.begin, end - contest.site.begin));
    for (uint32_t number = 0; number < m_starts.size(); ++number) {
        const LexerRule& rule = lexer().rules[number];
        const auto known = std::ranges::find(contest.candidates, number, &Candidate::rule);
        if (!m_starts[number] || !isInMode(rule, contest.site.mode) ||
            !lexer().patterns[*rule.pattern].hasFixedBytes() ||
            (known != contest.candidates.end() && known->fate < Fate::Shorter)) {
            continue;
        }
        const auto matches = [&](const QString& form) {
            const std::string bytes = form.toStdString();
            return follow(number, bytes, 0, static_cast<uint32_t>(bytes.size())).matchEnd == bytes.size();
        };
        if (matches(text.toLower()) || matches(text.toUpper())) {
            (known != contest.candidates.end() ? *known
                                               : contest.candidates.emplace_back(Candidate{
                                                     .rule = number, .aliveUntil = contest.site.begin}))
                .fate = Fate::DiffersInCase;
        }
    }
}

} // namespace pw
