/* What a directly coded LR parser keeps. It only ever accepts or gives up; the tables find out what is wrong.
 */
#ifndef PW_DIRECT_PARSER_H
#define PW_DIRECT_PARSER_H

#include "direct_bytes.h"
#include "scanner.h"

/* More tokens without text at one place are left to the tables, which know whether they ever end. */
enum { PW_MOST_EMPTY_TOKENS = 64 };
/* In place of a token, until a contextual lexer is told what may come. */
#define PW_NOT_SCANNED (UINT32_MAX - 1)

/* GCC's passes of -O2 take minutes over a function with so many jumps, and find nothing to improve. Tests are
   predicted better than jumps through a table, and the blocks are written in a good order. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__)
#define PW_MACHINE PW_ALIGNED __attribute__((optimize("O1", "no-jump-tables", "no-reorder-blocks")))
#else
#define PW_MACHINE PW_ALIGNED
#endif

#define PW_OR_GIVE_UP(condition)                                                                             \
    do {                                                                                                     \
        if (PW_RARELY(!(condition))) {                                                                       \
            goto done;                                                                                       \
        }                                                                                                    \
    } while (0)

/* A state, and the symbol that led to it. Each field is set only where some reduction reads it. */
typedef struct pw_entry {
    uint32_t state;
    uint32_t value;
    uint32_t begin;
    uint32_t end;
} pw_entry;

/* The lookahead. A kind past the tokens stands for all those that begin with the byte before `end`. */
typedef struct pw_look {
    size_t begin;
    size_t end;
    uint32_t kind;
} pw_look;

typedef struct pw_direct {
    pw_scanner scanner;
    /* From here on each token goes through the scanner. It is 0 while the scanner must see them all. */
    size_t limit;
    /* Of the token that a call last found. */
    size_t begin;
    pw_idling idling;
    pw_entry* stack;
    pw_entry* stack_last;
    /* The length of the last run of blanks. */
    uint32_t indentation;
    /* Of the stretch of text that the map is for. */
    size_t stretch_end;
    pw_map map;
} pw_direct;

/* For a stack whose top is its last entry. Returns that entry, or NULL. */
PW_COLD pw_entry* pw_raise_stack(pw_direct* parser) {
    const uint32_t height = parser->stack ? (uint32_t)(parser->stack_last - parser->stack) : 0;
    uint32_t capacity = height + 1;
    pw_entry* stack = (pw_entry*)pw_grow(parser->stack, &capacity, sizeof(pw_entry));
    if (!stack) {
        return NULL;
    }
    parser->stack = stack;
    parser->stack_last = stack + capacity - 1;
    return stack + height;
}

/* Returns the bottom of the stack, or NULL. The parser is to be closed in any case. */
static inline pw_entry* pw_open_direct(pw_direct* parser, pw_scanner scanner) {
    memset(parser, 0, offsetof(pw_direct, map));
    parser->scanner = scanner;
    return pw_raise_stack(parser);
}

static inline void pw_close_direct(pw_direct* parser) {
    pw_close_scanner(&parser->scanner);
    free(parser->stack);
}

/* There is always room for one entry above the top. */
#define PW_PUSH()                                                                                            \
    PW_OR_GIVE_UP(!PW_RARELY(++top == parser.stack_last) || (top = pw_raise_stack(&parser)) != NULL)

/* A symbol ends with the last token that was taken, unless it is empty. */
PW_HOT uint32_t pw_end_of(uint32_t begin, uint32_t last_end) {
    return last_end > begin ? last_end : begin;
}

/* The next token, by way of the scanner, which follows modes and guards against scanning a text too often. */
PW_ALIGNED pw_found pw_ask_scanner(pw_direct* parser, uint32_t token_set, size_t at) {
    pw_scanner* scanner = &parser->scanner;
    const pw_token token = pw_scan(&PW_TABLES_OF(scanner), scanner, token_set, (uint32_t)at);
    if (token.end >= parser->stretch_end) {
        const size_t begin = token.end - (token.end % 8);
        const size_t limit = pw_limit_of(scanner->input.size);
        parser->stretch_end = begin + PW_MAPPED_BYTES < limit ? begin + PW_MAPPED_BYTES : limit;
#if PW_USES_DIRECT_MAP
        pw_fill_map(pw_stops_0, &parser->map, (const unsigned char*)scanner->input.text, begin,
                    parser->stretch_end);
#endif
    }
    parser->limit = scanner->mode == 0 && scanner->careful_until <= token.end ? parser->stretch_end : 0;
    parser->begin = token.begin;
    const bool idles =
        token.begin == token.end && pw_is_idling(&parser->idling, token.end, PW_MOST_EMPTY_TOKENS);
    return pw_find(idles ? PW_FOUND_NOTHING : token.kind, token.end);
}

PW_HOT pw_look pw_look_at(const pw_direct* parser, pw_found found) {
    const pw_look look = {parser->begin, found.end, found.kind};
    return look;
}

PW_HOT pw_look pw_look_at_byte(uint32_t kind, size_t at) {
    const pw_look look = {at, at + 1, kind};
    return look;
}

/* Defines a function that scans on from a token's second byte: with direct code, or else by the scanner. */
#define PW_DEFINE_GROUP(name, scan)                                                                          \
    PW_ALIGNED pw_found name(pw_direct* parser, const unsigned char* text, size_t at) {                      \
        const pw_found found = scan(&parser->map, text, at, parser->limit);                                  \
        return PW_RARELY(found.kind == PW_FOUND_NOTHING) ? pw_ask_scanner(parser, 0, at - 1) : found;        \
    }

PW_HOT pw_look pw_settle_look(pw_look look, pw_found found) {
    look.end = found.end;
    look.kind = found.kind;
    return look;
}

#endif
