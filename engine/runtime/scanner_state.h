/* What the scanner keeps between tokens, and how a run fails. */
#ifndef PW_SCANNER_STATE_H
#define PW_SCANNER_STATE_H

#include "failure.h"
#include "memory.h"
#include "tables.h"

#include <string.h>

/* In place of a token. The scanner's `failure` says more. */
#define PW_SCAN_FAILED UINT32_MAX
#define PW_NOWHERE UINT32_MAX

typedef struct pw_input {
    const char* text;
    uint32_t size;
    /* If there are tokens, they are taken as they are, and the lexer does not run. The last is the end. */
    const pw_token* tokens;
    /* If present, and GLR finds a stretch ambiguous, it gets a tree for each of its first readings. */
    pw_nodes* readings;
} pw_input;

/* Some tokens in a row, of those that were read ahead. */
typedef struct pw_queue {
    uint32_t first;
    uint32_t count;
} pw_queue;

/* Counts the turns in a row that consume nothing, as a grammar can take an empty match in a loop. */
typedef struct pw_idling {
    /* One more than the cursor, or 0. */
    uint32_t at;
    uint32_t turns_left;
} pw_idling;

/* Whether there have been more turns at this cursor than were allowed at the first. */
PW_COLD bool pw_is_idling(pw_idling* idling, uint32_t cursor, uint32_t allowance) {
    if (idling->at != cursor + 1) {
        idling->at = cursor + 1;
        idling->turns_left = allowance;
    }
    return idling->turns_left-- == 0;
}

enum { PW_NOT_EXPECTED, PW_EXPECTED, PW_REFUSED };

typedef struct pw_scanner {
    const pw_tables* tables;
    pw_input input;
    /* From this cursor on, the quick way of scanning will do. */
    uint32_t careful_until;
    uint32_t mode;
    pw_numbers outer_modes;

    /* For each stride, the end of the last pair in its list. A pair is a state and the end of the one before.
     */
    uint32_t* dead_end_lists;
    pw_numbers dead_ends;
    uint32_t dead_ends_until;
    /* Matches that consumed nothing, at one place. */
    pw_idling idling;

    pw_tokens read_ahead;
    /* So many of them are an outer parser's, while that of whitespace runs. */
    uint32_t read_ahead_pinned;
    /* Those after the token that the parser holds. */
    pw_queue queue;

    /* On a second run after an error: its offset, and for each token whether it was looked for there. */
    uint32_t collect_at;
    unsigned char* collected;

    /* Parses one stretch of whitespace that begins with the token, and gives all of it as one. */
    pw_token (*parse_whitespace)(struct pw_scanner* scanner, pw_token first);
    pw_failure failure;
    void* watcher;
} pw_scanner;

PW_HOT void pw_set_queue(pw_scanner* scanner, pw_queue queue) {
    scanner->queue = queue;
    scanner->careful_until = queue.count > 0 || scanner->input.tokens ? PW_NOWHERE : scanner->dead_ends_until;
}

static inline pw_scanner pw_open_scanner(const pw_tables* tables, pw_input input, void* watcher) {
    pw_scanner scanner;
    memset(&scanner, 0, sizeof scanner);
    scanner.tables = tables;
    scanner.input = input;
    scanner.collect_at = PW_NOWHERE;
    scanner.watcher = watcher;
    pw_set_queue(&scanner, scanner.queue);
    return scanner;
}

static inline void pw_close_scanner(pw_scanner* scanner) {
    free(scanner->outer_modes.items);
    free(scanner->dead_end_lists);
    free(scanner->dead_ends.items);
    free(scanner->read_ahead.items);
}

PW_COLD pw_token pw_fail(pw_scanner* scanner, pw_status status, uint32_t begin, uint32_t end) {
    const pw_token token = {PW_SCAN_FAILED, begin, end, end};
    scanner->failure.status = status;
    scanner->failure.begin = begin;
    scanner->failure.end = end;
    return token;
}

static inline void pw_fail_at(pw_scanner* scanner, pw_status status, pw_token token) {
    pw_fail(scanner, status, token.begin, token.end);
    scanner->failure.subject = token.kind;
}

static inline bool pw_is_bad_text(pw_status status) {
    return status == PW_NO_TOKEN || (status >= PW_INVALID_UTF8 && status <= PW_REJECTED_WITH_MESSAGE);
}

static inline bool pw_wants_expected(const pw_failure* failure) {
    return failure->status == PW_UNEXPECTED_TOKEN || failure->status == PW_NO_TOKEN;
}

static inline void pw_expect(const pw_tables* tables, pw_failure* failure, uint32_t token) {
    /* Lookahead that is merged over a rule's uses can ask for the very token that then does not fit. */
    const bool was_found = failure->status == PW_UNEXPECTED_TOKEN && token == failure->subject;
    if (!was_found && !(tables->symbol_flags[token] & PW_IS_HIDDEN) &&
        !pw_push_number(&failure->expected, token)) {
        failure->status = PW_OUT_OF_MEMORY;
    }
}

/* Notes the tokens that a row of `cells` knows. Those that it sends to 0 are refused. */
PW_COLD void pw_collect_row(pw_scanner* scanner, uint32_t row) {
    for (uint32_t token = 0; token < scanner->tables->token_count; ++token) {
        const uint32_t target = pw_look_up(scanner->tables, row, token, PW_NOWHERE);
        if (target != PW_NOWHERE && scanner->collected[token] == PW_NOT_EXPECTED) {
            scanner->collected[token] = target == 0 ? PW_REFUSED : PW_EXPECTED;
        }
    }
}

#endif
