/* Buffered text output. */
#ifndef PW_WRITER_H
#define PW_WRITER_H

#include "tables.h"
#include "utf8.h"

#include <string.h>

typedef struct pw_writer {
    void (*sink)(void* context, const char* bytes, size_t size);
    void* context;
    size_t used;
    char buffer[16384];
} pw_writer;

static inline void pw_open_writer(pw_writer* writer, void (*sink)(void*, const char*, size_t),
                                  void* context) {
    writer->sink = sink;
    writer->context = context;
    writer->used = 0;
}

static inline void pw_flush(pw_writer* writer) {
    writer->sink(writer->context, writer->buffer, writer->used);
    writer->used = 0;
}

static inline void pw_write(pw_writer* writer, const char* bytes, size_t size) {
    if (size > sizeof writer->buffer - writer->used) {
        pw_flush(writer);
    }
    if (size > sizeof writer->buffer) {
        writer->sink(writer->context, bytes, size);
    } else if (size > 0) {
        memcpy(writer->buffer + writer->used, bytes, size);
        writer->used += size;
    }
}

static inline void pw_write_text(pw_writer* writer, const char* text) {
    pw_write(writer, text, strlen(text));
}

static inline void pw_write_number(pw_writer* writer, uint32_t number) {
    char digits[10];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + (number % 10));
        number /= 10;
    } while (number != 0);
    pw_write(writer, digits + first, sizeof digits - first);
}

static inline void pw_write_hex_byte(pw_writer* writer, unsigned char byte) {
    pw_write(writer, &"0123456789abcdef"[byte >> 4], 1);
    pw_write(writer, &"0123456789abcdef"[byte & 15], 1);
}

static inline void pw_write_escape(pw_writer* writer, unsigned char byte) {
    static const char plain[] = "\"\\\n\r\t\b\f";
    const char* found = (const char*)memchr(plain, byte, sizeof plain - 1);
    pw_write_text(writer, "\\");
    if (found) {
        pw_write(writer, &"\"\\nrtbf"[found - plain], 1);
    } else if (byte < 0x80) {
        pw_write_text(writer, "u00");
        pw_write_hex_byte(writer, byte);
    } else {
        pw_write_text(writer, "ufffd");
    }
}

/* As a JSON string. A byte that is no part of a character becomes U+FFFD. */
static inline void pw_write_quoted(pw_writer* writer, const char* text, uint32_t begin, uint32_t end) {
    pw_write_text(writer, "\"");
    for (uint32_t at = begin; at < end;) {
        const unsigned char byte = (unsigned char)text[at];
        const uint32_t length = pw_character_length(text, at, end);
        if (length != 0 && byte >= ' ' && byte != '"' && byte != '\\' && byte != 0x7F) {
            at += length;
            continue;
        }
        pw_write(writer, text + begin, at - begin);
        pw_write_escape(writer, byte);
        begin = ++at;
    }
    pw_write(writer, text + begin, end - begin);
    pw_write_text(writer, "\"");
}

static inline void pw_write_quoted_token(pw_writer* writer, const pw_tables* tables, const pw_term* token,
                                         const char* input) {
    const pw_stretch stretch = pw_token_text(tables, token, input);
    pw_write_quoted(writer, stretch.text, stretch.begin, stretch.end);
}

static inline void pw_write_name(pw_writer* writer, const pw_tables* tables, uint32_t name) {
    pw_write(writer, tables->name_text + tables->names[name], tables->names[name + 1] - tables->names[name]);
}

static inline void pw_write_quoted_name(pw_writer* writer, const pw_tables* tables, uint32_t name) {
    pw_write_quoted(writer, tables->name_text, tables->names[name], tables->names[name + 1]);
}

#endif
