/* Reads Hermes's JSON list of tokens, one token at a time. */
#ifndef PW_TOKEN_LIST_H
#define PW_TOKEN_LIST_H

#include "base64.h"

typedef struct pw_string {
    char* bytes;
    uint32_t size;
} pw_string;

/* What the list leaves out is zero. */
typedef struct pw_listed_token {
    pw_string terminal;
    pw_string resource;
    pw_string text;
    uint32_t line;
    uint32_t column;
    /* Where the terminal stands in the list, with its quotes. */
    uint32_t terminal_begin;
    uint32_t terminal_end;
} pw_listed_token;

typedef enum pw_list_fault {
    PW_LIST_IS_FINE,
    /* `wanted` says what. */
    PW_LIST_LACKS_MARK,
    PW_LIST_LACKS_STRING,
    PW_LIST_LACKS_NUMBER,
    PW_LIST_LACKS_TERMINAL,
    PW_LIST_HAS_OPEN_STRING,
    PW_LIST_HAS_BAD_ESCAPE,
    PW_LIST_HAS_BAD_BASE64,
    PW_LIST_GOES_ON
} pw_list_fault;

typedef struct pw_list_reader {
    const char* json;
    uint32_t size;
    /* As long as the list. Each string is decoded into it at its own offset. */
    char* strings;
    /* After a fault, its place. */
    uint32_t at;
    pw_list_fault fault;
    const char* wanted;
} pw_list_reader;

static inline bool pw_list_fail(pw_list_reader* reader, pw_list_fault fault, uint32_t at) {
    reader->fault = fault;
    reader->at = at;
    return false;
}

/* Takes the next byte if it is one of `bytes`, and gives its index among them, or -1. */
static inline int pw_list_take(pw_list_reader* reader, const char* bytes) {
    for (int i = 0; reader->at < reader->size && bytes[i] != '\0'; ++i) {
        if (bytes[i] == reader->json[reader->at]) {
            ++reader->at;
            return i;
        }
    }
    return -1;
}

/* Returns where the next value or mark begins. */
static inline uint32_t pw_list_skip_blanks(pw_list_reader* reader) {
    while (pw_list_take(reader, " \n\r\t") >= 0) {
    }
    return reader->at;
}

static inline bool pw_list_accept(pw_list_reader* reader, const char* mark) {
    pw_list_skip_blanks(reader);
    return pw_list_take(reader, mark) >= 0;
}

static inline bool pw_list_expect(pw_list_reader* reader, const char* mark, const char* wanted) {
    reader->wanted = wanted;
    return pw_list_accept(reader, mark) || pw_list_fail(reader, PW_LIST_LACKS_MARK, reader->at);
}

/* Just after a backslash. Gives a UTF-16 unit, or -1. */
static inline int32_t pw_list_take_escape(pw_list_reader* reader) {
    const int kind = pw_list_take(reader, "u\"\\/bfnrt");
    int32_t unit = 0;
    if (kind != 0) {
        return kind < 0 ? -1 : "u\"\\/\b\f\n\r\t"[kind];
    }
    for (int i = 0; i < 4; ++i) {
        const int digit = pw_list_take(reader, "0123456789abcdefABCDEF");
        if (digit < 0) {
            return -1;
        }
        unit = (unit * 16) + (digit < 16 ? digit : digit - 6);
    }
    return unit;
}

static inline bool pw_list_append_escape(pw_list_reader* reader, pw_string* string) {
    const uint32_t begin = reader->at - 1;
    int32_t code = pw_list_take_escape(reader);
    if (code >= 0xD800 && code < 0xE000) {
        const int32_t low =
            code < 0xDC00 && pw_list_take(reader, "\\") == 0 ? pw_list_take_escape(reader) : -1;
        code = low >= 0xDC00 && low < 0xE000 ? 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00) : -1;
    }
    if (code < 0) {
        return pw_list_fail(reader, PW_LIST_HAS_BAD_ESCAPE, begin);
    }
    int more = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    string->bytes[string->size++] = (char)((unsigned char)"\0\xC0\xE0\xF0"[more] | (code >> (6 * more)));
    while (more-- > 0) {
        string->bytes[string->size++] = (char)(0x80 | ((code >> (6 * more)) & 63));
    }
    return true;
}

