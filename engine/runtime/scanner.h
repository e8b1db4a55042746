/* Gives the parser its tokens. They are pulled by cursor, mode and token set. */
#ifndef PW_SCANNER_H
#define PW_SCANNER_H

#include "dfa.h"
#include "events.h"

static inline pw_token pw_fail_to_match(pw_scanner* scanner, uint32_t begin, uint32_t died_at) {
    const char* text = scanner->input.text;
    const uint32_t size = scanner->input.size;
    for (uint32_t at = pw_character_start(text, begin, size); at <= died_at && at < size;) {
        if (pw_character_length(text, at, size) == 0) {
            return pw_fail(scanner, PW_INVALID_UTF8, at, at + 1);
        }
        at = pw_next_character(text, at, size);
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

/* Does what a lexer rule says about a match. A skip comes back with the number of tokens as its kind. */
PW_COLD pw_token pw_apply_rule(pw_scanner* scanner, uint32_t number, uint32_t token_set, uint32_t begin,
                               pw_match match) {
    const pw_tables* tables = scanner->tables;
    const pw_cell* rule = pw_lexer_rule(tables, number);
    const uint32_t outcome = rule[PW_RULE_OUTCOME];
    const uint32_t end = pw_token_end(&scanner->input, rule, begin, match);
    pw_token token = {rule[PW_RULE_TOKEN], begin, end, end};
    pw_status status = pw_change_modes(scanner, tables->mode_changes + rule[PW_RULE_CHANGES]);
    /* A contextual lexer gives an empty token only as often as the parser asks for it. */
    const bool may_idle =
        outcome != PW_GIVES_TOKEN || (token.kind != PW_END_TOKEN && !(tables->features & PW_IS_CONTEXTUAL));
    if (outcome == PW_REJECTS) {
        scanner->failure.subject = rule[PW_RULE_MESSAGE];
        status = rule[PW_RULE_MESSAGE] != 0 ? PW_REJECTED_WITH_MESSAGE : PW_REJECTED_TEXT;
    } else if (outcome == PW_RUNS_HOST_CODE) {
        status = PW_HOST_CODE;
    } else if (end == begin && may_idle &&
               pw_is_idling(&scanner->idling, begin, scanner->outer_modes.count + 1000)) {
        status = PW_ENDLESS;
    }
    if (status != PW_OK) {
        return pw_fail(scanner, status, begin, end);
    }
    if (outcome == PW_SKIPS_BY_RULE) {
        token = scanner->parse_whitespace(scanner, token);
    }
    if (outcome != PW_GIVES_TOKEN && token.kind != PW_SCAN_FAILED) {
        PW_ON_SCAN(scanner, Skip, number, token_set, begin, token.end);
        token.kind = tables->token_count;
    }
    (void)token_set;
    return token;
}

/* What comes where no rule matches. */
static inline pw_token pw_end_or_fail(pw_scanner* scanner, uint32_t token_set, uint32_t at,
                                      uint32_t died_at) {
    const pw_token end = {PW_END_TOKEN, at, at, at};
    const bool may_end = scanner->tables->modes[scanner->mode + token_set + PW_MODE_MAY_END] != 0;
    return at == scanner->input.size || may_end ? end : pw_fail_to_match(scanner, at, died_at);
}

/* As `pw_apply_rule`, for whatever comes at the cursor. */
PW_COLD pw_token pw_scan_carefully(pw_scanner* scanner, uint32_t token_set, uint32_t at) {
    if (scanner->input.tokens) {
        pw_token listed = scanner->input.tokens[at];
        listed.after = listed.kind == PW_END_TOKEN ? at : at + 1;
        if (listed.kind == PW_SCAN_FAILED) {
            pw_fail(scanner, PW_REJECTED_TEXT, listed.begin, listed.end);
        }
        return listed;
    }
    const pw_winner winner = pw_careful_winner(scanner, token_set, at);
    return winner.rule == PW_NOWHERE ? pw_end_or_fail(scanner, token_set, at, winner.match.end)
                                     : pw_apply_rule(scanner, winner.rule, token_set, at, winner.match);
}

PW_COLD pw_token pw_take_queued(pw_scanner* scanner) {
    const pw_queue rest = {scanner->queue.first + 1, scanner->queue.count - 1};
    pw_set_queue(scanner, rest);
    return scanner->read_ahead.items[rest.first - 1];
}

/* The next token from the cursor `at` on. */
PW_HOT pw_token pw_scan(const pw_tables* tables, pw_scanner* scanner, uint32_t token_set, uint32_t at) {
    for (;;) {
        const uint32_t begin = at;
#if PW_USES_DIRECT_SCANNER
        const size_t limit = pw_limit_of(scanner->input.size);
        if (at < limit && at >= scanner->careful_until && tables->dfa == pw_table_dfa) {
            const unsigned char* text = (const unsigned char*)scanner->input.text;
            const uint32_t entry =
                pw_next_state(tables, pw_start_state(tables, scanner, token_set, at), text[at]);
            const pw_found found = pw_scan_directly(entry, text, (size_t)at + 1, limit);
            const pw_token direct = {found.kind, begin, (uint32_t)found.end, (uint32_t)found.end};
            if (found.kind == PW_FOUND_SKIP) {
                at = direct.end;
                continue;
            }
            if (found.kind != PW_FOUND_NOTHING) {
                return direct;
            }
        }
#endif
        const pw_match match = pw_quick_match(tables, scanner, token_set, at);
        const uint32_t state = match.state;
        at = match.end;
        const uint32_t result = tables->dfa[state + PW_DFA_RESULT];
        pw_token token = {result - PW_PLAIN_TOKEN, begin, at, at};
        if (result == PW_PLAIN_SKIP) {
            PW_ON_SCAN(scanner, Skip, tables->dfa[state + PW_DFA_RULE], token_set, begin, at);
            continue;
        }
        if (result < PW_PLAIN_TOKEN) {
            if (scanner->queue.count > 0) {
                return pw_take_queued(scanner);
            }
            token = result == PW_SEE_RULE
                        ? pw_apply_rule(scanner, tables->dfa[state + PW_DFA_RULE], token_set, begin, match)
                        : pw_scan_carefully(scanner, token_set, begin);
            if (token.kind == tables->token_count) {
                at = token.after;
                continue;
            }
        }
        PW_ON_SCAN(scanner, Token, token.kind, token_set, token.begin, token.end);
        return token;
    }
}

/* The same, for where speed matters less than size. */
PW_COLD pw_token pw_scan_once(pw_scanner* scanner, uint32_t token_set, uint32_t at) {
    return pw_scan(scanner->tables, scanner, token_set, at);
}

/* The token that comes `depth` after the one that the parser holds. Those between must have been read. */
PW_COLD pw_token pw_peek(pw_scanner* scanner, pw_token held, uint32_t depth, uint32_t token_set) {
    pw_tokens* all = &scanner->read_ahead;
    pw_queue queue = scanner->queue;
    if (depth <= queue.count) {
        return all->items[queue.first + depth - 1];
    }
    const uint32_t pinned = scanner->read_ahead_pinned;
    if (!(scanner->tables->features & (PW_BACKTRACKS | PW_FORKS))) {
        /* Nothing comes back to the tokens that have been taken. */
        for (uint32_t i = 0; i < queue.count; ++i) {
            all->items[pinned + i] = all->items[queue.first + i];
        }
        queue.first = pinned;
        scanner->read_ahead_pinned = all->count = pinned + queue.count;
    }
    const pw_queue none = {0, 0};
    pw_set_queue(scanner, none);
    const pw_token token = pw_scan_once(
        scanner, token_set, (queue.count > 0 ? all->items[queue.first + queue.count - 1] : held).after);
    scanner->read_ahead_pinned = pinned;
    /* A parser that backtracks may come back to an older queue, so that is copied and not changed. */
    bool has_memory = true;
    if (queue.first + queue.count != all->count) {
        for (uint32_t i = 0; i < queue.count && has_memory; ++i) {
            has_memory = pw_push_token(all, all->items[queue.first + i]);
        }
        queue.first = all->count - queue.count;
    }
    if (!has_memory || !pw_push_token(all, token)) {
        return pw_fail(scanner, PW_OUT_OF_MEMORY, held.begin, held.end);
    }
    queue.count += token.kind == PW_SCAN_FAILED ? 0 : 1;
    pw_set_queue(scanner, queue);
    return token;
}

/* Looks up the token at `depth` in a row of `cells`. Gives 0, and says why in `failure`, if it is not there.
 */
PW_COLD uint32_t pw_decide_deeper(pw_scanner* scanner, pw_token held, uint32_t depth, uint32_t token_set,
                                  uint32_t row) {
    const pw_token token = pw_peek(scanner, held, depth, token_set);
    if (token.begin == scanner->collect_at) {
        pw_collect_row(scanner, row);
    }
    const pw_tables* tables = scanner->tables;
    const bool may_end = pw_may_end_at_any_token(tables);
    const uint32_t otherwise = may_end ? pw_look_up(tables, row, PW_END_TOKEN, 0) : 0;
    const uint32_t target = token.kind == PW_SCAN_FAILED ? 0 : pw_look_up(tables, row, token.kind, otherwise);
    if (target == 0 && token.kind != PW_SCAN_FAILED) {
        pw_fail_at(scanner, PW_UNEXPECTED_TOKEN, token);
    }
    return target;
}

#endif
