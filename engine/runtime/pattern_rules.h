/* Lets the rules that need backtracking compete with those of the automaton. */
#ifndef PW_PATTERN_RULES_H
#define PW_PATTERN_RULES_H

#include "dfa.h"
#include "matcher.h"

/* The rules that may begin with the byte at `at`. */
PW_HOT const pw_cell* pw_candidates(const pw_tables* tables, const pw_scanner* scanner, uint32_t at) {
    const pw_cell* rows = tables->listing + PW_LISTING_MODES + ((size_t)(scanner->mode / PW_MODE_SIZE) * 2);
    const uint32_t row =
        rows[0] != rows[1] && (at == 0 || scanner->input.text[at - 1] == '\n') ? rows[1] : rows[0];
    return tables->listing + tables->listing[row + (unsigned char)scanner->input.text[at]];
}

/* Whether the automaton has a rule before `rule` that matches. It reads no further than such a rule could. */
PW_HOT bool pw_is_forestalled(const pw_scanner* scanner, pw_matcher* matcher, uint32_t rule, uint32_t begin) {
    const pw_tables* tables = scanner->tables;
    const pw_cell* earliest = tables->listing + tables->listing[PW_LISTING_EARLIEST];
    uint32_t state = pw_start_state(tables, scanner, 0, begin);
    uint32_t at = begin;
    do {
        state =
            pw_next_state(tables, state, at < matcher->size ? matcher->text[at] : (uint32_t)PW_END_SYMBOL);
        if (tables->dfa[state + PW_DFA_RESULT] != PW_NO_MATCH && tables->dfa[state + PW_DFA_RULE] < rule) {
            return true;
        }
    } while (++at < matcher->size + PW_MOST_ENDS &&
             earliest[state / tables->listing[PW_LISTING_DFA_ROW]] < rule);
    pw_reach(matcher, at);
    matcher->credit -= at - begin;
    return false;
}

/* The first candidate that matches, unless the automaton has an earlier rule that does. */
PW_HOT pw_winner pw_first_candidate(const pw_scanner* scanner, pw_matcher* matcher, const pw_cell* candidate,
                                    uint32_t at) {
    pw_winner winner = {PW_NOWHERE, {0, at, 0}};
    for (; candidate[PW_CANDIDATE_ENTRY] != 0 && matcher->status == PW_OK; candidate += PW_CANDIDATE_SIZE) {
        if (pw_is_forestalled(scanner, matcher, candidate[PW_CANDIDATE_RULE], at)) {
            break;
        }
        const uint32_t end = pw_match_pattern(matcher, candidate[PW_CANDIDATE_ENTRY], at);
        if (end != PW_NOWHERE) {
            winner.rule = candidate[PW_CANDIDATE_RULE];
            winner.match.end = end;
            break;
        }
    }
    return winner;
}

/* The longest match of the candidates and of `winner`, which is the automaton's. */
PW_HOT pw_winner pw_longest_candidate(const pw_tables* tables, pw_matcher* matcher, const pw_cell* candidate,
                                      uint32_t at, pw_winner winner) {
    uint32_t longest = winner.match.end + winner.match.ends;
    if (winner.rule == PW_NOWHERE) {
        /* The automaton keeps no note of text that it read in vain here. */
        pw_reach(matcher, longest);
        matcher->credit -= longest - at;
        longest = at;
    }
    const pw_cell* best = NULL;
    for (; candidate[PW_CANDIDATE_ENTRY] != 0 && matcher->status == PW_OK; candidate += PW_CANDIDATE_SIZE) {
        const uint32_t end = pw_match_pattern(matcher, candidate[PW_CANDIDATE_ENTRY], at);
        if (end != PW_NOWHERE && end > at &&
            (end > longest || (end == longest && candidate[PW_CANDIDATE_RULE] < winner.rule))) {
            const pw_winner better = {candidate[PW_CANDIDATE_RULE], {0, end, 0}};
            winner = better;
            longest = end;
            best = candidate;
        }
    }
    if (best && best + PW_CANDIDATE_SIZE != candidate &&
        pw_lexer_rule(tables, winner.rule)[PW_RULE_EMISSIONS] != 0) {
        /* Later candidates have overwritten its captures. */
        pw_match_pattern(matcher, best[PW_CANDIDATE_ENTRY], at);
    }
    return winner;
}

#endif