static inline bool pw_list_read_string(pw_list_reader* reader, pw_string* string) {
    const uint32_t begin = pw_list_skip_blanks(reader);
    if (pw_list_take(reader, "\"") < 0) {
        return pw_list_fail(reader, PW_LIST_LACKS_STRING, begin);
    }
    string->bytes = reader->strings + begin;
    string->size = 0;
    while (reader->at < reader->size && reader->json[reader->at] != '\n') {
        const char byte = reader->json[reader->at++];
        if (byte == '"') {
            return true;
        }
        if (byte != '\\') {
            string->bytes[string->size++] = byte;
        } else if (!pw_list_append_escape(reader, string)) {
            return false;
        }
    }
    return pw_list_fail(reader, PW_LIST_HAS_OPEN_STRING, begin);
}

static inline bool pw_list_read_number(pw_list_reader* reader, uint32_t* number) {
    const uint32_t begin = pw_list_skip_blanks(reader);
    uint64_t value = 0;
    for (int digit = 0; digit >= 0 && value <= INT32_MAX; digit = pw_list_take(reader, "0123456789")) {
        value = (value * 10) + (uint64_t)digit;
    }
    *number = (uint32_t)value;
    return (reader->at > begin && value <= INT32_MAX && pw_list_take(reader, ".eE") < 0) ||
           pw_list_fail(reader, PW_LIST_LACKS_NUMBER, begin);
}

static inline bool pw_string_is(pw_string string, const char* text) {
    return string.size == strlen(text) && memcmp(string.bytes, text, string.size) == 0;
}

/* Any other key may have a string or a number, which is ignored. */
static inline bool pw_list_read_value(pw_list_reader* reader, pw_string key, pw_listed_token* token) {
    const uint32_t begin = pw_list_skip_blanks(reader);
    uint32_t ignored = 0;
    if (pw_string_is(key, "terminal")) {
        const bool is_read = pw_list_read_string(reader, &token->terminal);
        token->terminal_begin = begin;
        token->terminal_end = reader->at;
        return is_read;
    }
    if (pw_string_is(key, "source_string")) {
        return pw_list_read_string(reader, &token->text) &&
               (pw_decode_base64(token->text.bytes, &token->text.size) ||
                pw_list_fail(reader, PW_LIST_HAS_BAD_BASE64, begin));
    }
    if (pw_string_is(key, "resource")) {
        return pw_list_read_string(reader, &token->resource);
    }
    if (pw_string_is(key, "line") || pw_string_is(key, "col")) {
        return pw_list_read_number(reader, key.bytes[0] == 'l' ? &token->line : &token->column);
    }
    return begin < reader->size && reader->json[begin] == '"' ? pw_list_read_string(reader, &key)
                                                              : pw_list_read_number(reader, &ignored);
}

static inline bool pw_list_read_token(pw_list_reader* reader, pw_listed_token* token) {
    const uint32_t begin = pw_list_skip_blanks(reader);
    memset(token, 0, sizeof *token);
    if (!pw_list_expect(reader, "{", "{")) {
        return false;
    }
    do {
        pw_string key = {NULL, 0};
        if (!pw_list_read_string(reader, &key) || !pw_list_expect(reader, ":", ":") ||
            !pw_list_read_value(reader, key, token)) {
            return false;
        }
    } while (pw_list_accept(reader, ","));
    return pw_list_expect(reader, "}", ", }") &&
           (token->terminal.bytes || pw_list_fail(reader, PW_LIST_LACKS_TERMINAL, begin));
}

/* The reader starts with `at` 0. Returns false at the end of the list, or after a fault. */
static inline bool pw_next_listed_token(pw_list_reader* reader, pw_listed_token* token) {
    const bool is_first = reader->at == 0;
    if (is_first && !pw_list_expect(reader, "[", "[")) {
        return false;
    }
    if (pw_list_accept(reader, "]")) {
        return pw_list_skip_blanks(reader) < reader->size &&
               pw_list_fail(reader, PW_LIST_GOES_ON, reader->at);
    }
    return (is_first || pw_list_expect(reader, ",", ", ]")) && pw_list_read_token(reader, token);
}

#endif
