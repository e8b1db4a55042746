/* Cuts a whole input into tokens before it is parsed. */
#ifndef PW_LISTING_H
#define PW_LISTING_H

#include "scanner.h"
#if PW_USES_MATCHER
#include "pattern_rules.h"
#endif

typedef struct pw_lister {
    pw_scanner* scanner;
    pw_tokens* tokens;
    /* The lexer rule of the last match, or PW_NOWHERE. */
    uint32_t rule;
#if PW_USES_MATCHER
    pw_matcher matcher;
#endif
} pw_lister;

PW_HOT pw_winner pw_automaton_winner(const pw_tables* tables, pw_scanner* scanner, uint32_t at) {
    const pw_match match = pw_quick_match(tables, scanner, 0, at);
    const pw_winner winner = {tables->dfa[match.state + PW_DFA_RULE], match};
    return PW_RARELY(tables->dfa[match.state + PW_DFA_RESULT] == PW_NO_MATCH)
               ? pw_careful_winner(scanner, 0, at)
               : winner;
}

#if PW_USES_MATCHER
static inline pw_winner pw_contested_winner(pw_lister* lister, const pw_cell* candidates, uint32_t at) {
    const pw_tables* tables = lister->scanner->tables;
    pw_matcher* matcher = &lister->matcher;
    const uint32_t reached = matcher->reached > at ? matcher->reached : at;
    const bool takes_first = tables->listing[PW_LISTING_EARLIEST] != 0;
    pw_winner winner = {PW_NOWHERE, {0, at, 0}};
    if (takes_first) {
        winner = pw_first_candidate(lister->scanner, matcher, candidates, at);
    }
    if (winner.rule == PW_NOWHERE) {
        winner = pw_automaton_winner(tables, lister->scanner, at);
    } else if (winner.match.end == at) {
        winner.rule = PW_NOWHERE;
        return winner;
    }
    if (!takes_first) {
        winner = pw_longest_candidate(tables, matcher, candidates, at, winner);
    }
    if (winner.rule == PW_NOWHERE && matcher->reached > reached && matcher->reached > winner.match.end) {
        winner.match.end = matcher->reached;
    }
    return winner;
}
#endif

PW_HOT bool pw_list_token(pw_lister* lister, pw_token token) {
    if (PW_RARELY(!pw_push_token(lister->tokens, token))) {
        pw_fail(lister->scanner, PW_OUT_OF_MEMORY, token.begin, token.end);
        return false;
    }
    return token.kind != PW_END_TOKEN;
}

/* A token with no text, or with a capture that has not matched, stands at the start of the match. */
static inline bool pw_list_emissions(pw_lister* lister, const pw_cell* emission, pw_token match) {
    for (; emission[PW_EMISSION_SOURCE] != PW_NO_EMISSION; emission += PW_EMISSION_SIZE) {
        const uint32_t source = emission[PW_EMISSION_SOURCE];
        pw_token token = {emission[PW_EMISSION_TOKEN], match.begin,
                          source == PW_EMITS_MATCH ? match.end : match.begin, match.after};
#if PW_USES_MATCHER
        const uint32_t* capture =
            source >= PW_EMITS_CAPTURE ? lister->matcher.registers + (source - PW_EMITS_CAPTURE) : NULL;
        if (capture && capture[PW_CAPTURE_END] != PW_NOWHERE) {
            token.begin = capture[PW_CAPTURE_BEGIN];
            token.end = capture[PW_CAPTURE_END];
        }
#endif
        if (!pw_list_token(lister, token)) {
            return false;
        }
    }
    return true;
}

/* Returns where the next match begins, or PW_NOWHERE after the end or a failure. */
PW_HOT uint32_t pw_list_winner(const pw_tables* tables, pw_lister* lister, uint32_t at, pw_winner winner) {
    pw_scanner* scanner = lister->scanner;
    const uint32_t result = tables->dfa[winner.match.state + PW_DFA_RESULT];
    pw_token token = {result - PW_PLAIN_TOKEN, at, winner.match.end, winner.match.end};
    lister->rule = winner.rule;
    if (result >= PW_PLAIN_TOKEN) {
        return pw_list_token(lister, token) ? token.after : PW_NOWHERE;
    }
    if (result == PW_PLAIN_SKIP) {
        return token.after;
    }
    token = winner.rule == PW_NOWHERE ? pw_end_or_fail(scanner, 0, at, winner.match.end)
                                      : pw_apply_rule(scanner, winner.rule, 0, at, winner.match);
    if (token.kind == tables->token_count || token.kind == PW_SCAN_FAILED) {
        return token.kind == PW_SCAN_FAILED ? PW_NOWHERE : token.after;
    }
    const uint32_t emissions =
        winner.rule == PW_NOWHERE ? 0 : pw_lexer_rule(tables, winner.rule)[PW_RULE_EMISSIONS];
    const bool goes_on = emissions == 0 ? pw_list_token(lister, token)
                                        : pw_list_emissions(lister, tables->listing + emissions, token);
    return goes_on ? token.after : PW_NOWHERE;
}

PW_HOT uint32_t pw_list_match(const pw_tables* tables, pw_lister* lister, uint32_t at) {
#if PW_USES_MATCHER
    const pw_cell* candidates = lister->matcher.registers && at < lister->matcher.size
                                    ? pw_candidates(tables, lister->scanner, at)
                                    : NULL;
    if (candidates && candidates[PW_CANDIDATE_ENTRY] != 0) {
        const pw_winner winner = pw_contested_winner(lister, candidates, at);
        if (PW_RARELY(lister->matcher.status != PW_OK)) {
            pw_fail(lister->scanner, lister->matcher.status, at, at + 1);
            return PW_NOWHERE;
        }
        return pw_list_winner(tables, lister, at, winner);
    }
#endif
    return pw_list_winner(tables, lister, at, pw_automaton_winner(tables, lister->scanner, at));
}

/* Returns false if there is no memory. The lister must be closed in any case. */
static inline bool pw_open_lister(pw_lister* lister, pw_scanner* scanner, pw_tokens* tokens) {
    memset(lister, 0, sizeof *lister);
    lister->scanner = scanner;
    lister->tokens = tokens;
#if PW_USES_MATCHER
    if (scanner->tables->features & PW_MATCHES_PATTERNS) {
        return pw_open_matcher(&lister->matcher, scanner->tables->pattern_code, scanner->input.text,
                               scanner->input.size);
    }
#endif
    return true;
}

static inline void pw_close_lister(pw_lister* lister) {
#if PW_USES_MATCHER
    pw_close_matcher(&lister->matcher);
#endif
    (void)lister;
}

/* Fills `tokens`, which the caller frees in any case. After a lexical error they stop short of the end. */
PW_COLD void pw_list_tokens(pw_scanner* scanner, pw_tokens* tokens) {
    const pw_tables tables = PW_TABLES_OF(scanner);
    pw_lister lister;
    if (pw_open_lister(&lister, scanner, tokens)) {
        for (uint32_t at = 0; at != PW_NOWHERE;) {
            at = pw_list_match(&tables, &lister, at);
        }
    } else {
        pw_fail(scanner, PW_OUT_OF_MEMORY, 0, 0);
    }
    pw_close_lister(&lister);
}

#endif
