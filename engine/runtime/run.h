/* One run of a grammar over an input, with whichever machine it has. */
#ifndef PW_RUN_H
#define PW_RUN_H

#include "scanner.h"
#if PW_USES_LISTING
#include "listing.h"
#endif
#if PW_USES_LR
#include "lr_driver.h"
#endif
#if PW_USES_TOP_DOWN
#include "top_down.h"
#endif

/* Returns how many tokens an LR parser shifted. */
static inline uint32_t pw_drive(pw_scanner* scanner, pw_nodes* nodes) {
#if PW_USES_LR
    if (scanner->tables->state_count > 0) {
        return pw_lr_parse(scanner, nodes);
    }
#endif
#if PW_USES_TOP_DOWN
    const pw_token none = {scanner->tables->token_count, 0, 0, 0};
    pw_top_down_parse(scanner, scanner->tables->start, none, nodes);
#endif
    return 0;
}

static inline bool pw_list_expected(const pw_tables* tables, const unsigned char* collected,
                                    pw_failure* failure) {
    /* The end of the input is listed last. */
    for (uint32_t i = 1; i <= tables->token_count; ++i) {
        const uint32_t token = i % tables->token_count;
        if (collected[token] == PW_EXPECTED && !(tables->symbol_flags[token] & PW_IS_HIDDEN) &&
            !pw_push_number(&failure->expected, token)) {
            return false;
        }
    }
    return true;
}

/* A run that succeeds should not pay for this, so it goes over the input again. */
PW_COLD void pw_find_expected(const pw_tables* tables, pw_input input, uint32_t shift_count,
                              pw_failure* failure) {
    unsigned char* collected = (unsigned char*)calloc(tables->token_count, 1);
    bool has_memory = collected != NULL;
    for (int pass = 0; pass < 2 && has_memory && failure->expected.count == 0; ++pass) {
        pw_scanner scanner = pw_open_scanner(tables, input, NULL);
        scanner.collect_at = failure->begin;
        scanner.collected = collected;
        if (pass == 0 &&
            (tables->start != 0 || tables->whitespace_start != 0 || tables->first_peek != PW_NOWHERE)) {
            pw_drive(&scanner, NULL);
        }
#if PW_USES_LR
        if (pass == 1 && tables->state_count > 0) {
            pw_lr_collect(&scanner, shift_count);
        }
#endif
        has_memory =
            scanner.failure.status != PW_OUT_OF_MEMORY && pw_list_expected(tables, collected, failure);
        pw_close_scanner(&scanner);
    }
    if (failure->expected.count == 0) {
        failure->status = has_memory ? PW_DEAD_END : PW_OUT_OF_MEMORY;
    }
    free(collected);
    (void)shift_count;
}

/* The first lexical error, if there is one. */
PW_COLD pw_failure pw_check_tokens(const pw_tables* tables, pw_input input) {
    pw_scanner scanner = pw_open_scanner(tables, input, NULL);
    pw_token token = {0, 0, 0, 0};
    do {
        token = pw_scan_once(&scanner, 0, token.after);
    } while (token.kind != PW_END_TOKEN && token.kind != PW_SCAN_FAILED);
    pw_close_scanner(&scanner);
    return scanner.failure;
}

/* Where the first thing is that a parser left unread, blanks and skipped text aside. */
static inline uint32_t pw_first_unread(pw_scanner* scanner) {
    const pw_input* input = &scanner->input;
    uint32_t at = scanner->failure.begin;
    if (scanner->tables->state_count == 0 &&
        (input->tokens || !(scanner->tables->features & PW_IS_CONTEXTUAL))) {
        const pw_queue none = {0, 0};
        pw_set_queue(scanner, none);
        scanner->watcher = NULL;
        const pw_token token = pw_scan_once(scanner, 0, at);
        return token.kind == PW_END_TOKEN ? input->size : token.begin;
    }
    while (at < input->size &&
           (input->text[at] == ' ' || (input->text[at] >= '\t' && input->text[at] <= '\r'))) {
        ++at;
    }
    return at;
}

static inline pw_failure pw_run_on_tokens(const pw_tables* tables, pw_input input, pw_nodes* nodes,
                                          void* watcher) {
    pw_scanner scanner = pw_open_scanner(tables, input, watcher);
    const uint32_t shift_count = pw_drive(&scanner, nodes);
    pw_failure failure = scanner.failure;
    if (failure.status == PW_OK) {
        const bool may_stop = (tables->features & PW_ACCEPTS_PREFIX) != 0;
        failure.begin = may_stop ? pw_first_unread(&scanner) : input.size;
        failure.end = may_stop ? failure.end : input.size;
    }
    pw_close_scanner(&scanner);
    if ((tables->features & PW_LEXES_WHOLE_INPUT) && !input.tokens &&
        (failure.status != PW_OK || failure.begin < input.size)) {
        const pw_failure lexical = pw_check_tokens(tables, input);
        if (lexical.status != PW_OK && (lexical.begin != failure.begin || failure.status != lexical.status)) {
            return pw_without_expectation(lexical);
        }
    }
    if (failure.status == PW_UNEXPECTED_TOKEN && failure.subject == PW_END_TOKEN && !input.tokens &&
        failure.begin == failure.end && failure.begin < input.size) {
        /* The input might have ended there for another caller of the rule. */
        failure.status = PW_NO_TOKEN;
        ++failure.end;
    }
    if (failure.status == PW_UNEXPECTED_TOKEN || failure.status == PW_NO_TOKEN) {
        pw_find_expected(tables, input, shift_count, &failure);
    }
    return failure;
}

/* Builds `nodes`, which starts empty, unless that is NULL. */
static inline pw_failure pw_run(const pw_tables* tables, pw_input input, pw_nodes* nodes, void* watcher) {
#if PW_USES_LISTING
    if ((tables->features & PW_LISTS_TOKENS) && !input.tokens) {
        pw_scanner scanner = pw_open_scanner(tables, input, NULL);
        pw_tokens tokens = {NULL, 0, 0};
        pw_list_tokens(&scanner, &tokens);
        pw_close_scanner(&scanner);
        input.tokens = tokens.items;
        const pw_failure failure = scanner.failure.status == PW_OK
                                       ? pw_run_on_tokens(tables, input, nodes, watcher)
                                       : pw_without_expectation(scanner.failure);
        free(tokens.items);
        return failure;
    }
#endif
    return pw_run_on_tokens(tables, input, nodes, watcher);
}

#endif
