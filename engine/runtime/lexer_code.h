/* Cuts a text into tokens by way of a user's functions, as Hermes does. */
#ifndef PW_LEXER_CODE_H
#define PW_LEXER_CODE_H

#include "listing.h"
#include "source.h"

/* A lexer rule's outputs are pairs of a function's number and whether it takes a token, up to this. */
#define PW_OUTPUTS_DONE UINT32_MAX

typedef struct pw_terminal {
    int id;
    const char* string;
} pw_terminal;

typedef struct pw_lexing {
    /* What the user's `init` gave. */
    void* user_context;
    /* The tokens so far. */
    pw_source list;
    pw_scanner scanner;
} pw_lexing;

typedef struct pw_lexer_code {
    /* For each lexer rule the offset of its outputs, and then those. */
    const uint32_t* outputs;
    pw_terminal* terminals;
    void (*begin)(pw_lexing* lexing);
    /* Function 0 is that for a plain token. */
    void (*call)(pw_lexing* lexing, uint32_t function, pw_terminal* terminal, char* text, int line,
                 int column);
    void (*end)(pw_lexing* lexing);
} pw_lexer_code;

static inline void pw_emit(pw_lexing* lexing, const pw_terminal* terminal, const char* text, int line,
                           int column) {
    pw_landmark place = pw_first_landmark(lexing->list.resource);
    place.line = (uint32_t)line;
    place.column = (uint32_t)column;
    if (terminal) {
        pw_list_given_token(&lexing->list, (uint32_t)terminal->id, text, text ? (uint32_t)strlen(text) : 0,
                            place);
    }
}

static inline void pw_change_mode(pw_lexing* lexing, uint32_t change, uint32_t mode) {
    const pw_cell changes[] = {(pw_cell)change, (pw_cell)(mode * PW_MODE_SIZE), PW_MODES_DONE};
    if (lexing->scanner.failure.status == PW_OK) {
        lexing->scanner.failure.status = pw_change_modes(&lexing->scanner, changes);
    }
}

/* For the match from `begin` to `end`, which gave `tokens`. */
static inline void pw_call_outputs(const pw_lexer_code* code, pw_lexing* lexing, const pw_marked_text* input,
                                   uint32_t rule, pw_token match, const pw_token* tokens) {
    for (const uint32_t* output = code->outputs + code->outputs[rule]; output[0] != PW_OUTPUTS_DONE;
         output += 2) {
        const pw_token token = output[1] ? *tokens++ : match;
        const pw_landmark place = pw_landmark_at(input, token.begin);
        pw_bytes text = pw_no_bytes();
        pw_append_bytes(&text, input->text + token.begin, token.end - token.begin);
        lexing->list.lacks_memory |= text.lacks_memory;
        if (!text.lacks_memory) {
            code->call(lexing, output[0], output[1] ? &code->terminals[token.kind] : NULL, text.items,
                       (int)place.line, (int)place.column);
        }
        free(text.items);
    }
}

/* Replaces the source by the list of tokens that the functions emit, unless the text is wrong. */
static inline pw_failure pw_lex_with_code(const pw_tables* tables, const pw_lexer_code* code,
                                          pw_source* source) {
    const pw_input input = {source->text, source->size, NULL, NULL};
    const pw_marked_text marked = pw_marked_source(source);
    pw_lexing lexing = {NULL, pw_start_token_list(source->resource), pw_open_scanner(tables, input, NULL)};
    const pw_failure* failure = &lexing.scanner.failure;
    pw_tokens tokens = {NULL, 0, 0};
    pw_lister lister;
    source->lacks_memory |= !pw_open_lister(&lister, &lexing.scanner, &tokens);
    code->begin(&lexing);
    for (uint32_t at = 0; at != PW_NOWHERE && failure->status == PW_OK && !source->lacks_memory;) {
        tokens.count = 0;
        const pw_token match = {0, at, pw_list_match(tables, &lister, at), 0};
        at = match.end;
        if (at != PW_NOWHERE) {
            pw_fail(&lexing.scanner, PW_OK, match.begin, match.end);
            pw_call_outputs(code, &lexing, &marked, lister.rule, match, tokens.items);
        }
    }
    code->end(&lexing);
    pw_end_given_tokens(&lexing.list);
    free(tokens.items);
    pw_close_lister(&lister);
    pw_close_scanner(&lexing.scanner);
    if (failure->status == PW_OK && !source->lacks_memory) {
        pw_free_source(source);
        *source = lexing.list;
    } else {
        pw_free_source(&lexing.list);
    }
    return pw_without_expectation(*failure);
}

#endif
