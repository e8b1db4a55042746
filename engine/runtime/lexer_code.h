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
    /* The same as stretches of the input, as long as each has the text and the place of its match. */
    pw_tokens written;
    bool is_as_written;
    pw_marked_text input;
    pw_token match;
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
    if (!terminal) {
        return;
    }
    const uint32_t size = text ? (uint32_t)strlen(text) : 0;
    const uint32_t begin = lexing->match.begin;
    const pw_token written = {(uint32_t)terminal->id, begin, size > 0 ? lexing->match.end : begin, 0};
    const pw_landmark own = lexing->is_as_written ? pw_landmark_at(&lexing->input, begin) : place;
    pw_list_given_token(&lexing->list, written.kind, text, size, place);
    lexing->is_as_written = lexing->is_as_written && own.line == place.line && own.column == place.column &&
                            size == written.end - begin &&
                            (size == 0 || memcmp(text, lexing->input.text + begin, size) == 0);
    lexing->list.lacks_memory |= lexing->is_as_written && !pw_push_token(&lexing->written, written);
}

static inline void pw_change_mode(pw_lexing* lexing, uint32_t change, uint32_t mode) {
    const pw_cell changes[] = {(pw_cell)change, (pw_cell)(mode * PW_MODE_SIZE), PW_MODES_DONE};
    if (lexing->scanner.failure.status == PW_OK) {
        lexing->scanner.failure.status = pw_change_modes(&lexing->scanner, changes);
    }
}

/* For the match from `begin` to `end`, which gave `tokens`. */
static inline void pw_call_outputs(const pw_lexer_code* code, pw_lexing* lexing, uint32_t rule,
                                   pw_token match, const pw_token* tokens) {
    const pw_marked_text* input = &lexing->input;
    for (const uint32_t* output = code->outputs + code->outputs[rule]; output[0] != PW_OUTPUTS_DONE;
         output += 2) {
        const pw_token token = lexing->match = output[1] ? *tokens++ : match;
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

/* Gives the source the tokens that the functions emit, unless the text is wrong. If those change a text or a
   place, their list replaces it. */
static inline pw_failure pw_lex_with_code(const pw_tables* tables, const pw_lexer_code* code,
                                          pw_source* source) {
    const pw_input input = {source->text, source->size, NULL, NULL};
    const pw_token nowhere = {0, 0, 0, 0};
    pw_lexing lexing = {NULL,
                        pw_start_token_list(source->resource),
                        pw_open_scanner(tables, input, NULL),
                        {NULL, 0, 0},
                        true,
                        pw_marked_source(source),
                        nowhere};
    const pw_failure* failure = &lexing.scanner.failure;
    pw_tokens tokens = {NULL, 0, 0};
    pw_lister lister;
    source->lacks_memory |= !pw_open_lister(&lister, &lexing.scanner, &tokens);
    lexing.is_as_written = !source->lacks_memory;
    code->begin(&lexing);
    for (uint32_t at = 0; at != PW_NOWHERE && failure->status == PW_OK && !source->lacks_memory;) {
        tokens.count = 0;
        const pw_token match = {0, at, pw_list_match(tables, &lister, at), 0};
        at = match.end;
        if (at != PW_NOWHERE) {
            pw_fail(&lexing.scanner, PW_OK, match.begin, match.end);
            pw_call_outputs(code, &lexing, lister.rule, match, tokens.items);
        }
    }
    lexing.match = nowhere;
    code->end(&lexing);
    pw_end_given_tokens(&lexing.list);
    free(tokens.items);
    pw_close_lister(&lister);
    pw_close_scanner(&lexing.scanner);
    source->lacks_memory |= lexing.list.lacks_memory;
    const bool is_listed = failure->status == PW_OK && !source->lacks_memory;
    if (is_listed && lexing.is_as_written) {
        source->tokens = lexing.written;
        pw_end_given_tokens(source);
    } else {
        free(lexing.written.items);
    }
    if (is_listed && !lexing.is_as_written) {
        pw_free_source(source);
        *source = lexing.list;
    } else {
        pw_free_source(&lexing.list);
    }
    return pw_without_expectation(*failure);
}

#endif
