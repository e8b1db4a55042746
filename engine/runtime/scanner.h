/* Cuts text into tokens: the longest match wins. */
#ifndef PW_SCANNER_H
#define PW_SCANNER_H

#include "events.h"
#include "failure.h"
#include "memory.h"
#include "tables.h"
#include "utf8.h"

#include <string.h>

/* In place of a token. The scanner's `failure` says more. */
#define PW_SCAN_FAILED UINT32_MAX

typedef struct pw_token {
    uint32_t kind;
    uint32_t begin;
    uint32_t end;
} pw_token;

/* A scan that runs far past its last match leaves its states at every so many bytes as dead ends, and a later
   scan that meets one stops. That keeps rules such as `a` and `a*b` linear (Reps, 1998). */
enum { PW_DEAD_END_STRIDE = 32 };

typedef struct pw_scanner {
    const pw_tables* tables;
    const unsigned char* text;
    uint32_t size;
    /* The offset of its row. */
    uint32_t mode;
    pw_numbers outer_modes;
    /* For each stride, the end of the last pair in its list. A pair is a state and the end of the one before.
     */
    uint32_t* dead_end_lists;
    pw_numbers dead_ends;
    uint32_t dead_ends_until;
    /* Modes changed since the last byte was consumed. Each mode gets one turn, so that no cycle hangs. */
    uint32_t idle_at;
    uint32_t idle_turns;
    pw_failure failure;
    void* watcher;
} pw_scanner;

static inline pw_scanner pw_open_scanner(const pw_tables* tables, const char* text, uint32_t size,
                                         void* watcher) {
    pw_scanner scanner;
    memset(&scanner, 0, sizeof scanner);
    scanner.tables = tables;
    scanner.text = (const unsigned char*)text;
    scanner.size = size;
    scanner.watcher = watcher;
    return scanner;
}

static inline void pw_close_scanner(pw_scanner* scanner) {
    free(scanner->outer_modes.items);
    free(scanner->dead_end_lists);
    free(scanner->dead_ends.items);
}

PW_COLD pw_token pw_fail(pw_scanner* scanner, pw_status status, uint32_t begin, uint32_t end) {
    const pw_token token = {PW_SCAN_FAILED, begin, end};
    scanner->failure.status = status;
    scanner->failure.begin = begin;
    scanner->failure.end = end;
    return token;
}

PW_HOT uint32_t pw_start_state(const pw_tables* tables, const pw_scanner* scanner, uint32_t at) {
    const pw_cell* mode = tables->modes + scanner->mode;
    if (mode[PW_MODE_START] != mode[PW_MODE_LINE_START] && (at == 0 || scanner->text[at - 1] == '\n')) {
        return mode[PW_MODE_LINE_START];
    }
    return mode[PW_MODE_START];
}

PW_HOT uint32_t pw_next_state(const pw_tables* tables, uint32_t state, unsigned char byte) {
    return (tables->dfa + PW_DFA_TARGETS + tables->byte_classes[byte])[state];
}

static inline bool pw_is_dead_end(const pw_scanner* scanner, uint32_t state, uint32_t at) {
    if (at >= scanner->dead_ends_until || at % PW_DEAD_END_STRIDE != 0) {
        return false;
    }
    uint32_t pair = scanner->dead_end_lists[at / PW_DEAD_END_STRIDE];
    while (pair != 0 && scanner->dead_ends.items[pair - 2] != state) {
        pair = scanner->dead_ends.items[pair - 1];
    }
    return pair != 0;
}

/* Nothing is matched on the way from `state` at `at` to `end`. Without memory, scanning is only slower. */
static inline void pw_note_dead_ends(pw_scanner* scanner, uint32_t state, uint32_t at, uint32_t end) {
    if (!scanner->dead_end_lists) {
        scanner->dead_end_lists =
            (uint32_t*)calloc((scanner->size / PW_DEAD_END_STRIDE) + 1, sizeof(uint32_t));
    }
    while (scanner->dead_end_lists && at + 1 < end) {
        state = pw_next_state(scanner->tables, state, scanner->text[at++]);
        uint32_t* list = &scanner->dead_end_lists[at / PW_DEAD_END_STRIDE];
        if (at % PW_DEAD_END_STRIDE == 0 && pw_push_number(&scanner->dead_ends, state) &&
            pw_push_number(&scanner->dead_ends, *list)) {
            *list = scanner->dead_ends.count;
            scanner->dead_ends_until = at < scanner->dead_ends_until ? scanner->dead_ends_until : at + 1;
        }
    }
}

/* The longest match at `begin`, with its DFA state as `kind`. If there is none, `end` is where scanning died.
 */
static inline pw_token pw_longest_match(pw_scanner* scanner, uint32_t state, uint32_t begin) {
    const pw_tables* tables = scanner->tables;
    pw_token match = {0, begin, begin};
    uint32_t at = begin;
    while (at < scanner->size && (state = pw_next_state(tables, state, scanner->text[at])) != 0) {
        ++at;
        if (tables->dfa[state + PW_DFA_RESULT] != PW_NO_MATCH) {
            match.kind = state;
            match.end = at;
        } else if (match.kind != 0 && pw_is_dead_end(scanner, state, at)) {
            break;
        }
    }
    if (match.kind == 0) {
        match.end = at;
    } else if (at - match.end > PW_DEAD_END_STRIDE) {
        pw_note_dead_ends(scanner, match.kind, match.end, at);
    }
    return match;
}

