/* The parts of an error message: what was found, what was expected, and where. */
#ifndef PW_PRINT_FAILURE_H
#define PW_PRINT_FAILURE_H

#include "failure.h"
#include "writer.h"

#include <stdbool.h>

/* In characters. Longer text is cut. */
enum { PW_LONGEST_QUOTE = 40, PW_LONGEST_LEAD = 100, PW_LONGEST_EXCERPT = 200, PW_LONGEST_READING = 300 };

/* Lines and columns count from 1. A column is one character, a tab too. */
typedef struct pw_place {
    uint32_t line;
    uint32_t column;
    uint32_t line_begin;
} pw_place;

/* A lexer that works on bytes may stop inside a character. */
static inline void pw_widen_to_characters(pw_failure* failure, const char* text, uint32_t size) {
    if (failure->begin < failure->end) {
        failure->begin = pw_character_start(text, failure->begin, size);
        failure->end = pw_next_character(text, pw_character_start(text, failure->end - 1, size), size);
    }
}

static inline void pw_print_found(pw_writer* writer, const pw_tables* tables, const pw_failure* failure,
                                  const char* text) {
    if (failure->status == PW_INVALID_UTF8) {
        pw_write_text(writer, "0x");
        pw_write_hex_byte(writer, (unsigned char)text[failure->begin]);
        return;
    }
    const bool is_empty = failure->begin == failure->end;
    const bool is_token = failure->status == PW_UNEXPECTED_TOKEN || failure->status == PW_INCOMPLETE;
    if (is_token || is_empty) {
        const uint32_t token = is_token ? failure->subject : (uint32_t)PW_END_TOKEN;
        pw_write_name(writer, tables, token);
        if (is_empty || (tables->symbol_flags[token] & PW_IS_LITERAL)) {
            return;
        }
        pw_write_text(writer, " ");
    }
    const uint32_t end = pw_skip_characters(text, failure->begin, failure->end, PW_LONGEST_QUOTE);
    pw_write_quoted(writer, text, failure->begin, end);
    pw_write_text(writer, end < failure->end ? "..." : "");
}

static inline void pw_print_expected(pw_writer* writer, const pw_tables* tables, const pw_failure* failure) {
    if (failure->status == PW_REJECTED_WITH_MESSAGE || failure->status == PW_AMBIGUOUS ||
        failure->status == PW_AMBIGUITY_SETTLED) {
        pw_write_name(writer, tables, failure->subject);
    }
    for (uint32_t i = 0; i < failure->expected.count; ++i) {
        pw_write_text(writer, i > 0 ? ", " : "");
        pw_write_name(writer, tables, failure->expected.items[i]);
    }
}

/* Makes the outcome of a run that succeeded into the warning about what it left unread, if it left anything.
 */
static inline bool pw_mark_unread(pw_failure* outcome, uint32_t size) {
    if (outcome->status != PW_OK || outcome->begin >= size) {
        return false;
    }
    outcome->status = PW_UNREAD_TEXT;
    outcome->end = size;
    return true;
}

/* `wording` has %1 for what was found, and %2 for what was expected. */
static inline void pw_print_message(pw_writer* writer, const char* wording, const pw_tables* tables,
                                    const pw_failure* failure, const char* text) {
    for (; *wording; ++wording) {
        if (*wording != '%') {
            pw_write(writer, wording, 1);
        } else if (*++wording == '1') {
            pw_print_found(writer, tables, failure, text);
        } else {
            pw_print_expected(writer, tables, failure);
        }
    }
}

/* The line of `begin`, and under it a caret and tildes up to `end`. Control characters would steer a
   terminal, so they show as U+FFFD. */
static inline void pw_print_excerpt(pw_writer* writer, const char* text, uint32_t size, pw_place place,
                                    uint32_t begin, uint32_t end) {
    const uint32_t hidden = place.column > PW_LONGEST_LEAD ? place.column - PW_LONGEST_LEAD : 0;
    const uint32_t first = pw_skip_characters(text, place.line_begin, size, hidden);
    const uint32_t limit = pw_skip_characters(text, first, size, PW_LONGEST_EXCERPT);
    uint32_t last = first;
    pw_write_text(writer, hidden > 0 ? " ..." : "    ");
    while (last < limit && text[last] != '\n' &&
           !(text[last] == '\r' && last + 1 < size && text[last + 1] == '\n')) {
        const unsigned char byte = (unsigned char)text[last];
        const uint32_t length = pw_character_length(text, last, size);
        const bool is_control = (byte < ' ' && byte != '\t') || byte == 0x7F ||
                                (byte == 0xC2 && length == 2 && (unsigned char)text[last + 1] < 0xA0);
        if (length == 0 || is_control) {
            pw_write_text(writer, "\xEF\xBF\xBD");
        } else {
            pw_write(writer, text + last, length);
        }
        last = pw_next_character(text, last, size);
    }
    pw_write_text(writer, last == limit && last < size && text[last] != '\n' ? "...\n    " : "\n    ");
    uint32_t at = first;
    for (; at < begin; at = pw_next_character(text, at, size)) {
        pw_write_text(writer, text[at] == '\t' ? "\t" : " ");
    }
    pw_write_text(writer, "^");
    while (at < last && (at = pw_next_character(text, at, size)) < end && at < last) {
        pw_write_text(writer, "~");
    }
    pw_write_text(writer, "\n");
}

#endif
