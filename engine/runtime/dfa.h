/* Finds the longest match with the lexer's automaton, whatever the rules and the text. */
#ifndef PW_DFA_H
#define PW_DFA_H

#include "scanner_state.h"
#include "utf8.h"

/* A scan that runs far past its last match leaves its states at every so many bytes as dead ends, and a later
   scan that meets one stops. That keeps rules such as `a` and `a*b` linear (Reps, 1998). */
enum { PW_DEAD_END_STRIDE = 32 };
/* A pattern can take the end of the input in a loop. */
enum { PW_MOST_ENDS = 16 };

typedef struct pw_match {
    /* 0 if nothing matched. Then `end` is where scanning died. */
    uint32_t state;
    uint32_t end;
    /* How many times the end of the input was taken as well. */
    uint32_t ends;
} pw_match;

/* The lexer rule that a match is of, or PW_NOWHERE. */
typedef struct pw_winner {
    uint32_t rule;
    pw_match match;
} pw_winner;

PW_HOT uint32_t pw_start_state(const pw_tables* tables, const pw_scanner* scanner, uint32_t token_set,
                               uint32_t at) {
    const pw_cell* mode = tables->modes + scanner->mode + token_set;
    if (mode[PW_MODE_START] != mode[PW_MODE_LINE_START] && (at == 0 || scanner->input.text[at - 1] == '\n')) {
        return mode[PW_MODE_LINE_START];
    }
    return mode[PW_MODE_START];
}

PW_HOT uint32_t pw_next_state(const pw_tables* tables, uint32_t state, uint32_t symbol) {
    return (tables->dfa + PW_DFA_TARGETS + tables->byte_classes[symbol])[state];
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
            (uint32_t*)calloc((scanner->input.size / PW_DEAD_END_STRIDE) + 1, sizeof(uint32_t));
    }
    while (scanner->dead_end_lists && at + 1 < end) {
        state = pw_next_state(scanner->tables, state, (unsigned char)scanner->input.text[at++]);
        uint32_t* list = &scanner->dead_end_lists[at / PW_DEAD_END_STRIDE];
        if (at % PW_DEAD_END_STRIDE == 0 && pw_push_number(&scanner->dead_ends, state) &&
            pw_push_number(&scanner->dead_ends, *list)) {
            *list = scanner->dead_ends.count;
            scanner->dead_ends_until = at < scanner->dead_ends_until ? scanner->dead_ends_until : at + 1;
        }
    }
    pw_set_queue(scanner, scanner->queue);
}

static inline pw_match pw_longest_match(pw_scanner* scanner, uint32_t state, uint32_t at) {
    const pw_tables* tables = scanner->tables;
    const pw_input* input = &scanner->input;
    /* Only in a contextual lexer can a start state have a match. */
    pw_match match = {tables->dfa[state + PW_DFA_RESULT] == PW_NO_MATCH ? 0 : state, at, 0};
    while (at < input->size && (state = pw_next_state(tables, state, (unsigned char)input->text[at])) != 0) {
        ++at;
        if (tables->dfa[state + PW_DFA_RESULT] != PW_NO_MATCH) {
            match.state = state;
            match.end = at;
        } else if (match.state != 0 && pw_is_dead_end(scanner, state, at)) {
            state = 0;
            break;
        }
    }
    for (uint32_t ends = 1; state != 0 && ends <= PW_MOST_ENDS; ++ends) {
        state = pw_next_state(tables, state, PW_END_SYMBOL);
        if (tables->dfa[state + PW_DFA_RESULT] != PW_NO_MATCH) {
            const pw_match longer = {state, at, ends};
            match = longer;
        }
    }
    if (match.state == 0) {
        match.end = at;
    } else if (at - match.end > PW_DEAD_END_STRIDE) {
        pw_note_dead_ends(scanner, match.state, match.end, at);
    }
    return match;
}

/* The state in which the automaton dies, which is the longest match if that state has a result. */
PW_HOT pw_match pw_quick_match(const pw_tables* tables, const pw_scanner* scanner, uint32_t token_set,
                               uint32_t at) {
    const unsigned char* text = (const unsigned char*)scanner->input.text;
    const uint32_t size = scanner->input.size;
    uint32_t state = 0;
    /* Most tokens end just where the automaton dies, so this loop keeps no earlier match. */
    if (at < size && at >= scanner->careful_until) {
        uint32_t next = pw_next_state(tables, pw_start_state(tables, scanner, token_set, at), text[at]);
        while (next != 0) {
            state = next;
            /* While the state stays the same, no load waits for the one before. */
            do {
                next = ++at < size ? pw_next_state(tables, state, text[at]) : (state = 0, PW_NOWHERE);
            } while (next == state);
            if (PW_RARELY(state == 0)) {
                break;
            }
        }
    }
    const pw_match match = {state, at, 0};
    return match;
}

static inline pw_winner pw_careful_winner(pw_scanner* scanner, uint32_t token_set, uint32_t at) {
    const pw_tables* tables = scanner->tables;
    const uint32_t rule_at_end = tables->modes[scanner->mode + token_set + PW_MODE_AT_END];
    pw_winner winner = {PW_NOWHERE,
                        pw_longest_match(scanner, pw_start_state(tables, scanner, token_set, at), at)};
    if (winner.match.state != 0) {
        winner.rule = tables->dfa[winner.match.state + PW_DFA_RULE];
    } else if (at == scanner->input.size && rule_at_end != 0) {
        winner.rule = rule_at_end - 1;
    }
    return winner;
}

/* Where the token of a match ends, once its rule's trailing context is left out. */
PW_HOT uint32_t pw_token_end(const pw_input* input, const pw_cell* rule, uint32_t begin, pw_match match) {
    uint32_t length = rule[PW_RULE_LENGTH];
    switch (rule[PW_RULE_CUT]) {
    case PW_DROP_BYTES:
        return match.end - length;
    case PW_KEEP_BYTES:
        return begin + length;
    case PW_KEEP_CHARACTERS:
        return pw_skip_characters(input->text, begin, match.end, length);
    default:
        for (; length > match.ends; --length) {
            match.end = pw_character_start(input->text, match.end - 1, input->size);
        }
        return match.end;
    }
}

#endif