static inline pw_token pw_fail_to_match(pw_scanner* scanner, uint32_t begin, uint32_t died_at) {
    const char* text = (const char*)scanner->text;
    for (uint32_t at = pw_character_start(text, begin, scanner->size); at <= died_at && at < scanner->size;) {
        if (pw_character_length(text, at, scanner->size) == 0) {
            return pw_fail(scanner, PW_INVALID_UTF8, at, at + 1);
        }
        at = pw_next_character(text, at, scanner->size);
    }
    return pw_fail(scanner, PW_NO_TOKEN, begin, died_at > begin ? died_at : begin + 1);
}

static inline pw_status pw_change_modes(pw_scanner* scanner, const pw_cell* change) {
    for (; change[0] != PW_MODES_DONE; change += 2) {
        pw_numbers* outer = &scanner->outer_modes;
        if (change[0] == PW_POP_MODE && outer->count == 0) {
            return PW_NO_MODE_TO_POP;
        }
        if (change[0] == PW_PUSH_MODE && !pw_push_number(outer, scanner->mode)) {
            return PW_OUT_OF_MEMORY;
        }
        scanner->mode = change[0] == PW_POP_MODE ? outer->items[--outer->count] : change[1];
    }
    return PW_OK;
}

/* Whether the lexer has gone round without consuming anything for longer than leaving its modes can take. */
static inline bool pw_is_idling(pw_scanner* scanner, uint32_t at) {
    if (scanner->idle_at != at + 1) {
        scanner->idle_at = at + 1;
        scanner->idle_turns = scanner->outer_modes.count + 1000;
    }
    return scanner->idle_turns-- == 0;
}

/* Does all that `pw_scan` leaves out, for one match. A skip comes back with the number of tokens as its kind.
 */
PW_COLD pw_token pw_scan_carefully(pw_scanner* scanner, uint32_t begin) {
    const pw_tables* tables = scanner->tables;
    pw_token token = {PW_END_TOKEN, begin, begin};
    uint32_t number = tables->modes[scanner->mode + PW_MODE_AT_END];
    if (begin < scanner->size) {
        token = pw_longest_match(scanner, pw_start_state(tables, scanner, begin), begin);
        if (token.kind == 0) {
            return pw_fail_to_match(scanner, begin, token.end);
        }
        number = tables->dfa[token.kind + PW_DFA_RULE];
    } else if (number-- == 0) {
        return token;
    }
    const pw_cell* rule = tables->lexer_rules + ((size_t)number * PW_RULE_SIZE);
    token.end = rule[PW_RULE_HEAD] != 0 ? begin + rule[PW_RULE_HEAD] - 1 : token.end - rule[PW_RULE_TAIL];
    pw_status status = pw_change_modes(scanner, tables->mode_changes + rule[PW_RULE_CHANGES]);
    if (rule[PW_RULE_OUTCOME] >= PW_REJECTS) {
        status = rule[PW_RULE_OUTCOME] == PW_REJECTS ? PW_REJECTED_TEXT : PW_HOST_CODE;
    } else if (token.end == begin && pw_is_idling(scanner, begin)) {
        status = PW_ENDLESS;
    }
    if (status != PW_OK) {
        return pw_fail(scanner, status, begin, token.end);
    }
    token.kind = rule[PW_RULE_TOKEN];
    if (rule[PW_RULE_OUTCOME] == PW_SKIPS) {
        PW_ON_SKIP(scanner->watcher, number, begin, token.end);
        token.kind = tables->token_count;
    }
    return token;
}

/* The next token from `at` on. */
PW_HOT pw_token pw_scan(const pw_tables* tables, pw_scanner* scanner, uint32_t at) {
    const unsigned char* text = scanner->text;
    const uint32_t size = scanner->size;
    for (;;) {
        pw_token token = {0, at, at};
        uint32_t state = 0;
        /* Most tokens end just where the automaton dies, so this loop keeps no earlier match. */
        if (at < size && at >= scanner->dead_ends_until) {
            uint32_t next = pw_next_state(tables, pw_start_state(tables, scanner, at), text[at]);
            while (next != 0) {
                state = next;
                /* While the state stays the same, no load waits for the one before. */
                do {
                    next = ++at < size ? pw_next_state(tables, state, text[at]) : 0;
                } while (next == state);
            }
        }
        const uint32_t result = tables->dfa[state + PW_DFA_RESULT];
        if (result >= PW_PLAIN_TOKEN) {
            token.kind = result - PW_PLAIN_TOKEN;
            token.end = at;
        } else if (result == PW_PLAIN_SKIP) {
            PW_ON_SKIP(scanner->watcher, tables->dfa[state + PW_DFA_RULE], token.begin, at);
            continue;
        } else {
            token = pw_scan_carefully(scanner, token.begin);
            if (token.kind == PW_SCAN_FAILED) {
                return token;
            }
            if (token.kind == tables->token_count) {
                at = token.end;
                continue;
            }
        }
        PW_ON_TOKEN(scanner->watcher, token.kind, token.begin, token.end);
        return token;
    }
}

#endif
