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
#if PW_USES_GLR
#include "glr_driver.h"
#endif
#if PW_USES_TOP_DOWN
#include "top_down.h"
#endif

static inline pw_scanner pw_open_for_parser(const pw_tables* tables, pw_input input, void* watcher) {
    pw_scanner scanner = pw_open_scanner(tables, input, watcher);
#if PW_USES_TOP_DOWN
    scanner.parse_whitespace = pw_parse_whitespace;
#endif
    return scanner;
}

static inline void pw_drive(pw_scanner* scanner, pw_nodes* nodes) {
#if PW_USES_DIRECT_PARSER
    if (scanner->tables == &pw_grammar && !scanner->input.tokens && !scanner->collected &&
        (nodes ? pw_build_directly(scanner, nodes) : pw_recognize_directly(scanner))) {
        return;
    }
#endif
#if PW_USES_GLR
    if (scanner->tables->features & PW_FORKS) {
        pw_glr_parse(scanner, nodes);
        return;
    }
#endif
#if PW_USES_LR
    if (scanner->tables->state_count > 0) {
        pw_lr_parse(scanner, nodes, NULL);
        return;
    }
#endif
#if PW_USES_TOP_DOWN
    const pw_token none = {scanner->tables->token_count, 0, 0, 0};
    pw_top_down_parse(scanner, scanner->tables->start, none, nodes);
#endif
}

/* Goes over the input again, and notes what is looked for at the error. */
static inline void pw_collect_expected(const pw_tables* tables, pw_input input, pw_failure* failure) {
    pw_scanner scanner = pw_open_for_parser(tables, input, NULL);
    scanner.collect_at = failure->begin;
    scanner.collected = (unsigned char*)calloc(tables->token_count, 1);
    if (scanner.collected) {
        pw_drive(&scanner, NULL);
        pw_free_failure(&scanner.failure);
    }
    if (!scanner.collected || scanner.failure.status == PW_OUT_OF_MEMORY) {
        failure->status = PW_OUT_OF_MEMORY;
    }
    /* The end of the input is listed last. */
    for (uint32_t i = 1; pw_wants_expected(failure) && i <= tables->token_count; ++i) {
        if (scanner.collected[i % tables->token_count] == PW_EXPECTED) {
            pw_expect(tables, failure, i % tables->token_count);
        }
    }
    free(scanner.collected);
    pw_close_scanner(&scanner);
}

/* A run that succeeds should not pay for this, so it takes a second one. */
PW_COLD void pw_find_expected(const pw_tables* tables, pw_input input, pw_failure* first) {
    input.readings = NULL;
    if (pw_wants_expected(first) &&
        (tables->start != 0 || tables->whitespace_start != 0 || tables->first_peek != PW_NOWHERE)) {
        pw_collect_expected(tables, input, first);
    }
#if PW_USES_LR
    pw_failure* wanted = first->expected.count == 0 && pw_wants_expected(first) ? first : first->later;
    if (wanted && tables->state_count > 0 && !(tables->features & PW_FORKS)) {
        pw_scanner scanner = pw_open_for_parser(tables, input, NULL);
        scanner.collect_at = wanted->begin;
        scanner.collected = (unsigned char*)calloc(tables->token_count, 1);
        if (scanner.collected) {
            pw_lr_parse(&scanner, NULL, wanted);
        } else {
            wanted->status = PW_OUT_OF_MEMORY;
        }
        free(scanner.collected);
        pw_free_failure(&scanner.failure);
        pw_close_scanner(&scanner);
    }
#endif
    for (pw_failure* failure = first; failure; failure = failure->later) {
        failure->status =
            pw_wants_expected(failure) && failure->expected.count == 0 ? PW_DEAD_END : failure->status;
    }
}

/* The first lexical error, if there is one. */
PW_COLD pw_failure pw_check_tokens(const pw_tables* tables, pw_input input) {
    pw_scanner scanner = pw_open_for_parser(tables, input, NULL);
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
    pw_scanner scanner = pw_open_for_parser(tables, input, watcher);
    pw_drive(&scanner, nodes);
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
            pw_free_failure(&failure);
            return pw_without_expectation(lexical);
        }
    }
    if (failure.status == PW_UNEXPECTED_TOKEN && failure.subject == PW_END_TOKEN && !input.tokens &&
        failure.begin == failure.end && failure.begin < input.size) {
        /* The input might have ended there for another caller of the rule. */
        failure.status = PW_NO_TOKEN;
        ++failure.end;
    }
    pw_find_expected(tables, input, &failure);
    return failure;
}

/* Builds `nodes`, which starts empty, unless that is NULL. */
static inline pw_failure pw_run(const pw_tables* tables, pw_input input, pw_nodes* nodes, void* watcher) {
#if PW_USES_LISTING
    if ((tables->features & PW_LISTS_TOKENS) && !input.tokens) {
        pw_scanner scanner = pw_open_for_parser(tables, input, NULL);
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
